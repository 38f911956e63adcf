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
	if n.leaf {
		corners := &t.faces[n.next].corners
		best = min(best, squaredHeight(p, corners))
		for i, corner := range corners {
			best = min(best, squaredSegmentGap(corner, corners[(i+1)%3], p, p))
		}
		return best
	}
	near, far := t.children(n)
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
