package fitting

import (
	"math"
	"slices"
	"sync"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/lantern/internal/parts"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

func (b bench) selectorsDock() verdict.Check {
	obstacles := append(b.everyLeaf(), b.tray, b.screen)
	gap, poses := math.Inf(1), 0
	for _, owner := range parts.Seats {
		for _, seat := range parts.Seats {
			for _, route := range rules.Routes {
				for _, side := range []parts.Face{parts.Flight, parts.Reply} {
					gap = min(gap, liftingGap(b.Body(parts.SelectorName(owner)).Moved(parts.SelectorPose(seat, route, side)), obstacles...))
					poses++
				}
			}
		}
	}
	return atLeast("selectors-dock", gap, minGap, "either selector, either way up, enters every dock with %.2f mm around it (%d poses)", gap, poses)
}

func (b bench) leavesSeat() verdict.Check {
	obstacles := append(b.everySelector(), b.tray, b.screen)
	gap, poses := math.Inf(1), 0
	for _, seat := range parts.Seats {
		for score := range parts.TopScore + 1 {
			for _, route := range rules.Routes {
				gap = min(gap, liftingGap(b.Body(parts.LeafName(seat)).Moved(parts.LeafPose(seat, score, route)), obstacles...))
				poses++
			}
		}
	}
	return atLeast("leaves-seat", gap, minGap, "each leaf goes on every post of its vine, in three rotations, with %.2f mm around it (%d poses)", gap, poses)
}

// leavesIndex uses the post coupon, where no wall can do the post's work for it.
func (b bench) leavesIndex() verdict.Check {
	least := math.Inf(1)
	for _, seat := range parts.Seats {
		for turn := 60.0; turn < 360; turn += 120 {
			between := b.Body(parts.LeafName(seat)).Moved(solid.RotateZ(turn).Then(solid.Move(0, 0, parts.FloorTop)))
			least = min(least, standsProud(between, b.Body(parts.PostCoupon)))
		}
	}
	return atLeast("leaves-index", least, minRefusal, "a leaf turned between two routes stops %.1f mm up its post", least)
}

const fingerWidth = 14.0

// finger points down, with its tip at the origin.
var finger = sync.OnceValues(func() (fit.Body, error) {
	tip := solid.Sphere(fingerWidth/2, 20).Move(0, 0, fingerWidth/2)
	return fit.BodyOf(solid.Hull(tip, tip.Move(0, 0, wellClear)))
})

// fingerRoom pinches every piece from both ends, with the screen up and its
// neighbours in the way. A tip that gets half its radius below the top of the
// piece presses within 30° of level, which is enough for skin to grip.
func (b bench) fingerRoom() verdict.Check {
	const name, needed = "finger-room", fingerWidth / 4
	fingertip, err := finger()
	if err != nil {
		return atLeast(name, 0, needed, "%v", err)
	}
	reach := parts.PieceHeight
	try := func(pieces, neighbours []fit.Body) {
		obstacles := slices.Concat(neighbours, []fit.Body{b.tray, b.screen})
		for _, piece := range pieces {
			if grips := func(depth float64) bool { return pinches(fingertip, piece, depth, obstacles) }; !grips(reach) {
				reach = boundary(0, reach, 0.05, grips)
			}
		}
	}
	try(b.everyLeaf(), b.everySelector())
	try(b.everySelector(), b.everyLeaf())
	return atLeast(name, reach, needed, "two fingertips %g mm wide reach %.1f mm down the sides of every piece, wherever it is", fingerWidth, reach)
}

// pinches reports whether two fingers, opposite each other along x, can come
// down beside a piece until their tips are depth below its top.
func pinches(fingertip, piece fit.Body, depth float64, obstacles []fit.Body) bool {
	const apart = 20
	_, top := fit.Bounds(piece)
	centre := fit.Centre(piece)
	return slices.ContainsFunc([]float64{0, 0.5, -0.5, 1, -1, 2, -2, 2.5, -2.5}, func(offCentre float64) bool {
		for _, side := range []float64{-1, 1} {
			open := fingertip.Shifted(solid.V(centre.X+side*apart, centre.Y+offCentre, top.Z-depth))
			if fit.Slide(pushed(open, solid.Vec{X: -side}, apart, piece), up, wellClear, obstacles...) < wellClear {
				return false
			}
		}
		return true
	})
}

// ladderTrue holds each rung's gap against the mark beside it.
func (b bench) ladderTrue() verdict.Check {
	// The peg goes in from below, with its handle well short of the plate.
	peg := b.Body(parts.PegName).Shifted(down.Scale(parts.PegHandle + 1))
	off := 0.0
	for i, rung := range parts.Calibration().Rungs {
		off = max(off, math.Abs(fit.Distance(peg.Moved(parts.RungPose(i)), b.Body(parts.LadderName))-rung.Clearance))
	}
	return atMost("ladder-true", off, 0.01, "the gap around the peg is within %.2f mm of the mark at every rung", off)
}
