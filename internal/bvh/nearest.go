package bvh

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// Nearest returns the distance from p to the surface, which is infinite if the
// mesh is empty.
func (t *Tree) Nearest(p r3.Vec) float64 {
	if len(t.nodes) == 0 {
		return math.Inf(1)
	}
	return math.Sqrt(t.nearest(&t.nodes[0], p, math.Inf(1)))
}

// nearest returns the squared distance from p to what n holds, or best if that is less.
func (t *Tree) nearest(n *node, p r3.Vec, best float64) float64 {
	if n.count > 0 {
		for _, f := range t.leaf(n) {
			best = min(best, squaredHeight(p, &f.corners))
			for i, corner := range f.corners {
				best = min(best, squaredSegmentGap(corner, f.corners[(i+1)%3], p, p))
			}
		}
		return best
	}
	near, far := &t.nodes[n.first], &t.nodes[n.first+1]
	toNear, toFar := outside(r3.Sub(p, near.box.centre), near.box.half), outside(r3.Sub(p, far.box.centre), far.box.half)
	if toFar < toNear {
		near, far, toNear, toFar = far, near, toFar, toNear
	}
	if toNear < best {
		best = t.nearest(near, p, best)
	}
	if toFar < best {
		best = t.nearest(far, p, best)
	}
	return best
}
