package bvh

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// A Hit is where a ray meets a surface.
type Hit struct {
	// Distance is in lengths of the ray's direction.
	Distance float64
	// Triangle is an index into the mesh.
	Triangle int
	// Leaving is true if the ray met the triangle from behind.
	Leaving bool
}

// Ray returns the first hit of a ray, on either side of a triangle, at a
// distance from 0 to limit. A ray through an edge hits.
func (t *Tree) Ray(origin, direction r3.Vec, limit float64) (Hit, bool) {
	r := ray{tree: t, origin: origin, direction: direction, best: Hit{Distance: limit, Triangle: -1}}
	if len(t.nodes) > 0 {
		if _, ok := r.enters(&t.nodes[0].box); ok {
			r.visit(&t.nodes[0])
		}
	}
	return r.best, r.best.Triangle >= 0
}

// Contains reports whether p is inside the closed surface. For a point on the
// surface either answer may come.
func (t *Tree) Contains(p r3.Vec) bool {
	if len(t.nodes) == 0 || outside(r3.Sub(p, t.nodes[0].box.centre), t.nodes[0].box.half) > 0 {
		return false
	}
	// A ray that grazes an edge can be misled, so three askew rays vote.
	votes := 0
	for _, direction := range [...]r3.Vec{{X: 0.137, Y: 0.291, Z: 0.947}, {X: -0.853, Y: 0.419, Z: -0.311}, {X: 0.367, Y: -0.887, Z: -0.281}} {
		if hit, ok := t.Ray(p, direction, math.Inf(1)); ok && hit.Leaving {
			votes++
		}
	}
	return votes >= 2
}

type ray struct {
	tree              *Tree
	origin, direction r3.Vec
	best              Hit
}

func (r *ray) visit(n *node) {
	if n.leaf {
		r.try(int(n.next))
		return
	}
	near, far := r.tree.children(n)
	toNear, hitsNear := r.enters(&near.box)
	toFar, hitsFar := r.enters(&far.box)
	if toFar < toNear {
		near, far, toFar, hitsNear, hitsFar = far, near, toNear, hitsFar, hitsNear
	}
	if hitsNear {
		r.visit(near)
	}
	if hitsFar && toFar <= r.best.Distance {
		r.visit(far)
	}
}

// enters returns how far along the ray a box begins.
func (r *ray) enters(b *box) (float64, bool) {
	s := span{0, r.best.Distance}
	ok := s.clipBox(r3.Sub(b.centre, r.origin), b.half, r.direction)
	return s.from, ok
}

// try is the Möller-Trumbore test, with each triangle a hair too big so that
// no ray slips between two.
func (r *ray) try(triangle int) {
	const hair = 1e-9
	f := &r.tree.faces[triangle]
	ab, ac := r3.Sub(f.corners[1], f.corners[0]), r3.Sub(f.corners[2], f.corners[0])
	p := r3.Cross(r.direction, ac)
	det := r3.Dot(ab, p)
	if det*det <= 1e-24*r3.Norm2(ab)*r3.Norm2(ac)*r3.Norm2(r.direction) {
		return
	}
	offset := r3.Sub(r.origin, f.corners[0])
	q := r3.Cross(offset, ab)
	u, v, distance := r3.Dot(offset, p)/det, r3.Dot(r.direction, q)/det, r3.Dot(ac, q)/det
	if u >= -hair && v >= -hair && u+v <= 1+hair && distance >= 0 && distance <= r.best.Distance {
		r.best = Hit{Distance: distance, Triangle: triangle, Leaving: det < 0}
	}
}
