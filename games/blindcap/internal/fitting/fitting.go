// Package fitting checks that Blindcap's meshes play the game.
//
// From package parts it learns only where to put each piece. Every figure comes
// from sliding, dropping, measuring or looking at the meshes, and what a probe
// ought to do comes from package rules.
package fitting

import (
	"context"
	"math"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/parts"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// Measure runs every check on a set of Blindcap's parts.
func Measure(ctx context.Context, set fit.Set) (fit.Report, error) {
	r := newRig(set)
	matrix, checks, err := r.probing(ctx)
	if err != nil {
		return fit.Report{}, err
	}
	for _, check := range []func() verdict.Check{
		r.crossTalk, r.channelsClear, r.withdrawal, r.fingerRoom,
		r.seating, r.oneWay, r.crownSeating, r.bedHold, r.harvestStance, r.figuresShow, r.figuresDiffer,
		r.jointAssembly, r.jointLock, r.trayPacking, r.boxPacking, r.boxShutting, r.ladder, r.ladderLayers,
		r.sameAboveLoam, r.trayCover, r.trayView, r.plantingCover,
	} {
		if err := ctx.Err(); err != nil {
			return fit.Report{}, err
		}
		checks = append(checks, check())
	}
	view, peeking := r.peeking()
	masses, spread := r.masses()
	checks = append(append(checks, peeking...), spread)
	return fit.Report{Checks: checks, Fields: map[string]any{"matrix": matrix, "tunnel_view": view, "mushroom_grams": masses}}, nil
}

// A rig is the set's bodies, each stood upright in the frame it is drawn in.
type rig struct {
	set fit.Set
	// tiles are joined, in the field's frame.
	tiles     []fit.Body
	mushrooms []mushroom
	// probes and crowns are indexed by owner.
	probes, crowns []fit.Body
}

type mushroom struct {
	fit.Body
	species rules.Species
	owner   parts.Owner
}

func (m mushroom) String() string { return m.owner.String() + " " + m.species.String() }

func newRig(set fit.Set) *rig {
	r := &rig{set: set}
	for _, half := range parts.Halves {
		r.tiles = append(r.tiles, set.Body(parts.TileName(half)).Moved(parts.TileUpright))
	}
	for _, owner := range parts.Owners {
		for _, species := range rules.AllSpecies {
			r.mushrooms = append(r.mushrooms, mushroom{set.Body(parts.MushroomName(species, owner)).Moved(parts.MushroomUpright), species, owner})
		}
		r.probes = append(r.probes, set.Body(parts.ProbeName(owner)).Moved(parts.ProbeUpright))
		r.crowns = append(r.crowns, set.Body(parts.CrownName(owner)))
	}
	return r
}

func (r *rig) mushroom(species rules.Species, owner parts.Owner) mushroom {
	return r.mushrooms[int(owner)*len(rules.AllSpecies)+int(species)]
}

// placed returns the bodies of some placements.
func (r *rig) placed(items []fit.Placement) []fit.Body {
	bodies := make([]fit.Body, len(items))
	for i, item := range items {
		bodies[i] = r.set.Body(item.Part).Moved(item.Pose)
	}
	return bodies
}

// hood returns a player's hood, over a mushroom that stands at the origin.
func (r *rig) hood(owner parts.Owner) fit.Body {
	return r.set.Body(parts.HoodName(owner)).Moved(parts.HoodUpright.Then(parts.HoodFrame(owner)))
}

// screen returns a screen, standing in a tray's frame.
func (r *rig) screen() fit.Body { return r.set.Body(parts.ScreenName).Moved(parts.ScreenStanding) }

// ground returns the tiles in the frame of one socket.
func (r *rig) ground(s rules.Socket) []fit.Body {
	return moved(r.tiles, parts.SocketFrame(s).Inverse())
}

// middleSocket has a neighbour on every side, some across the joint.
var middleSocket = rules.SocketAt(rules.Columns/2, 1)

var (
	up   = solid.Vec{Z: 1}
	down = solid.Vec{Z: -1}
)

// drop lets a body fall from a height above where it is, and returns how far
// above that place it comes to rest.
func drop(b fit.Body, height float64, onto ...fit.Body) float64 {
	return height - fit.Slide(b.Shifted(up.Scale(height)), down, 2*height, onto...)
}

// level returns count directions evenly round the compass, starting along x.
func level(count int) []solid.Vec { return solid.Circle(1, count).At(0) }

// bearing returns the direction at an azimuth from x and an elevation.
func bearing(azimuth, elevation float64) solid.Vec {
	return solid.RotateY(-elevation).Then(solid.RotateZ(azimuth)).Direction(solid.Vec{X: 1})
}

func moved(bodies []fit.Body, t solid.Transform) []fit.Body {
	all := make([]fit.Body, len(bodies))
	for i, b := range bodies {
		all[i] = b.Moved(t)
	}
	return all
}

// corners returns a body's vertices, each once.
func corners(b fit.Body) []solid.Vec {
	var points []solid.Vec
	seen := map[solid.Vec]bool{}
	for triangle := range b.Triangles() {
		for _, p := range triangle {
			if !seen[p] {
				seen[p] = true
				points = append(points, p)
			}
		}
	}
	return points
}

// plan returns the convex outline, seen from above, of the points that pass a test.
func plan(points []solid.Vec, keep func(solid.Vec) bool) solid.Outline {
	var outline solid.Outline
	for _, p := range points {
		if keep(p) {
			outline = append(outline, solid.P(p.X, p.Y))
		}
	}
	return outline.Hull()
}

// round keeps the hundredths, which is all that the tolerance supports.
func round(x float64) float64 { return math.Round(x*100) / 100 }
