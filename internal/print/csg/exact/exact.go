// Package exact answers geometric questions without error.
//
// Planes have integer coefficients, and a point is where three of them meet.
// Each test is tried in floating point first. If that is too close to call,
// the true value must be small, so 128-bit arithmetic that wraps round finds it
// even though its terms need 160 bits.
package exact

import (
	"cmp"
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

const (
	// Reach is how far from the origin, along each axis, a point may lie.
	Reach = 1 << 13

	// unit is the number of grid steps in a millimetre, and in a unit normal.
	// A point's weight is then at most 2¹⁰⁸, and its other coordinates 2¹²¹.
	unit = 1 << 36

	// doubt is well above the rounding error in any distance within Reach. A
	// distance this small, scaled to an integer, is at most 2¹¹³.
	doubt = 0x1p-32
)

// Plane is the points where Normal·p + Offset is zero. Both are exact
// multiples of the grid step, and must not be changed.
type Plane struct {
	Normal r3.Vec
	Offset float64

	normal [3]int64
	offset int64
}

// NewPlane returns the plane on the grid nearest to the one with that unit
// normal through that point.
func NewPlane(normal, through r3.Vec) Plane {
	p := Plane{normal: snap(normal)}
	p.Normal = r3.Scale(1.0/unit, floats(p.normal))
	p.offset = int64(math.Round(-r3.Dot(p.Normal, through) * unit))
	p.Offset = float64(p.offset) / unit
	return p
}

// Flipped returns the same plane, facing the other way.
func (p *Plane) Flipped() Plane {
	return Plane{r3.Scale(-1, p.Normal), -p.Offset, difference([3]int64{}, p.normal), -p.offset}
}

// Distance returns, approximately, how far in front of the plane a place is.
func (p *Plane) Distance(at r3.Vec) float64 {
	return p.Normal.X*at.X + p.Normal.Y*at.Y + p.Normal.Z*at.Z + p.Offset
}

// Side returns +1 if the point is in front of the plane, -1 if it is behind,
// and 0 if it is on it.
func (p *Plane) Side(point *Point) int {
	switch distance := p.Distance(point.At); {
	case distance > doubt:
		return 1
	case distance < -doubt:
		return -1
	}
	return dot(point.scaled, p.normal).plus(point.weight.times(p.offset)).sign()
}

// Point is a point with rational coordinates.
type Point struct {
	// At is its position to within rounding, however flat the angle at which
	// its planes meet.
	At r3.Vec

	scaled [3]wide // the coordinates times weight
	weight wide    // positive
}

// Meet returns the point on all three planes. There must be exactly one, and
// it must be within Reach.
func Meet(p, q, r *Plane) (point Point) {
	along := cross(q.normal, r.normal)
	var moment [3]wide
	for i := range moment {
		moment[i] = minor(q.offset, r.normal[i], r.offset, q.normal[i])
	}
	point.weight = dot(along, p.normal)
	for i := range point.scaled {
		j, k := (i+1)%3, (i+2)%3
		point.scaled[i] = moment[k].times(p.normal[j]).minus(moment[j].times(p.normal[k])).minus(along[i].times(p.offset))
	}
	if point.weight.sign() < 0 {
		point.weight = point.weight.negated()
		for i, x := range point.scaled {
			point.scaled[i] = x.negated()
		}
	}
	w := point.weight.float()
	point.At = r3.Vec{X: point.scaled[0].float() / w, Y: point.scaled[1].float() / w, Z: point.scaled[2].float() / w}
	return point
}

// Compare orders points by x, then y, then z, and so along any line.
func Compare(a, b *Point) int {
	for i, gap := range [3]float64{a.At.X - b.At.X, a.At.Y - b.At.Y, a.At.Z - b.At.Z} {
		if math.Abs(gap) > doubt {
			return cmp.Compare(gap, 0)
		}
		aHigh, aLow := a.scaled[i].timesPositive(b.weight)
		bHigh, bLow := b.scaled[i].timesPositive(a.weight)
		if aHigh != bHigh {
			return aHigh.minus(bHigh).sign()
		}
		if aLow != bLow {
			return cmp.Or(cmp.Compare(aLow.hi, bLow.hi), cmp.Compare(aLow.lo, bLow.lo))
		}
	}
	return 0
}

func snap(v r3.Vec) [3]int64 {
	return [3]int64{int64(math.Round(v.X * unit)), int64(math.Round(v.Y * unit)), int64(math.Round(v.Z * unit))}
}

func floats(v [3]int64) r3.Vec { return r3.Vec{X: float64(v[0]), Y: float64(v[1]), Z: float64(v[2])} }

func difference(a, b [3]int64) [3]int64 { return [3]int64{a[0] - b[0], a[1] - b[1], a[2] - b[2]} }
