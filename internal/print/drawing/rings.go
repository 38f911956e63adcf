package drawing

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/solid"
)

// A ring is one closed outline of a path.
type ring struct {
	outline solid.Outline
	// depth counts the rings around it.
	depth int
	hole  bool
}

// nest finds which outlines of a path are holes, by SVG's two fill rules.
func nest(outlines []solid.Outline, evenOdd bool) ([]ring, error) {
	// No nozzle can draw a speck, and a mesh would be the worse for it.
	const speck = 1e-4
	outlines = slices.DeleteFunc(outlines, func(o solid.Outline) bool { return math.Abs(area(o.Hull())) < speck })
	slices.SortStableFunc(outlines, largestFirst)
	rings, boxes, ways := make([]ring, len(outlines)), make([]box, len(outlines)), make([]float64, len(outlines))
	for i, o := range outlines {
		if err := solid.Extrude(o, 0, 1).Err(); err != nil {
			return nil, err
		}
		rings[i].outline, boxes[i], ways[i] = o, boxOf(o, 0), math.Copysign(1, area(o))
		winding := ways[i]
		for j, larger := range outlines[:i] {
			if !boxes[j].overlaps(boxes[i]) {
				continue
			}
			switch in, out := sides(o, larger); {
			case in && out && (evenOdd || ways[i] != ways[j]):
				return nil, errors.New("two of its outlines cross")
			case in && !out:
				rings[i].depth++
				winding += ways[j]
			}
		}
		rings[i].hole = evenOdd && rings[i].depth%2 == 1 || !evenOdd && winding == 0
	}
	slices.SortStableFunc(rings, func(a, b ring) int { return a.depth - b.depth })
	return rings, nil
}

// sides reports whether any corners of an outline are inside another, and any outside.
func sides(o, other solid.Outline) (in, out bool) {
	for _, p := range o {
		inside := false
		for i, a := range other {
			b := other[(i+1)%len(other)]
			if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)*(b.X-a.X)/(b.Y-a.Y) {
				inside = !inside
			}
		}
		in, out = in || inside, out || !inside
	}
	return in, out
}

// area is positive for an anticlockwise outline.
func area(o solid.Outline) (sum float64) {
	for i, a := range o {
		b := o[(i+1)%len(o)]
		sum += (a.X*b.Y - a.Y*b.X) / 2
	}
	return sum
}

func largestFirst(a, b solid.Outline) int { return cmp.Compare(math.Abs(area(b)), math.Abs(area(a))) }

type box struct{ low, high solid.Point }

func boxOf(o solid.Outline, margin float64) box {
	b := box{solid.P(math.Inf(1), math.Inf(1)), solid.P(math.Inf(-1), math.Inf(-1))}
	for _, p := range o {
		b = box{solid.P(min(b.low.X, p.X-margin), min(b.low.Y, p.Y-margin)), solid.P(max(b.high.X, p.X+margin), max(b.high.Y, p.Y+margin))}
	}
	return b
}

func (b box) width() float64 { return b.high.X - b.low.X }

// corners is empty for a box around nothing.
func (b box) corners() solid.Outline {
	if b.width() < 0 {
		return nil
	}
	return solid.Outline{b.low, b.high}
}

func (b box) overlaps(c box) bool {
	return b.low.X <= c.high.X && c.low.X <= b.high.X && b.low.Y <= c.high.Y && c.low.Y <= b.high.Y
}
