package exact

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"
)

// Hull returns the convex hull of the points, once they are snapped to the
// grid, as triangles that are anticlockwise from outside. It returns none if
// the points lie in one plane.
func Hull(points []r3.Vec) [][3]int {
	h := hull{points: make([][3]int64, len(points))}
	for i, p := range points {
		h.points[i] = snap(p)
	}
	if !h.start() {
		return nil
	}
	// In a shuffled order, each point replaces only a few triangles.
	for _, p := range rand.New(rand.NewPCG(1, 1)).Perm(len(points)) {
		h.add(p)
	}
	triangles := make([][3]int, len(h.facets))
	for i, f := range h.facets {
		triangles[i] = f.corners
	}
	return triangles
}

type hull struct {
	points [][3]int64
	facets []facet
	rim    [][2]int // scratch for add
}

type facet struct {
	rough   Plane // in floating point only, for the filter
	corners [3]int
	normal  [3]wide
}

func (h *hull) facet(a, b, c int) facet {
	normal := cross(difference(h.points[b], h.points[a]), difference(h.points[c], h.points[a]))
	direction := r3.Vec{X: normal[0].float(), Y: normal[1].float(), Z: normal[2].float()}
	direction = r3.Scale(1/math.Sqrt(r3.Norm2(direction)), direction)
	rough := Plane{Normal: direction, Offset: -r3.Dot(direction, floats(h.points[a])) / unit}
	return facet{rough, [3]int{a, b, c}, normal}
}

// sees reports whether point p, which lies at that place, is in front of f.
func (h *hull) sees(f *facet, p int, at r3.Vec) bool {
	if distance := f.rough.Distance(at); math.Abs(distance) > doubt {
		return distance > 0
	}
	return dot(f.normal, difference(h.points[p], h.points[f.corners[0]])).sign() > 0
}

func (h *hull) place(p int) r3.Vec { return r3.Scale(1.0/unit, floats(h.points[p])) }

// start makes a first tetrahedron, if there is one.
func (h *hull) start() bool {
	b := slices.IndexFunc(h.points, func(p [3]int64) bool { return p != h.points[0] })
	for c := b + 1; b > 0 && c < len(h.points); c++ {
		front, back := h.facet(0, b, c), h.facet(0, c, b)
		if front.normal == [3]wide{} {
			continue
		}
		h.facets = []facet{front, back}
		for d := c + 1; d < len(h.points) && len(h.facets) == 2; d++ {
			h.add(d)
		}
		break
	}
	return len(h.facets) == 4
}

// add replaces the facets that see p by a cone from their rim to p.
func (h *hull) add(p int) {
	h.rim = h.rim[:0]
	at := h.place(p)
	for i := range slices.Backward(h.facets) {
		f := &h.facets[i]
		if f.rough.Distance(at) < -doubt || !h.sees(f, p, at) {
			continue
		}
		for k, a := range f.corners {
			b := f.corners[(k+1)%3]
			if shared := slices.Index(h.rim, [2]int{b, a}); shared >= 0 {
				h.rim = slices.Delete(h.rim, shared, shared+1)
			} else {
				h.rim = append(h.rim, [2]int{a, b})
			}
		}
		*f = h.facets[len(h.facets)-1]
		h.facets = h.facets[:len(h.facets)-1]
	}
	for _, edge := range h.rim {
		h.facets = append(h.facets, h.facet(edge[0], edge[1], p))
	}
}
