package fitting

import (
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

const (
	// leastPlay is the gap that a part needs on each side, to move freely.
	leastPlay = 0.1
	// overhead is higher than any piece is long.
	overhead = 60
)

// seating drops every mushroom into every socket, and then nudges it. One that
// does not come to rest with its foot on the loam counts as having no play.
func (r *rig) seating() verdict.Check {
	play := least()
	for s := range rules.WholeField.All() {
		ground := r.ground(s)
		for _, m := range r.mushrooms {
			if rest := drop(m.Body, overhead, ground...); math.Abs(rest) > 2*fit.Tolerance {
				play.see(0, "%v in %v stops %.1f mm from its seat", m, s, rest)
				continue
			}
			for _, direction := range level(4) {
				play.see(fit.Slide(m.Body, direction, 1, ground...)-fit.Tolerance, "%v in %v", m, s)
			}
		}
	}
	return play.check("mushroom-seats", leastPlay, "mm", "a mushroom drops to the loam with %.2f mm of play each side")
}

// oneWay drops mushrooms at wrong headings, centred and shifted: every mushroom
// at each quarter turn in every socket, and one all round in the loosest.
func (r *rig) oneWay() verdict.Check {
	// Within this many degrees of the key, a mushroom is in the right way.
	const twist, step = 10, 2
	proud := least()
	try := func(m mushroom, s rules.Socket, heading float64, shifts []solid.Vec) {
		for _, shift := range shifts {
			turned := m.Moved(solid.RotateZ(heading)).Shifted(shift)
			proud.see(drop(turned, overhead, r.ground(s)...), "%v in %v, turned %g°", m, s, heading)
		}
	}
	centred := []solid.Vec{{}}
	for s := range rules.WholeField.All() {
		for _, m := range r.mushrooms {
			for _, heading := range []float64{180, 90, 270} {
				try(m, s, heading, centred)
			}
		}
	}
	loosest := r.loosestSocket()
	shifts := sideways(r.mushrooms[0].Body, r.ground(loosest))
	for heading := float64(twist); heading <= 360-twist; heading += step {
		try(r.mushrooms[0], loosest, heading, append(shifts, centred...))
	}
	return proud.check("one-way", 10, "mm", "a mushroom turned the wrong way stands %.1f mm above its seat")
}

// crownOn drops a crown on a body that stands on the z axis.
func crownOn(crown, body fit.Body) fit.Body {
	return crown.Shifted(up.Scale(drop(crown, 2*overhead, body)))
}

// upturned stands a mushroom on its cap, on z = 0.
func upturned(m fit.Body) fit.Body {
	_, high := fit.Bounds(m)
	return m.Moved(solid.RotateX(180)).Shifted(up.Scale(high.Z))
}

// crownSeating drops each crown on each cap and on each upturned shank, and
// finds how far it must be lifted before it can be pushed off.
func (r *rig) crownSeating() verdict.Check {
	const pushedOff = 1.5
	hold := least()
	for _, m := range r.mushrooms {
		for i, body := range []fit.Body{m.Body, upturned(m.Body)} {
			crown := crownOn(r.crowns[1-m.owner], body)
			_, top := fit.Bounds(body)
			bottom, _ := fit.Bounds(crown)
			depth := top.Z - bottom.Z - fit.Tolerance
			for _, direction := range level(4) {
				if fit.Slide(crown, direction, pushedOff, body) == pushedOff {
					depth = 0
				}
			}
			hold.see(depth, "%v, %s", m, [...]string{"on its cap", "over its shank"}[i])
		}
	}
	return hold.check("crown-seats", 0.8, "mm", "a crown drops %.2f mm into a seat that holds it")
}

// bedHold finds the widest unbroken disc on which a mushroom is printed. A brim
// would hold it too, but cutting one off leaves marks that tell the species.
func (r *rig) bedHold() verdict.Check {
	const step = 0.1
	width := least()
	for _, m := range r.mushrooms {
		printed, radius := upturned(m.Body), 0.0
		for !slices.ContainsFunc(level(24), func(way solid.Vec) bool {
			distance, met := fit.Ray(way.Scale(radius+step).Add(down), up, printed)
			return !met || distance > 1+fit.Tolerance
		}) {
			radius += step
		}
		width.see(2*radius, "%v", m)
	}
	return width.check("bed-hold", 12, "mm", "a mushroom is printed on an unbroken disc %.1f mm across")
}

// harvestStance stands each mushroom on its cap over its own empty socket, up
// to 2 mm off centre and with a crown over its shank. The figure is how far the
// two can lean before their weight passes the edge of what holds them up.
func (r *rig) harvestStance() verdict.Check {
	const offCentre = 2
	lean, ground := least(), r.ground(middleSocket)
	for _, m := range r.mushrooms {
		body := upturned(m.Body)
		centre := fit.Centre(body, crownOn(r.crowns[1-m.owner], body))
		rim := plan(corners(body), func(p solid.Vec) bool { return p.Z < fit.Tolerance })
		for _, direction := range append(level(8), solid.Vec{}) {
			shift := direction.Scale(offCentre)
			support := plan(alongEdges(rim), func(p solid.Vec) bool {
				distance, met := fit.Ray(p.Add(shift).Add(up), down, ground...)
				return met && math.Abs(distance-1) < fit.Tolerance
			})
			lean.see(math.Atan2(inset(support, centre), centre.Z)*180/math.Pi, "%v", m)
		}
	}
	return lean.check("harvest-stance", 10, "degrees", "upturned over its socket and crowned, a mushroom can lean %.1f° before it falls")
}

// alongEdges returns points all round an outline, at z = 0.
func alongEdges(outline solid.Outline) []solid.Vec {
	const spacing = 0.25
	var points []solid.Vec
	ring := outline.At(0)
	for i, from := range ring {
		edge := ring[(i+1)%len(ring)].Sub(from)
		for along := 0.0; along < edge.Len(); along += spacing {
			points = append(points, from.Add(edge.Unit().Scale(along)))
		}
	}
	return points
}

// inset returns how far inside a convex, anticlockwise outline a point lies,
// seen from above. It is 0 if there is no outline.
func inset(outline solid.Outline, p solid.Vec) float64 {
	if len(outline) == 0 {
		return 0
	}
	nearest, ring := math.Inf(1), outline.At(p.Z)
	for i, from := range ring {
		nearest = min(nearest, ring[(i+1)%len(ring)].Sub(from).Unit().Cross(p.Sub(from)).Z)
	}
	return nearest
}
