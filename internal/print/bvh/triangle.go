package bvh

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// meet returns the share of a move at which triangle b first touches a.
//
// Two triangles are apart exactly when their shadows are apart on one of these
// axes: a normal, the cross product of an edge of each or, for triangles in one
// plane, the normal of an edge within it. Each axis allows one span of time.
func meet(a, b *r3.Triangle, move r3.Vec) (float64, bool) {
	s := span{0, 1}
	overlapOn := func(axis r3.Vec) bool {
		lowA, highA := shadow(a, axis, a[0])
		lowB, highB := shadow(b, axis, a[0])
		// Between parallel edges the axis is all rounding, and so is any gap
		// that it shows; the slack is for that.
		const slack = 1e-12
		return s.clip(lowA-highB-slack, highA-lowB+slack, r3.Dot(axis, move))
	}
	edgesA, edgesB := edges(a), edges(b)
	normalA, normalB := r3.Cross(edgesA[0], edgesA[1]), r3.Cross(edgesB[0], edgesB[1])
	if !overlapOn(normalA) || !overlapOn(normalB) {
		return 0, false
	}
	for i := range 3 {
		for j := range 3 {
			if !overlapOn(r3.Cross(edgesA[i], edgesB[j])) {
				return 0, false
			}
		}
		if !overlapOn(r3.Cross(normalA, edgesA[i])) || !overlapOn(r3.Cross(normalB, edgesB[i])) {
			return 0, false
		}
	}
	return s.from, true
}

func edges(t *r3.Triangle) [3]r3.Vec {
	return [3]r3.Vec{r3.Sub(t[1], t[0]), r3.Sub(t[2], t[1]), r3.Sub(t[0], t[2])}
}

// shadow is the stretch of an axis through origin that a triangle covers.
func shadow(t *r3.Triangle, axis, origin r3.Vec) (low, high float64) {
	low, high = r3.Dot(axis, r3.Sub(t[0], origin)), r3.Dot(axis, r3.Sub(t[1], origin))
	if low > high {
		low, high = high, low
	}
	switch third := r3.Dot(axis, r3.Sub(t[2], origin)); {
	case third < low:
		low = third
	case third > high:
		high = third
	}
	return low, high
}

// sweptGap returns the least distance between a and b as b makes a move, or
// limit if that is less.
func sweptGap(a, b *r3.Triangle, move r3.Vec, limit float64) float64 {
	if fartherThan(a, b, move, limit) {
		return limit
	}
	if _, touch := meet(a, b, move); touch {
		return 0
	}
	least := squaredGap(a, b)
	if move != (r3.Vec{}) {
		// The moving triangle sweeps a prism, which a is outside of.
		end := r3.Triangle{r3.Add(b[0], move), r3.Add(b[1], move), r3.Add(b[2], move)}
		least = min(least, squaredGap(a, &end))
		for i := range 3 {
			next := (i + 1) % 3
			least = min(least, squaredGap(a, &r3.Triangle{b[i], b[next], end[i]}), squaredGap(a, &r3.Triangle{end[i], end[next], b[next]}))
		}
	}
	return min(limit, math.Sqrt(least))
}

// fartherThan is a quick proof, from a few shadows, that two triangles stay at
// least limit apart during a move.
func fartherThan(a, b *r3.Triangle, move r3.Vec, limit float64) bool {
	s := span{0, 1}
	apartOn := func(axis r3.Vec) bool {
		// A hair off the reach settles the many exact ties between parallel faces.
		reach := (limit - 1e-9) * math.Sqrt(r3.Norm2(axis))
		lowA, highA := shadow(a, axis, a[0])
		lowB, highB := shadow(b, axis, a[0])
		return reach > 0 && !s.clip(lowA-highB-reach, highA-lowB+reach, r3.Dot(axis, move))
	}
	edgesA, edgesB := edges(a), edges(b)
	normalA, normalB := r3.Cross(edgesA[0], edgesA[1]), r3.Cross(edgesB[0], edgesB[1])
	if apartOn(normalA) || apartOn(normalB) {
		return true
	}
	for i := range 3 {
		if apartOn(r3.Cross(normalA, edgesA[i])) || apartOn(r3.Cross(normalB, edgesB[i])) ||
			apartOn(r3.Cross(move, edgesA[i])) || apartOn(r3.Cross(move, edgesB[i])) {
			return true
		}
	}
	return false
}

// squaredGap is the squared distance between triangles that do not touch. It
// lies between two edges, or between a corner and the face below it.
func squaredGap(a, b *r3.Triangle) float64 {
	least := math.Inf(1)
	for i := range 3 {
		least = min(least, squaredHeight(a[i], b), squaredHeight(b[i], a))
		for j := range 3 {
			least = min(least, squaredSegmentGap(a[i], a[(i+1)%3], b[j], b[(j+1)%3]))
		}
	}
	return least
}

// squaredHeight is the squared distance from p straight down to a triangle, or
// infinity if p is not over it.
func squaredHeight(p r3.Vec, t *r3.Triangle) float64 {
	sides := edges(t)
	normal := r3.Cross(sides[0], sides[1])
	for i, side := range sides {
		if r3.Dot(r3.Cross(side, r3.Sub(p, t[i])), normal) <= 0 {
			return math.Inf(1)
		}
	}
	height := r3.Dot(r3.Sub(p, t[0]), normal)
	return height * height / r3.Norm2(normal)
}

// squaredSegmentGap is the squared distance between segments pq and rs.
func squaredSegmentGap(p, q, r, s r3.Vec) float64 {
	u, v, w := r3.Sub(q, p), r3.Sub(s, r), r3.Sub(p, r)
	uu, uv, vv, uw, vw := r3.Dot(u, u), r3.Dot(u, v), r3.Dot(v, v), r3.Dot(u, w), r3.Dot(v, w)
	// Start from the nearest points of the two lines, then clamp each in turn.
	onU := share(uv*vw-vv*uw, uu*vv-uv*uv)
	onV := share(uv*onU+vw, vv)
	onU = share(uv*onV-uw, uu)
	return r3.Norm2(r3.Sub(r3.Add(w, r3.Scale(onU, u)), r3.Scale(onV, v)))
}

// share is part/whole held between 0 and 1.
func share(part, whole float64) float64 {
	switch {
	case part <= 0 || whole <= 0:
		return 0
	case part >= whole:
		return 1
	default:
		return part / whole
	}
}
