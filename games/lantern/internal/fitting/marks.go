package fitting

import (
	"fmt"
	"image"
	"math"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/lantern/internal/parts"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// marksPrint cuts through the marks on every piece, and rolls a disc two
// nozzles wide over the plastic and over the gaps. What the disc cannot reach
// will not print, or will close up. The point of a corner may be lost.
func (b bench) marksPrint() verdict.Check {
	const halfway = (parts.PieceFace + parts.PieceHeight) / 2
	worst, where := -1.0, ""
	for _, seat := range parts.Seats {
		selector := b.Body(parts.SelectorName(seat))
		for _, face := range []struct {
			name string
			body fit.Body
		}{
			{"the firefly of " + parts.SelectorName(seat), selector},
			{"the eye of " + parts.SelectorName(seat), selector.Moved(solid.RotateX(180)).Shifted(up.Scale(parts.PieceHeight))},
			{parts.LeafName(seat), b.Body(parts.LeafName(seat))},
		} {
			if lost := largestLoss(face.body.Shifted(down.Scale(halfway))); lost > worst {
				worst, where = lost, face.name
			}
		}
	}
	return verdict.AtMost("marks-print", hundredths(worst), 0.3, "mm2",
		fmt.Sprintf("the largest patch of a mark that is too fine for a 0.4 mm nozzle is %.2f mm², on %s", worst, where))
}

// largestLoss returns the area of the largest patch of a body's section at z = 0,
// solid or empty, that is too narrow for the disc.
func largestLoss(body fit.Body) float64 {
	const step, reach, radius = 0.1, 85, 3.6 // the last two in steps
	const side = 2*reach + 1
	var plastic, reached [side][side]bool
	for i := range side * side {
		drop, met := fit.Ray(solid.V(step*float64(i/side-reach), step*float64(i%side-reach), 2), down, body)
		plastic[i/side][i%side] = met && drop < 2
	}
	var disc []image.Point
	for i := range 9 * 9 {
		if p := image.Pt(i/9-4, i%9-4); math.Hypot(float64(p.X), float64(p.Y)) <= radius {
			disc = append(disc, p)
		}
	}
	grid := image.Rect(0, 0, side, side)
	for i := range side * side {
		centre, fits := image.Pt(i/side, i%side), true
		for _, offset := range disc {
			if p := centre.Add(offset); p.In(grid) && plastic[p.X][p.Y] != plastic[centre.X][centre.Y] {
				fits = false
				break
			}
		}
		for _, offset := range disc {
			if p := centre.Add(offset); fits && p.In(grid) {
				reached[p.X][p.Y] = true
			}
		}
	}
	var patch func(p image.Point) float64
	patch = func(p image.Point) float64 {
		if !p.In(grid) || reached[p.X][p.Y] {
			return 0
		}
		reached[p.X][p.Y] = true
		return step*step + patch(p.Add(image.Pt(1, 0))) + patch(p.Add(image.Pt(-1, 0))) + patch(p.Add(image.Pt(0, 1))) + patch(p.Add(image.Pt(0, -1)))
	}
	largest := 0.0
	for i := range side * side {
		largest = max(largest, patch(image.Pt(i/side, i%side)))
	}
	return largest
}
