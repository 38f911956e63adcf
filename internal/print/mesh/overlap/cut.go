package overlap

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// A segment is a stretch of a line along which two triangles meet.
type segment [2]r3.Vec

// A plane has a unit normal.
type plane struct{ normal, through r3.Vec }

// upright returns the plane that holds a segment and is square to a face.
// Its front is on the segment's left.
func (s segment) upright(face r3.Vec) plane {
	return plane{r3.Unit(r3.Cross(face, r3.Sub(s[1], s[0]))), s[0]}
}

// height is 0 for a point within the tolerance of the plane.
func (a *arrangement) height(p r3.Vec, over plane) float64 {
	if h := r3.Dot(r3.Sub(p, over.through), over.normal); math.Abs(h) > a.tolerance {
		return h
	}
	return 0
}

func (a *arrangement) heights(t r3.Triangle, over plane) [3]float64 {
	return [3]float64{a.height(t[0], over), a.height(t[1], over), a.height(t[2], over)}
}

// between returns the point at height 0 between two at opposite heights.
func between(p, q r3.Vec, hp, hq float64) r3.Vec {
	return r3.Add(p, r3.Scale(hp/(hp-hq), r3.Sub(q, p)))
}

// contacts returns where other triangles meet the inside of triangle i, and
// those that lie flush with it, itself included.
func (a *arrangement) contacts(i int) (cuts []segment, flush []int) {
	own, normal := a.Triangle(i), a.normals[i]
	var sides [3]plane
	for k := range sides {
		sides[k] = segment{own[k], own[(k+1)%3]}.upright(normal)
	}
	add := func(s segment) {
		for _, side := range sides {
			var inside bool
			if s, inside = a.clip(s, side); !inside {
				return
			}
		}
		cuts = append(cuts, s)
	}
	for j := range a.tree.Near(i, a.tolerance) {
		a.allowance--
		other := a.Triangle(j)
		h := a.heights(other, plane{normal, own[0]})
		// A small triangle's plane is too rough to judge a large one by, so both are tried.
		if h == [3]float64{} || a.normals[j] != (r3.Vec{}) && a.heights(own, plane{a.normals[j], other[0]}) == [3]float64{} {
			flush = append(flush, j)
			for k := range other {
				add(segment{other[k], other[(k+1)%3]})
			}
			continue
		}
		ends := make([]r3.Vec, 0, 2)
		for k, p := range other {
			if next := (k + 1) % 3; h[k] == 0 {
				ends = append(ends, p)
			} else if h[k]*h[next] < 0 {
				ends = append(ends, between(p, other[next], h[k], h[next]))
			}
		}
		if len(ends) == 2 {
			add(segment(ends))
		}
	}
	return cuts, flush
}

// clip returns the part of a segment in front of a plane, if there is one.
func (a *arrangement) clip(s segment, by plane) (segment, bool) {
	switch h0, h1 := a.height(s[0], by), a.height(s[1], by); {
	case h0 <= 0 && h1 <= 0:
		return s, false
	case h0 < 0:
		s[0] = between(s[0], s[1], h0, h1)
	case h1 < 0:
		s[1] = between(s[0], s[1], h0, h1)
	}
	return s, r3.Norm2(r3.Sub(s[1], s[0])) > a.tolerance*a.tolerance
}

// divide appends the pieces of a convex polygon that no cut runs through.
func (a *arrangement) divide(pieces [][]r3.Vec, polygon []r3.Vec, normal r3.Vec, cuts []segment) [][]r3.Vec {
	if a.allowance -= len(cuts); len(cuts) == 0 || a.allowance < 0 {
		return append(pieces, polygon)
	}
	chosen := len(cuts) / 2
	knife := cuts[chosen].upright(normal)
	for _, side := range []plane{knife, {r3.Scale(-1, knife.normal), knife.through}} {
		part := a.front(polygon, side)
		if part == nil {
			continue
		}
		var left []segment
		for k, cut := range cuts {
			if cut, ok := a.clip(cut, side); ok && k != chosen {
				left = append(left, cut)
			}
		}
		pieces = a.divide(pieces, part, normal, left)
	}
	return pieces
}

// front returns the part of a convex polygon in front of a plane, or nil.
func (a *arrangement) front(polygon []r3.Vec, of plane) []r3.Vec {
	var part []r3.Vec
	reaches := false
	for k, p := range polygon {
		q := polygon[(k+1)%len(polygon)]
		hp, hq := a.height(p, of), a.height(q, of)
		if reaches = reaches || hp > 0; hp >= 0 {
			part = append(part, p)
		}
		if hp*hq < 0 {
			part = append(part, between(p, q, hp, hq))
		}
	}
	if !reaches {
		return nil
	}
	return part
}

func areaVector(polygon []r3.Vec) (sum r3.Vec) {
	for k := 2; k < len(polygon); k++ {
		sum = r3.Add(sum, r3.Cross(r3.Sub(polygon[k-1], polygon[0]), r3.Sub(polygon[k], polygon[0])))
	}
	return r3.Scale(0.5, sum)
}

// width is the diameter of the circle within a triangle, and about that for any convex polygon.
func width(polygon []r3.Vec) float64 {
	perimeter := math.SmallestNonzeroFloat64
	for k, p := range polygon {
		perimeter += math.Sqrt(r3.Norm2(r3.Sub(polygon[(k+1)%len(polygon)], p)))
	}
	return 4 * math.Sqrt(r3.Norm2(areaVector(polygon))) / perimeter
}

func middle(polygon []r3.Vec) (sum r3.Vec) {
	for _, p := range polygon {
		sum = r3.Add(sum, p)
	}
	return r3.Scale(1/float64(len(polygon)), sum)
}
