package bvh

import (
	"iter"
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// Near yields every triangle that comes within reach of triangle i, itself
// included, and some that do not.
func (t *Tree) Near(i int, reach float64) iter.Seq[int] {
	f := &t.faces[i]
	return t.where(func(b *box) bool {
		for _, axis := range [...]r3.Vec{{X: 1}, {Y: 1}, {Z: 1}} {
			low, high := shadow(&f.corners, axis, b.centre)
			if radius := r3.Dot(axis, b.half) + reach; low > radius || high < -radius {
				return false
			}
		}
		for _, s := range &f.slabs {
			if at, radius := r3.Dot(s.axis, b.centre), r3.Dot(abs(s.axis), b.half)+reach; at+radius < s.low || at-radius > s.high {
				return false
			}
		}
		return true
	})
}

// Along yields every triangle that a ray meets, and some that it does not.
func (t *Tree) Along(origin, direction r3.Vec) iter.Seq[int] {
	return t.where(func(b *box) bool {
		s := span{0, math.Inf(1)}
		return s.clipBox(r3.Sub(b.centre, origin), b.half, direction)
	})
}

func (t *Tree) where(meets func(*box) bool) iter.Seq[int] {
	return func(yield func(int) bool) {
		if len(t.nodes) > 0 {
			t.descend(&t.nodes[0], meets, yield)
		}
	}
}

func (t *Tree) descend(n *node, meets func(*box) bool, yield func(int) bool) (more bool) {
	if !meets(&n.box) {
		return true
	}
	if n.leaf {
		return yield(int(n.next))
	}
	first, second := t.children(n)
	return t.descend(first, meets, yield) && t.descend(second, meets, yield)
}
