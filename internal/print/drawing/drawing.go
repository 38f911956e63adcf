// Package drawing turns an SVG file into outlines and solids.
package drawing

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/internal/base/textfile"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/figure"
	"github.com/foxfire-games/foxfire/solid"
)

// MaxBytes is the size of the largest file.
const MaxBytes = 10 << 20

const (
	maxCorners = 20_000
	// curveError is how far a flat may stray from a curve, in millimetres.
	curveError = 0.02
)

// A Drawing is centred on the origin, and reads from above.
type Drawing struct {
	Width, Depth float64
	// layers run from back to front.
	layers []layer
}

// A layer is one blot.
type layer struct {
	white bool
	// rings bound its inside, from the outermost in. bars make up its line.
	rings []ring
	bars  []solid.Outline
}

// Read scales a drawing's ink to a width, or keeps the file's own size if that is 0.
func Read(name string, r io.Reader, width float64) (*Drawing, error) {
	source, err := io.ReadAll(io.LimitReader(textfile.NewReader(r), MaxBytes+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	} else if len(source) > MaxBytes {
		return nil, fmt.Errorf("%s: a drawing is at most %d MB", name, MaxBytes>>20)
	}
	blots, err := figure.Silhouette(name, string(source))
	if err != nil {
		return nil, err
	}
	// White with nothing behind it is only a background.
	for len(blots) > 0 && blots[0].White() {
		blots = blots[1:]
	}
	ink := inkBounds(blots)
	if !(ink.width() > 0) {
		return nil, fmt.Errorf("%s: nothing is drawn in it, in any colour but white", name)
	}
	scale := cmp.Or(width/ink.width(), 1)
	d, corners := &Drawing{Width: scale * ink.width(), Depth: scale * (ink.high.Y - ink.low.Y)}, 0
	for _, blot := range blots {
		lines := flatten(blot.Path, curveError/scale)
		for i, line := range lines {
			lines[i] = line.Move(-(ink.low.X+ink.high.X)/2, -(ink.low.Y+ink.high.Y)/2).Scale(scale, -scale)
			corners += len(line)
		}
		if corners > maxCorners {
			return nil, fmt.Errorf("%s: at this size it has over %d corners, which is the limit; simplify it in the drawing program", name, maxCorners)
		}
		l := layer{white: blot.White()}
		if blot.Width > 0 {
			l.bars = barsAlong(lines, scale*blot.Width/2)
		} else if l.rings, err = nest(lines, blot.EvenOdd); err != nil {
			return nil, fmt.Errorf("%s: %w; Path > Union in Inkscape, or the like, mends that", blot.Where, err)
		}
		d.layers = append(d.layers, l)
	}
	return d, nil
}

func inkBounds(blots []figure.Blot) box {
	ink := boxOf(nil, 0)
	for _, blot := range blots {
		for _, line := range flatten(blot.Path, 0) {
			if around := boxOf(line, blot.Width/2); !blot.White() && (blot.Width > 0 || area(line.Hull()) != 0) {
				ink = boxOf(append(ink.corners(), around.corners()...), 0)
			}
		}
	}
	return ink
}

// flatten returns each subpath. A closed one ends where it began.
func flatten(path figure.Path, tolerance float64) (lines []solid.Outline) {
	const mostFlats = 64
	var line solid.Outline
	for _, step := range path {
		switch step.Verb {
		case figure.Move:
			lines, line = append(lines, line), solid.Outline{solid.Point(step.Points[0])}
		case figure.Close:
			lines, line = append(lines, append(line, line[0])), solid.Outline{line[0]}
		case figure.Line:
			line = append(line, solid.Point(step.Points[0]))
		case figure.Curve:
			a, b, c, d := line[len(line)-1], step.Points[0], step.Points[1], step.Points[2]
			bend := max(math.Hypot(a.X-2*b.X+c.X, a.Y-2*b.Y+c.Y), math.Hypot(b.X-2*c.X+d.X, b.Y-2*c.Y+d.Y))
			// With n flats, a cubic strays by at most 3 bend / 4n².
			flats := min(mostFlats, 1+math.Floor(math.Sqrt(0.75*bend/max(tolerance, 1e-12))))
			for flat := 1.0; flat <= flats; flat++ {
				t, s := flat/flats, 1-flat/flats
				wa, wb, wc, wd := s*s*s, 3*s*s*t, 3*s*t*t, t*t*t
				line = append(line, solid.P(wa*a.X+wb*b.X+wc*c.X+wd*d.X, wa*a.Y+wb*b.Y+wc*c.Y+wd*d.Y))
			}
		}
	}
	return slices.DeleteFunc(append(lines, line), func(line solid.Outline) bool { return len(line) < 2 })
}

// barsAlong draws lines with a round pen.
func barsAlong(lines []solid.Outline, radius float64) (bars []solid.Outline) {
	for _, line := range lines {
		for i := range len(line) - 1 {
			bars = append(bars, line[i:i+2].Grow(radius, 16))
		}
	}
	return bars
}

// Extrude returns the prism over the ink.
func (d *Drawing) Extrude(bottom, top float64) solid.Shape {
	var whole painting
	for _, l := range d.layers {
		var blot painting
		for _, bar := range l.bars {
			blot.add(solid.Extrude(bar, bottom, top), false)
		}
		for _, r := range l.rings {
			blot.add(solid.Extrude(r.outline, bottom, top), r.hole)
		}
		whole.add(blot.shape(), l.white)
	}
	return whole.shape()
}

// Outlines returns the edge of each filled shape that lies within no other, largest first.
func (d *Drawing) Outlines() ([]solid.Outline, error) {
	var outer []solid.Outline
	for _, l := range d.layers {
		for _, r := range l.rings {
			if r.depth == 0 && !l.white {
				outer = append(outer, r.outline)
			}
		}
	}
	if len(outer) == 0 {
		return nil, errors.New("the drawing has only lines, and no filled shape")
	}
	slices.SortStableFunc(outer, largestFirst)
	return outer, nil
}

// A painting adds and cuts shapes in turn. It takes each run of either as one step, which
// keeps the recipe shallow.
type painting struct {
	behind  solid.Shape
	run     []solid.Shape
	cutting bool
}

func (p *painting) add(s solid.Shape, cut bool) {
	if cut != p.cutting {
		*p = painting{behind: p.shape(), cutting: cut}
	}
	p.run = append(p.run, s)
}

func (p *painting) shape() solid.Shape {
	if p.cutting {
		return p.behind.Minus(p.run...)
	}
	return solid.Union(append(p.run, p.behind)...)
}
