package exact

// FlatReach is the largest gap between the coordinates of two Flat points.
const FlatReach = 1 << 30

// Flat is a point on an integer grid in two dimensions.
type Flat struct{ X, Y int64 }

// Turn returns twice the area of the triangle abc, positive if it is anticlockwise.
func Turn(a, b, c Flat) int64 { return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X) }

// InCircle reports whether p is strictly inside the circle round the
// anticlockwise triangle abc.
func InCircle(a, b, c, p Flat) bool {
	term := func(a, b, c Flat) wide {
		return product((a.X-p.X)*(a.X-p.X)+(a.Y-p.Y)*(a.Y-p.Y), Turn(p, b, c))
	}
	return term(a, b, c).plus(term(b, c, a)).plus(term(c, a, b)).sign() > 0
}
