package fitting

import (
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern/internal/parts"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// An eyeBox is where a player's eye may be: its distance from the screen, its
// height above the table, and how far it is to either side.
type eyeBox struct {
	near, far, low, high, side float64
}

var (
	// seated is a player sitting up at the table, who must be able to read the leaves.
	seated = eyeBox{near: 250, far: 500, low: 250, high: 550, side: 250}
	// slouching adds sitting back and sinking low. It must still not see the rival's docks.
	slouching = eyeBox{near: 250, far: 700, low: 50, high: 550, side: 250}
)

func (e eyeBox) String() string {
	return fmt.Sprintf("%g-%g mm away, %g-%g high and up to %g aside", e.near, e.far, e.low, e.high, e.side)
}

// eyes returns a grid over the box, corners included.
func (e eyeBox) eyes(seat game.Seat) []solid.Vec {
	var eyes []solid.Vec
	for _, eye := range grid(solid.V(-e.side, -e.far, e.low), solid.V(e.side, -e.near, e.high), 5, 4, 5) {
		eyes = append(eyes, parts.Facing(seat).Apply(eye))
	}
	return eyes
}

func grid(low, high solid.Vec, columns, rows, layers int) []solid.Vec {
	between := func(a, b float64, i, n int) float64 { return a + (b-a)*float64(i)/float64(n-1) }
	points := make([]solid.Vec, columns*rows*layers)
	for i := range points {
		points[i] = solid.V(
			between(low.X, high.X, i%columns, columns),
			between(low.Y, high.Y, i/columns%rows, rows),
			between(low.Z, high.Z, i/columns/rows, layers))
	}
	return points
}

func seesAny(eyes, points []solid.Vec, bodies ...fit.Body) bool {
	return anyLine(eyes, points, func(eye, point solid.Vec) bool { return fit.Sees(eye, point, bodies...) })
}

func seesAll(eyes, points []solid.Vec, bodies ...fit.Body) bool {
	return !anyLine(eyes, points, func(eye, point solid.Vec) bool { return !fit.Sees(eye, point, bodies...) })
}

func anyLine(eyes, points []solid.Vec, holds func(eye, point solid.Vec) bool) bool {
	return slices.ContainsFunc(eyes, func(eye solid.Vec) bool {
		return slices.ContainsFunc(points, func(point solid.Vec) bool { return holds(eye, point) })
	})
}

// screenHides looks for the box around a selector in any of the rival's docks,
// with the screen upright and leaning either way. The figure is how far the eye
// box can grow, nearer, higher and wider at once, before something shows.
func (b bench) screenHides() verdict.Check {
	var secrets [len(parts.Seats)][]solid.Vec
	for i, selector := range b.everySelector() {
		low, high := fit.Bounds(selector)
		rival := 1 - i/len(rules.Routes)
		secrets[rival] = append(secrets[rival], grid(low, high, 4, 2, 2)...)
	}
	forward, _ := b.leaning(1)
	back, _ := b.leaning(-1)
	hides := func(growth float64) bool {
		box := slouching
		box.near, box.high, box.side = box.near-growth, box.high+growth, box.side+growth
		for _, screen := range []fit.Body{forward, back, b.screen} {
			for _, seat := range parts.Seats {
				if seesAny(box.eyes(seat), secrets[seat], screen, b.tray) {
					return false
				}
			}
		}
		return true
	}
	const reach, step = 128, 2
	if !hides(0) {
		return atLeast("screen-hides", boundary(-reach, 0, step, hides), 0, "a rival's dock can be seen from within %v", slouching)
	}
	spare := boundary(0, reach, step, hides)
	return atLeast("screen-hides", spare, 0, "the rival's docks are hidden from %v, with %g mm to spare", slouching, spare)
}

// leavesReadable finds the lowest eye that sees every pip on the inward tip of
// either leaf, wherever it is, with the lid lifted and the docks full.
func (b bench) leavesReadable() verdict.Check {
	const name = "leaves-readable"
	obstacles := append(b.everySelector(), b.tray)
	lowest := 0.0
	for _, owner := range parts.Seats {
		for _, route := range rules.Routes {
			pips := b.tipPips(owner, route)
			if len(pips) == 0 {
				return atMost(name, seated.high, seated.low, "the %v tip of %s has no pips to read", route, parts.LeafName(owner))
			}
			for score := range parts.TopScore + 1 {
				placed := make([]solid.Vec, len(pips))
				for i, pip := range pips {
					placed[i] = parts.PostPose(owner, score).Apply(pip)
				}
				readable := func(height float64) bool {
					box := seated
					box.low = height
					return seesAll(append(box.eyes(0), box.eyes(1)...), placed, obstacles...)
				}
				if !readable(lowest) {
					lowest = boundary(seated.high, lowest, 1, readable)
				}
			}
		}
	}
	return atMost(name, lowest, seated.low, "with the lid lifted, reading both leaves takes an eye %.0f mm high; a seated eye is %v", lowest, seated)
}
