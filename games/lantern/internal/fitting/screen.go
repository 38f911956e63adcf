package fitting

import (
	"fmt"
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/lantern/internal/parts"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

func (b bench) lidStands() verdict.Check {
	proud := standsProud(b.screen, b.tray)
	return atMost("lid-stands", proud, minGap, "lowered with its moon over the cradle, the lid stops %.2f mm above the floor of the slot", proud)
}

// lidKeyed offers the slot each of the lid's four edges, facing each way, at
// every millimetre along the tray.
func (b bench) lidKeyed() verdict.Check {
	edges := [...]string{"foot", "leading end", "top edge", "trailing end"}
	least, where := math.Inf(1), ""
	for turn, edge := range edges {
		for _, seat := range parts.Seats {
			if turn == 0 && seat == 0 {
				continue
			}
			wrong := b.Body(parts.LidName).Moved(solid.RotateZ(90 * float64(turn)).Then(solid.Move(0, 0, -parts.LidThickness/2)).Then(solid.RotateX(90)).Then(parts.Facing(seat)))
			low, high := fit.Bounds(wrong)
			first := parts.ClosedEnd + b.Clearance - low.X
			for x := first; x <= max(first, parts.BoxLength/2-high.X); x++ {
				if proud := standsProud(wrong.Shifted(solid.V(x, 0, parts.FloorTop-low.Z)), b.tray); proud < least {
					least, where = proud, edge
				}
			}
		}
	}
	return atLeast("lid-keyed", least, minRefusal, "in the seven wrong ways the lid stops at least %.1f mm short, at worst on its %s", least, where)
}

// leaning returns the screen tilted as far as the slot allows, toward -y for a
// sign of 1 and toward +y for -1.
func (b bench) leaning(sign float64) (screen fit.Body, degrees float64) {
	// Rising a little frees the foot's corner from the floor, and errs toward more lean.
	const pivot, rise = (parts.FloorTop + parts.DeckTop) / 2, 0.25
	screen = b.screen
	degrees = boundary(0, 32, 0.1, func(degrees float64) bool {
		tilted := b.screen.Moved(solid.Move(0, 0, -pivot).Then(solid.RotateX(sign * degrees)).Then(solid.Move(0, 0, pivot+rise)))
		for y := -0.4; y <= 0.4; y += 0.02 {
			if shifted := tilted.Shifted(solid.Vec{Y: y}); !fit.Clash(shifted, b.tray) {
				screen = shifted
				return true
			}
		}
		return false
	})
	return screen, degrees
}

func (b bench) lidLean() verdict.Check {
	_, forward := b.leaning(1)
	_, back := b.leaning(-1)
	return verdict.AtMost("lid-lean", hundredths(max(forward, back)), 12, "degrees",
		fmt.Sprintf("the standing lid can lean %.1f° one way and %.1f° the other", forward, back))
}

func (b bench) lidLiftsClear() verdict.Check {
	gap := liftingGap(b.screen, slices.Concat([]fit.Body{b.tray}, b.everySelector(), b.everyLeaf())...)
	return atLeast("lid-lifts-clear", gap, minGap, "the lid lifts straight out, %.2f mm clear of the slot and of any piece", gap)
}
