// Package fitting checks that False Lantern's meshes play the game.
//
// From package parts it learns only where to put each piece and where to look.
// Every figure comes from sliding, dropping, measuring or looking at the meshes.
package fitting

import (
	"context"
	"fmt"
	"math"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/lantern/internal/parts"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// Measure plays with the meshes: it packs them, slides and stands the lid, puts
// every piece in every place, and looks at them from where players sit.
func Measure(ctx context.Context, set fit.Set) (fit.Report, error) {
	b := newBench(set)
	var checks []verdict.Check
	for _, check := range []func() verdict.Check{
		b.closedEnvelope, b.packedClash, b.piecesHeld,
		b.lidCovers, b.lidSlides, b.lidCaptive, b.lidStaysShut, b.latchHolds, b.springRoom,
		b.lidStands, b.lidKeyed, b.lidLean, b.lidLiftsClear,
		b.selectorsDock, b.leavesSeat, b.leavesIndex, b.fingerRoom, b.pipCounts, b.marksPrint,
		b.screenHides, b.leavesReadable,
		b.ladderTrue,
	} {
		if err := ctx.Err(); err != nil {
			return fit.Report{}, err
		}
		checks = append(checks, check())
	}
	return fit.Report{Checks: checks, Fields: map[string]any{"closed_envelope_mm": b.envelope()}}, nil
}

// A bench holds the bodies under test. The clearance only says where they go.
type bench struct {
	fit.Set
	tray, closedLid, screen fit.Body
}

func newBench(set fit.Set) bench {
	lid := set.Body(parts.LidName)
	return bench{Set: set, tray: set.Body(parts.TrayName), closedLid: lid.Moved(parts.LidClosed()), screen: lid.Moved(parts.LidStanding(set.Clearance))}
}

var (
	up, down = solid.Vec{Z: 1}, solid.Vec{Z: -1}
	// outward is the way the lid opens, and toSpring the way to the rail with the detent.
	outward, toSpring = solid.Vec{X: 1}, solid.Vec{Y: -1}
)

const (
	// minGap is the least room that counts as moving freely.
	minGap = 0.05
	// wellClear is a height from which a part can be lowered into the tray.
	wellClear = 30.0
	// minRefusal is how high a part must stand for anyone to see that it is in wrong.
	minRefusal = 1.5
)

// packedBodies returns the closed box, in the order of [parts.Packed].
func (b bench) packedBodies() []fit.Body {
	var bodies []fit.Body
	for _, item := range parts.Packed() {
		bodies = append(bodies, b.Body(item.Part).Moved(item.Pose))
	}
	return bodies
}

// everySelector fills all six docks, which covers every game at once.
func (b bench) everySelector() []fit.Body {
	var bodies []fit.Body
	for _, seat := range parts.Seats {
		for _, route := range rules.Routes {
			bodies = append(bodies, b.Body(parts.SelectorName(seat)).Moved(parts.SelectorPose(seat, route, parts.Flight)))
		}
	}
	return bodies
}

// everyLeaf fills all twelve posts.
func (b bench) everyLeaf() []fit.Body {
	var bodies []fit.Body
	for _, seat := range parts.Seats {
		for score := range parts.TopScore + 1 {
			bodies = append(bodies, b.Body(parts.LeafName(seat)).Moved(parts.LeafPose(seat, score, rules.Fern)))
		}
	}
	return bodies
}

// standsProud lowers a body toward where it is, and returns how far short it stops.
func standsProud(body fit.Body, obstacles ...fit.Body) float64 {
	return wellClear - fit.Slide(body.Shifted(up.Scale(wellClear)), down, wellClear, obstacles...)
}

// liftingGap returns the least room around a body as it is lifted out, or 0 if
// it does not rest where it is. The floor that it leaves is not counted.
func liftingGap(body fit.Body, obstacles ...fit.Body) float64 {
	const offTheFloor = 0.5
	if fit.Slide(body, up, offTheFloor, obstacles...) < offTheFloor {
		return 0
	}
	return fit.Sweep(body.Shifted(up.Scale(offTheFloor)), up.Scale(wellClear), obstacles...)
}

// pushed returns a body moved as far as it goes, up to a limit, without touching.
func pushed(body fit.Body, direction solid.Vec, limit float64, obstacles ...fit.Body) fit.Body {
	return body.Shifted(direction.Scale(max(0, fit.Slide(body, direction, limit, obstacles...)-2*fit.Tolerance)))
}

// boundary returns the last value, going from good toward bad, at which a
// condition still holds, to within a step.
func boundary(good, bad, step float64, holds func(float64) bool) float64 {
	for math.Abs(bad-good) > step {
		if middle := (good + bad) / 2; holds(middle) {
			good = middle
		} else {
			bad = middle
		}
	}
	return good
}

// atLeast and atMost make checks on lengths.
func atLeast(name string, measured, limit float64, format string, args ...any) verdict.Check {
	return verdict.AtLeast(name, hundredths(measured), limit, "mm", fmt.Sprintf(format, args...))
}

func atMost(name string, measured, limit float64, format string, args ...any) verdict.Check {
	return verdict.AtMost(name, hundredths(measured), limit, "mm", fmt.Sprintf(format, args...))
}

func hundredths(x float64) float64 { return math.Round(100*x) / 100 }
