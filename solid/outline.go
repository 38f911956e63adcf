package solid

import (
	"cmp"
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/internal/print/recipe"
)

// Point is a place in a plane.
type Point struct{ X, Y float64 }

// P is short for Point{x, y}.
func P(x, y float64) Point { return Point{x, y} }

// Outline is the corners of a polygon, in either direction. It may be concave
// but must not cross or touch itself. Functions that return an Outline return
// nil for an impossible size, and a shape made from that carries an error.
type Outline []Point

// Circle returns a regular polygon about the origin. Its corners lie on the
// circle, the first on the +x axis, so its flats fall short of the radius.
func Circle(radius float64, sides int) Outline {
	if sides < 3 || sides > maxSides || radius <= 0 {
		return nil
	}
	return Arc(Point{}, radius, 0, 360, sides)[:sides:sides]
}

// Arc returns the steps+1 points of an arc between two angles, measured from
// +x toward +y. Join it to other points with [slices.Concat].
func Arc(centre Point, radius, from, to float64, steps int) Outline {
	if steps < 1 || steps > maxSides || radius <= 0 {
		return nil
	}
	arc := make(Outline, steps+1)
	for i := range arc {
		sin, cos := recipe.SinCos(from + (to-from)*float64(i)/float64(steps))
		arc[i] = Point{centre.X + radius*cos, centre.Y + radius*sin}
	}
	return arc
}

// Rect returns a rectangle centred on the origin.
func Rect(width, depth float64) Outline {
	if width <= 0 || depth <= 0 {
		return nil
	}
	x, y := width/2, depth/2
	return Outline{{-x, -y}, {x, -y}, {x, y}, {-x, y}}
}

// RoundedRect is [Rect] with each corner rounded in that many steps. One step
// is a chamfer, and a radius of half the shorter side gives round ends.
func RoundedRect(width, depth, radius float64, steps int) Outline {
	x, y := width/2-radius, depth/2-radius
	if min(x, y) < -samePoint {
		return nil
	}
	if radius == 0 {
		return Rect(width, depth)
	}
	return Outline{{-x, -y}, {x, -y}, {x, y}, {-x, y}}.Grow(radius, 4*steps)
}

// Move returns the outline shifted.
func (o Outline) Move(x, y float64) Outline { return o.transform(Move(x, y, 0)) }

// Rotate returns the outline turned about the origin, from x toward y.
func (o Outline) Rotate(degrees float64) Outline { return o.transform(RotateZ(degrees)) }

// Scale returns the outline stretched along each axis. A negative factor mirrors.
func (o Outline) Scale(x, y float64) Outline { return o.transform(Scale(x, y, 1)) }

func (o Outline) transform(t Transform) (moved Outline) {
	for _, p := range o.At(0) {
		p = t.Apply(p)
		moved = append(moved, Point{p.X, p.Y})
	}
	return moved
}

// At returns the corners as points in space, at height z.
func (o Outline) At(z float64) []Vec {
	points := make([]Vec, len(o))
	for i, p := range o {
		points[i] = Vec{p.X, p.Y, z}
	}
	return points
}

// Hull returns the smallest convex outline that holds all the points of o,
// which may be in any order.
func (o Outline) Hull() (hull Outline) {
	points := slices.SortedFunc(slices.Values(o), func(a, b Point) int {
		return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y))
	})
	for range 2 { // the lower chain, then the upper
		var chain Outline
		for _, p := range points {
			for len(chain) > 1 && turn(chain[len(chain)-2], chain[len(chain)-1], p) <= 0 {
				chain = chain[:len(chain)-1]
			}
			chain = append(chain, p)
		}
		hull = append(hull, chain...)
		slices.Reverse(points)
	}
	if hull = hull.tidy(); len(hull) < 3 {
		return nil
	}
	return hull
}

// Offset returns the convex hull of o with every edge moved outward by
// distance, or inward if it is negative. Corners stay sharp.
func (o Outline) Offset(distance float64) Outline {
	hull := o.Hull()
	var result Outline
	for i, b := range hull {
		in, out := outward(hull.corner(i-1), b), outward(b, hull.corner(i+1))
		mitre := max(distance, 0) / (1 + in.X*out.X + in.Y*out.Y)
		result = append(result, Point{b.X + mitre*(in.X+out.X), b.Y + mitre*(in.Y+out.Y)})
	}
	if distance < 0 { // Short edges may vanish, so cut rather than move corners.
		for i, a := range hull {
			n := outward(a, hull.corner(i+1))
			result = result.below(func(p Point) float64 { return n.X*(p.X-a.X) + n.Y*(p.Y-a.Y) - distance })
		}
	}
	return result.Hull()
}

// Grow returns the convex hull of o widened all round by a [Circle], which
// rounds its corners. Two points grow into a bar with round ends.
func (o Outline) Grow(radius float64, sides int) Outline {
	var points Outline
	for _, p := range Circle(radius, sides) {
		points = append(points, o.Move(p.X, p.Y)...)
	}
	return points.Hull()
}

// below returns the part of a convex outline where a linear height is not positive.
func (o Outline) below(height func(Point) float64) (kept Outline) {
	for i, a := range o {
		b := o.corner(i + 1)
		ha, hb := height(a), height(b)
		if ha <= 0 {
			kept = append(kept, a)
		}
		if ha*hb < 0 {
			t := ha / (ha - hb)
			kept = append(kept, Point{a.X + t*(b.X-a.X), a.Y + t*(b.Y-a.Y)})
		}
	}
	return kept
}

// outward returns the unit normal on the right of the edge from a to b.
func outward(a, b Point) Point {
	length := math.Hypot(b.X-a.X, b.Y-a.Y)
	return Point{(b.Y - a.Y) / length, (a.X - b.X) / length}
}
