package solid

import (
	"fmt"
	"math"
	"slices"
)

const (
	// samePoint is the distance below which two corners are one: above the
	// error of the arithmetic that made them, far below anything printable.
	samePoint = 1e-6

	maxCorners = 5000
)

// simple returns the corners that count, anticlockwise, or why the outline
// does not bound a region.
func (o Outline) simple() ([][2]float64, error) {
	if len(o) > maxCorners {
		return nil, fmt.Errorf("the outline has %d corners, over the limit of %d", len(o), maxCorners)
	}
	if slices.ContainsFunc(o, func(p Point) bool { return !finite(p.X, p.Y) }) {
		return nil, errNotFinite
	}
	o = o.tidy()
	if len(o) < 3 {
		return nil, fmt.Errorf("the outline has %d distinct corners and no area; check the sizes it was made from", len(o))
	}
	for i, a := range o {
		b := o.corner(i + 1)
		for j, c := range o {
			d := o.corner(j + 1)
			touches := j != i && j != (i+1)%len(o) && between(a, c, b)
			if touches || turn(a, b, c)*turn(a, b, d) < -1e-12 && turn(c, d, a)*turn(c, d, b) < -1e-12 {
				return nil, fmt.Errorf("the outline meets itself on the edge from %.6g to %.6g", a, b)
			}
		}
	}
	if o.area() < 0 {
		slices.Reverse(o)
	}
	corners := make([][2]float64, len(o))
	for i, p := range o {
		corners[i] = [2]float64{p.X, p.Y}
	}
	return corners, nil
}

// tidy returns a copy without repeated corners or corners along a straight edge.
func (o Outline) tidy() Outline {
	o = slices.Clone(o)
	for before := -1; before != len(o); {
		before = len(o)
		for i := len(o) - 1; i >= 0 && len(o) > 2; i-- {
			if between(o.corner(i-1), o[i], o.corner(i+1)) {
				o = slices.Delete(o, i, i+1)
			}
		}
	}
	return o
}

// corner returns o[i], going round past either end.
func (o Outline) corner(i int) Point { return o[(i+len(o))%len(o)] }

// area is positive for an anticlockwise outline.
func (o Outline) area() (sum float64) {
	for i, p := range o {
		sum += turn(o[0], p, o.corner(i+1)) / 2
	}
	return sum
}

// turn is twice the area of the triangle abc, positive if it is anticlockwise.
func turn(a, b, c Point) float64 { return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X) }

// between reports whether p lies on the segment from a to b.
func between(a, p, b Point) bool {
	dx, dy, px, py := b.X-a.X, b.Y-a.Y, p.X-a.X, p.Y-a.Y
	t := min(1, max(0, (px*dx+py*dy)/max(dx*dx+dy*dy, math.SmallestNonzeroFloat64)))
	px, py = px-t*dx, py-t*dy
	return px*px+py*py < samePoint*samePoint
}
