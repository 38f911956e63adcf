package fitting

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/lantern/internal/parts"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// An envelope is the length, width and height of the closed box.
type envelope [3]float64

func (e envelope) String() string {
	return fmt.Sprintf("The six parts close to %.2f x %.2f x %.2f mm.", e[0], e[1], e[2])
}

// publishedSize is the closed box of the published edition.
var publishedSize = envelope{98, 64, 12.1}

func (b bench) envelope() envelope {
	low, high := fit.Bounds(b.packedBodies()...)
	return envelope{hundredths(high.X - low.X), hundredths(high.Y - low.Y), hundredths(high.Z - low.Z)}
}

func (b bench) closedEnvelope() verdict.Check {
	measured, off := b.envelope(), 0.0
	for i := range measured {
		off = max(off, math.Abs(measured[i]-publishedSize[i]))
	}
	return atMost("closed-envelope", off, 0.05, "the closed box is within %.2f mm of %g x %g x %g",
		off, publishedSize[0], publishedSize[1], publishedSize[2])
}

func (b bench) packedClash() verdict.Check {
	bodies, deepest, detail := b.packedBodies(), 0.0, fmt.Sprintf("no two of the six packed parts overlap by more than %g mm", fit.Tolerance)
	for i, body := range bodies {
		for j, other := range bodies[:i] {
			if depth := fit.Overlap(body, other); depth > deepest {
				deepest, detail = depth, fmt.Sprintf("%s overlaps %s by %.2f mm", parts.Packed()[i].Part, parts.Packed()[j].Part, depth)
			}
		}
	}
	return verdict.AtMost("packed-clash", deepest, fit.Tolerance, "mm", detail)
}

// piecesHeld turns the closed box over and shakes it.
func (b bench) piecesHeld() verdict.Check {
	const far = 5
	lid, loosest := pushed(b.closedLid, up, far, b.tray), 0.0
	for _, piece := range b.packedBodies()[2:] {
		fallen := pushed(piece, up, far, lid)
		for heading := 0.0; heading < 360; heading += 45 {
			loosest = max(loosest, fit.Slide(fallen, solid.RotateZ(heading).Direction(outward), far, b.tray))
		}
	}
	return atMost("pieces-held", loosest, 1.5, "with the closed box upside down, a piece can shift %.2f mm in its dock or on its post", loosest)
}

// lidCovers looks straight down along the box for a way past the lid.
func (b bench) lidCovers() verdict.Check {
	const step = 0.05
	open := 0.0
	for x := parts.ClosedEnd + step/2; x < parts.BoxLength/2; x += step {
		if _, covered := fit.Ray(solid.V(x, parts.DockY, wellClear), down, b.closedLid); !covered {
			open += step
		}
	}
	return atMost("lid-covers", open, 0.6, "the closed lid leaves %.2f mm of the box's length open", open)
}

// offTheDetent is how far the lid is drawn before its spring is clear of the bump.
const offTheDetent = parts.DetentX - parts.ClosedEnd + 3

func (b bench) lidSlides() verdict.Check {
	drawn := b.closedLid.Shifted(outward.Scale(offTheDetent))
	// Halfway up its play, the lid is clear of both the ledges and the lips.
	floating := drawn.Shifted(up.Scale(fit.Slide(drawn, up, 1, b.tray) / 2))
	gap := fit.Sweep(floating, outward.Scale(parts.BoxLength), slices.Concat([]fit.Body{b.tray}, b.everySelector(), b.everyLeaf())...)
	return atLeast("lid-slides", gap, minGap, "past the detent, the lid slides out %.2f mm clear of the rails and of pieces left anywhere", gap)
}

func (b bench) lidCaptive() verdict.Check {
	const far = 5
	rise := fit.Slide(b.closedLid, up, far, b.tray)
	for _, side := range []solid.Vec{toSpring, toSpring.Scale(-1)} {
		rise = max(rise, fit.Slide(pushed(b.closedLid, side, far, b.tray), up, far, b.tray))
	}
	return atMost("lid-captive", rise, 1, "the closed lid can rise %.2f mm before the lips stop it", rise)
}

// springHeight is a level at which the lid's edge is upright.
const springHeight = parts.LedgeTop + 0.6

// flex returns how far the spring must bend for a lid to pass the detent.
func (b bench) flex(lid fit.Body) float64 {
	tip := math.Inf(-1)
	for x := parts.ClosedEnd + 0.1; x < parts.ClosedEnd+offTheDetent; x += 0.1 {
		if distance, met := fit.Ray(solid.V(x, 0, springHeight), toSpring, b.tray); met {
			tip = max(tip, -distance)
		}
	}
	edge, _ := fit.Bounds(lid)
	return max(0, min(tip-edge.Y, parts.BoxWidth))
}

// lidStaysShut gives the lid its best chance, hard against the other rail.
func (b bench) lidStaysShut() verdict.Check {
	bite, detail := b.bite()
	return atLeast("lid-stays-shut", bite, 0.8, "%s", detail)
}

func (b bench) bite() (flex float64, detail string) {
	const rattle = 3.5
	dodging := pushed(b.closedLid, toSpring.Scale(-1), 2, b.tray)
	if fit.Clash(dodging, b.tray) {
		return 0, "the detent does not fall into the closed lid's notch"
	}
	if fit.Slide(dodging, outward, rattle, b.tray) >= rattle {
		return 0, "nothing stops the lid from sliding open"
	}
	flex = b.flex(dodging)
	return flex, fmt.Sprintf("even pushed away from the detent, the lid cannot open until its spring bends %.2f mm", flex)
}

// printError is how far off every face of a print may be.
const printError = 0.15

// misprinted returns a bench with every face of the tray and the lid moved outward.
func (b bench) misprinted(by float64) bench {
	b.tray, b.closedLid = b.tray.Offset(by), b.closedLid.Offset(by)
	return b
}

// latchHolds thins both parts, which widens the rails, narrows the lid and lowers the bump.
func (b bench) latchHolds() verdict.Check {
	bite, detail := b.misprinted(-printError).bite()
	return atLeast("latch-holds", bite, 0.3, "with every face %g mm thin, %s", printError, strings.TrimPrefix(detail, "even "))
}

// springRoom fattens both parts, which narrows the slit. The spring's
// free end moves farther than its notch does.
func (b bench) springRoom() verdict.Check {
	const leverage = 1.25
	fat := b.misprinted(printError)
	inSlit := solid.V(parts.ClosedEnd+2, -parts.RailSide+b.Clearance+parts.SpringWidth+0.5, springHeight)
	slit := 0.0
	if fat.closedLid.Depth(inSlit) < 0 {
		inward, _ := fit.Ray(inSlit, toSpring.Scale(-1), fat.closedLid)
		toEdge, _ := fit.Ray(inSlit, toSpring, fat.closedLid)
		slit = inward + toEdge
	}
	swing := leverage * fat.flex(fat.closedLid)
	return atLeast("spring-room", slit-swing, 0.2, "with every face %g mm fat, the spring's end swings %.2f mm, in a slit %.2f mm wide", printError, swing, slit)
}
