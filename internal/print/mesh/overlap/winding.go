package overlap

import (
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"
)

// A winding says how many times each volume winds round a place.
type winding map[int32]int

// fills follows the slicers: a mesh holds whatever it winds round at all.
func (a *arrangement) fills(w winding) (filled bool) {
	for volume, turns := range w {
		if turns != 0 && a.volumes[volume].Negative {
			return false
		}
		filled = filled || turns != 0
	}
	return filled
}

// leans turn a ray off a face's normal, in directions that no part is drawn along.
var leans = [...]r3.Vec{{X: 0.137, Y: 0.291, Z: 0.447}, {X: -0.453, Y: 0.219, Z: -0.311}, {X: 0.367, Y: -0.487, Z: -0.181}}

// windings looks to both sides of a point in triangle i. Of the flush
// triangles that hold the point, only the first may stand for them.
func (a *arrangement) windings(i int, at r3.Vec, flush []int) (before, behind winding, first bool) {
	for _, lean := range leans {
		var sure bool
		if before, sure = a.cast(at, r3.Add(a.normals[i], lean), flush); sure {
			break
		}
	}
	behind, first = maps.Clone(before), true
	behind[a.owner[i]]++
	a.allowance -= len(flush)
	for _, j := range flush {
		if _, depth, sign := pierce(a.Triangle(j), at, a.normals[i]); j != i && depth > 0 {
			behind[a.owner[j]] += sign
			first = first && i < j
		}
	}
	return before, behind, first
}

// cast counts the triangles that a ray leaves by, less those that it enters by.
// It is not sure if the ray grazes an edge.
func (a *arrangement) cast(origin, direction r3.Vec, ignored []int) (w winding, sure bool) {
	w, sure = winding{}, true
	for j := range a.tree.Along(origin, direction) {
		a.allowance--
		const hair = 1e-9
		if distance, depth, sign := pierce(a.Triangle(j), origin, direction); distance > 0 && depth > -hair && !slices.Contains(ignored, j) {
			w[a.owner[j]] += sign
			sure = sure && depth > hair
		}
	}
	return w, sure
}

// pierce returns how far along a line meets a triangle's plane, and how deep
// within the triangle, as its least barycentric coordinate. sign is 1 if the
// line runs from the back to the front, and -1 otherwise.
func pierce(t r3.Triangle, origin, direction r3.Vec) (distance, depth float64, sign int) {
	ab, ac, offset := r3.Sub(t[1], t[0]), r3.Sub(t[2], t[0]), r3.Sub(origin, t[0])
	p, q := r3.Cross(direction, ac), r3.Cross(offset, ab)
	det := r3.Dot(ab, p)
	if det*det <= 1e-24*r3.Norm2(ab)*r3.Norm2(ac) {
		return 0, -1, 0
	}
	u, v := r3.Dot(offset, p)/det, r3.Dot(direction, q)/det
	return r3.Dot(ac, q) / det, min(u, v, 1-u-v), -int(math.Copysign(1, det))
}
