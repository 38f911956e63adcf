package figure

import (
	"fmt"
	"math"
	"strings"
)

// Redraw returns a drawing program's file as a figure of its flat shapes, 240 units on its
// longer side. It has a pale card behind it on screen, where the page is dark.
func Redraw(name, source string) (string, error) {
	const side, margin = 240, 8
	blots, err := Silhouette(name, source)
	if err != nil {
		return "", err
	}
	for len(blots) > 0 && blots[0].White() {
		blots = blots[1:]
	}
	low, high := Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	for _, blot := range blots {
		for _, step := range blot.Path {
			for _, p := range step.Points {
				low, high = Point{min(low.X, p.X-blot.Width), min(low.Y, p.Y-blot.Width)}, Point{max(high.X, p.X+blot.Width), max(high.Y, p.Y+blot.Width)}
			}
		}
	}
	scale := (side - 2*margin) / max(high.X-low.X, high.Y-low.Y)
	if !(scale > 0) || math.IsInf(scale, 0) {
		return "", fmt.Errorf("%s: nothing is drawn in it, in any colour but white", name)
	}
	width, height := scale*(high.X-low.X)+2*margin, scale*(high.Y-low.Y)+2*margin
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg viewBox="0 0 %.2f %.2f"><rect class="screen" width="%.2[1]f" height="%.2f" rx="6" fill="#fff"/>`, width, height)
	for _, blot := range blots {
		svg.WriteString(`<path d="`)
		for _, step := range blot.Path {
			svg.WriteString(map[Verb]string{Move: "M", Line: "L", Curve: "C", Close: "Z"}[step.Verb])
			for _, p := range step.Points {
				fmt.Fprintf(&svg, "%.2f %.2f ", margin+scale*(p.X-low.X), margin+scale*(p.Y-low.Y))
			}
		}
		switch {
		case blot.Width > 0:
			fmt.Fprintf(&svg, `" fill="none" stroke="#%x" stroke-width="%.2f" stroke-linecap="round" stroke-linejoin="round"/>`, blot.Colour, scale*blot.Width)
		case blot.EvenOdd:
			fmt.Fprintf(&svg, `" fill="#%x" fill-rule="evenodd"/>`, blot.Colour)
		default:
			fmt.Fprintf(&svg, `" fill="#%x"/>`, blot.Colour)
		}
	}
	return svg.String() + "</svg>", nil
}
