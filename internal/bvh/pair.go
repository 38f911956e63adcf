package bvh

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/mesh"
)

// Cast places moving in t's frame by a rigid pose, and carries it along move
// without turning. It returns the share of the move, from 0 to 1, at which the
// surfaces first touch, or false if they never do. With a zero move it tells
// whether they touch where they stand.
func (t *Tree) Cast(moving *Tree, pose mesh.Transform, move r3.Vec) (float64, bool) {
	const never = 2
	p := newPair(t, moving, pose, move)
	p.best = never
	p.boxes = func(a, b *box) float64 {
		if from, ok := p.boxesMeet(a, b, 0, min(1, p.best)); ok {
			return from
		}
		return never
	}
	p.triangles = func(a, b *r3.Triangle) float64 {
		if from, ok := meet(a, b, move); ok {
			return from
		}
		return never
	}
	p.search()
	return p.best, p.best < never
}

// Gap places and carries moving as [Tree.Cast] does, and returns the least
// distance between the surfaces on the way, or limit if that is less.
func (t *Tree) Gap(moving *Tree, pose mesh.Transform, move r3.Vec, limit float64) float64 {
	p := newPair(t, moving, pose, move)
	p.best = limit
	p.boxes = p.boxGap
	p.triangles = func(a, b *r3.Triangle) float64 { return sweptGap(a, b, move, p.best) }
	p.search()
	return p.best
}

// A pair is a branch-and-bound search for the least of some figure over all
// pairs of a fixed triangle and a moving one.
type pair struct {
	fixed, moving *Tree
	// there takes the moving tree's frame to the fixed one's, and back returns.
	there, back    turn
	shift          r3.Vec
	move, moveBack r3.Vec // in the fixed and the moving frame

	// boxes is a lower bound on triangles for all that two boxes hold.
	boxes     func(fixed, moving *box) float64
	triangles func(fixed, moving *r3.Triangle) float64
	best      float64
}

func newPair(fixed, moving *Tree, pose mesh.Transform, move r3.Vec) *pair {
	p := &pair{fixed: fixed, moving: moving, move: move, shift: r3.Vec{X: pose[0][3], Y: pose[1][3], Z: pose[2][3]}}
	for i := range 3 {
		p.there.setRow(i, r3.Vec{X: pose[i][0], Y: pose[i][1], Z: pose[i][2]})
		p.back.setRow(i, r3.Vec{X: pose[0][i], Y: pose[1][i], Z: pose[2][i]})
	}
	p.moveBack = p.back.apply(move)
	return p
}

func (p *pair) search() {
	if len(p.fixed.nodes) == 0 || len(p.moving.nodes) == 0 {
		return
	}
	if a, b := &p.fixed.nodes[0], &p.moving.nodes[0]; p.boxes(&a.box, &b.box) < p.best {
		p.visit(a, b)
	}
}

func (p *pair) visit(a, b *node) {
	if a.count > 0 && b.count > 0 {
		p.leaves(a, b)
		return
	}
	near, far := [2]*node{a, b}, [2]*node{a, b}
	if b.count > 0 || a.count == 0 && r3.Norm2(a.box.half) > r3.Norm2(b.box.half) {
		near[0], far[0] = &p.fixed.nodes[a.first], &p.fixed.nodes[a.first+1]
	} else {
		near[1], far[1] = &p.moving.nodes[b.first], &p.moving.nodes[b.first+1]
	}
	toNear, toFar := p.boxes(&near[0].box, &near[1].box), p.boxes(&far[0].box, &far[1].box)
	if toFar < toNear {
		near, far, toNear, toFar = far, near, toFar, toNear
	}
	if toNear < p.best {
		p.visit(near[0], near[1])
	}
	if toFar < p.best {
		p.visit(far[0], far[1])
	}
}

func (p *pair) leaves(a, b *node) {
	fixed := p.fixed.leaf(a)
	for _, f := range p.moving.leaf(b) {
		for i, corner := range f.corners {
			f.corners[i] = r3.Add(p.there.apply(corner), p.shift)
		}
		for i := range fixed {
			p.best = min(p.best, p.triangles(&fixed[i].corners, &f.corners))
		}
	}
}

// boxesMeet returns the first time, up to end, at which two boxes may come
// within reach of each other. It looks along the six axes of the boxes only.
func (p *pair) boxesMeet(a, b *box, reach, end float64) (float64, bool) {
	offset := r3.Sub(a.centre, r3.Add(p.there.apply(b.centre), p.shift))
	slack := r3.Vec{X: reach, Y: reach, Z: reach}
	s := span{0, end}
	ok := s.clipBox(offset, r3.Add(r3.Add(a.half, slack), p.there.extent(b.half)), p.move) &&
		s.clipBox(p.back.apply(offset), r3.Add(r3.Add(b.half, slack), p.back.extent(a.half)), p.moveBack)
	return s.from, ok
}

// boxGap is a lower bound on the distance between two boxes during the move.
func (p *pair) boxGap(a, b *box) float64 {
	if p.move != (r3.Vec{}) {
		if _, ok := p.boxesMeet(a, b, p.best, 1); !ok {
			return math.Inf(1)
		}
	}
	midway := r3.Add(r3.Add(p.there.apply(b.centre), p.shift), r3.Scale(0.5, p.move))
	offset := r3.Sub(a.centre, midway)
	inFixed := outside(offset, r3.Add(r3.Add(a.half, p.there.extent(b.half)), r3.Scale(0.5, abs(p.move))))
	inMoving := outside(p.back.apply(offset), r3.Add(r3.Add(b.half, p.back.extent(a.half)), r3.Scale(0.5, abs(p.moveBack))))
	return math.Sqrt(max(inFixed, inMoving))
}

// outside is the squared distance from p to a box centred on the origin.
func outside(p, half r3.Vec) float64 {
	d := r3.Sub(abs(p), half)
	return r3.Norm2(r3.Vec{X: max(d.X, 0), Y: max(d.Y, 0), Z: max(d.Z, 0)})
}

func abs(v r3.Vec) r3.Vec { return r3.Vec{X: math.Abs(v.X), Y: math.Abs(v.Y), Z: math.Abs(v.Z)} }

// A turn is a rotation matrix, with the absolute values of its entries.
type turn struct{ rows, sizes [3]r3.Vec }

func (t *turn) setRow(i int, row r3.Vec) { t.rows[i], t.sizes[i] = row, abs(row) }

func (t *turn) apply(v r3.Vec) r3.Vec {
	return r3.Vec{X: r3.Dot(t.rows[0], v), Y: r3.Dot(t.rows[1], v), Z: r3.Dot(t.rows[2], v)}
}

// extent is the half-size of the upright box around a turned one.
func (t *turn) extent(half r3.Vec) r3.Vec {
	return r3.Vec{X: r3.Dot(t.sizes[0], half), Y: r3.Dot(t.sizes[1], half), Z: r3.Dot(t.sizes[2], half)}
}
