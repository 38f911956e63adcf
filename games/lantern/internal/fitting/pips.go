package fitting

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern/internal/parts"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// pipCounts feels for the pips on every dock, post, leaf tip and face of the
// lid, and holds their number against the rules.
func (b bench) pipCounts() verdict.Check {
	var faults []string
	groups := 0
	expect := func(found []solid.Vec, want int, format string, args ...any) {
		if groups++; len(found) != want {
			faults = append(faults, fmt.Sprintf("%s has %d pips, not %d", fmt.Sprintf(format, args...), len(found), want))
		}
	}
	lid := b.Body(parts.LidName)
	lidFaces := [...]fit.Body{lid.Shifted(down.Scale(parts.LidThickness)), lid.Moved(solid.RotateX(180))}
	for _, seat := range parts.Seats {
		for _, route := range rules.Routes {
			expect(findPips(b.tray.Moved(parts.DockPose(seat, route).Inverse()), 12, 4), route.Pips(), "seat %d's %v dock", seat, route)
			expect(b.tipPips(seat, route), route.Pips(), "the %v tip of %s", route, parts.LeafName(seat))
			overDock := solid.V(-parts.DockX(route), parts.LidPipY*float64(2*seat-1), 0)
			expect(findPips(lidFaces[seat].Shifted(overDock), 13, 4.4), route.Pips(), "the %v on seat %d's side of the lid", route, seat)
		}
		for score := range parts.TopScore + 1 {
			rail := b.tray.Moved(parts.Facing(seat)).Shifted(solid.V(-parts.PostX(score), -parts.RailPipY, -parts.BoxHeight))
			expect(findPips(rail, parts.PostPitch-0.5, 2.4), score, "seat %d's post %d", seat, score)
		}
	}
	detail := cmp.Or(strings.Join(faults, "; "), fmt.Sprintf("all %d groups of pips, on docks, vines, leaves and lid, count as the rules say", groups))
	return verdict.AtMost("pip-counts", float64(len(faults)), 0, "groups", detail)
}

// tipPips returns the pips of a leaf that stands at the origin with a route toward +y.
func (b bench) tipPips(owner game.Seat, route rules.Route) []solid.Vec {
	centre := solid.V(0, 4.7, parts.PieceFace)
	pips := findPips(b.Body(parts.LeafName(owner)).Moved(solid.RotateZ(-parts.TipTurn(route))).Shifted(centre.Scale(-1)), 4.8, 4.8)
	for i := range pips {
		pips[i] = pips[i].Add(solid.V(centre.X, centre.Y, parts.PieceHeight))
	}
	return pips
}

// findPips probes a face at z = 0 through a window about the origin. It returns
// the middle of each pit or bump that lies wholly within the window.
func findPips(body fit.Body, width, depth float64) []solid.Vec {
	const step, hover, relief = 0.2, 2, 0.3
	columns, rows := int(width/step/2), int(depth/step/2)
	window := image.Rect(-columns, -rows, columns+1, rows+1)
	seen := map[image.Point]bool{}
	// flood gathers the cells of one mark, and reports whether it is enclosed.
	var flood func(cell image.Point, mark *[]image.Point) bool
	flood = func(cell image.Point, mark *[]image.Point) bool {
		if !cell.In(window) || seen[cell] {
			return cell.In(window)
		}
		seen[cell] = true
		if drop, _ := fit.Ray(solid.V(step*float64(cell.X), step*float64(cell.Y), hover), down, body); math.Abs(drop-hover) < relief {
			return true
		}
		*mark = append(*mark, cell)
		enclosed := true
		for _, next := range []image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			enclosed = flood(cell.Add(next), mark) && enclosed
		}
		return enclosed
	}
	var pips []solid.Vec
	for y := -rows; y <= rows; y++ {
		for x := -columns; x <= columns; x++ {
			var mark []image.Point
			if !flood(image.Pt(x, y), &mark) || len(mark) == 0 {
				continue
			}
			var sum image.Point
			for _, cell := range mark {
				sum = sum.Add(cell)
			}
			pips = append(pips, solid.V(float64(sum.X), float64(sum.Y), 0).Scale(step/float64(len(mark))))
		}
	}
	return pips
}
