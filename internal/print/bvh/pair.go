package bvh

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// Cast places moving in t's frame by a rigid pose, and carries it along move
// without turning. It returns the share of the move, from 0 to 1, at which the
// surfaces first touch, or false if they never do. With a zero move it tells
// whether they touch where they stand.
func (t *Tree) Cast(moving *Tree, pose mesh.Transform, move r3.Vec) (float64, bool) {
	p := newPair(t, moving, pose, move)
	p.search(math.Inf(1))
	return p.best, p.best <= 1
}

// Gap places and carries moving as [Tree.Cast] does, and returns the least
// distance between the surfaces on the way, or limit if that is less.
func (t *Tree) Gap(moving *Tree, pose mesh.Transform, move r3.Vec, limit float64) float64 {
	p := newPair(t, moving, pose, move)
	p.wantGap = true
	p.search(limit)
	return p.best
}

// A pair is a branch-and-bound search over all pairs of a fixed triangle and a
// moving one, for the earliest touch or else the least gap.
type pair struct {
	fixed, moving *Tree
	// there takes the moving tree's frame to the fixed one's, and back returns.
	there, back    turn
	shift          r3.Vec
	move, moveBack r3.Vec // in the fixed and the moving frame

	wantGap bool
	best    float64
}

func newPair(fixed, moving *Tree, pose mesh.Transform, move r3.Vec) pair {
	p := pair{fixed: fixed, moving: moving, move: move, shift: r3.Vec{X: pose[0][3], Y: pose[1][3], Z: pose[2][3]}}
	for i := range 3 {
		p.there.setRow(i, r3.Vec{X: pose[i][0], Y: pose[i][1], Z: pose[i][2]})
		p.back.setRow(i, r3.Vec{X: pose[0][i], Y: pose[1][i], Z: pose[2][i]})
	}
	p.moveBack = p.back.apply(move)
	return p
}

func (p *pair) search(limit float64) {
	p.best = limit
	if len(p.fixed.nodes) == 0 || len(p.moving.nodes) == 0 {
		return
	}
	if a, b := &p.fixed.nodes[0], &p.moving.nodes[0]; p.bound(a, b) < p.best {
		p.visit(a, b)
	}
}

func (p *pair) visit(a, b *node) {
	if a.leaf && b.leaf {
		p.try(&p.fixed.faces[a.next].corners, p.moving.faces[b.next].corners)
		return
	}
	nearA, farA, nearB, farB := a, a, b, b
	if b.leaf || !a.leaf && r3.Norm2(a.box.half) > r3.Norm2(b.box.half) {
		nearA, farA = p.fixed.children(a)
	} else {
		nearB, farB = p.moving.children(b)
	}
	toNear, toFar := p.bound(nearA, nearB), p.bound(farA, farB)
	if toFar < toNear {
		nearA, farA, nearB, farB, toNear, toFar = farA, nearA, farB, nearB, toFar, toNear
	}
	if toNear < p.best {
		p.visit(nearA, nearB)
	}
	if toFar < p.best {
		p.visit(farA, farB)
	}
}

func (p *pair) try(fixed *r3.Triangle, moving r3.Triangle) {
	for i, corner := range moving {
		moving[i] = r3.Add(p.there.apply(corner), p.shift)
	}
	if p.wantGap {
		p.best = sweptGap(fixed, &moving, p.move, p.best)
	} else if from, touch := meet(fixed, &moving, p.move); touch {
		p.best = min(p.best, from)
	}
}

// bound returns a figure that no triangles in these two nodes can go below. It
// is infinite if they cannot improve on the best so far.
func (p *pair) bound(a, b *node) float64 {
	reach, s := 0.0, span{0, 1}
	if p.wantGap {
		reach = p.best
	} else if p.best < 1 {
		s.to = p.best
	}
	slack := r3.Vec{X: reach, Y: reach, Z: reach}

	centreB := r3.Add(p.there.apply(b.box.centre), p.shift)
	offset, sizeInFixed := r3.Sub(a.box.centre, centreB), r3.Add(a.box.half, p.there.extent(b.box.half))
	if !s.clipBox(offset, r3.Add(sizeInFixed, slack), p.move) {
		return math.Inf(1)
	}
	offsetBack, sizeInMoving := p.back.apply(offset), r3.Add(b.box.half, p.back.extent(a.box.half))
	if !s.clipBox(offsetBack, r3.Add(sizeInMoving, slack), p.moveBack) ||
		a.leaf && !s.clipFace(&p.fixed.faces[a.next], centreB, b.box.half, &p.back, p.move, reach) ||
		b.leaf && !s.clipFace(&p.moving.faces[b.next], r3.Add(b.box.centre, offsetBack), a.box.half, &p.there, r3.Scale(-1, p.moveBack), reach) {
		return math.Inf(1)
	}
	if !p.wantGap {
		return s.from
	}
	// Measure from the box that b sweeps out while it is within reach.
	midway, swing := (s.from+s.to)/2, (s.to-s.from)/2
	return math.Sqrt(max(
		outside(r3.Sub(offset, r3.Scale(midway, p.move)), r3.Add(sizeInFixed, r3.Scale(swing, abs(p.move)))),
		outside(r3.Sub(offsetBack, r3.Scale(midway, p.moveBack)), r3.Add(sizeInMoving, r3.Scale(swing, abs(p.moveBack))))))
}

// clipFace keeps the times at which a moving box is within reach of all of a
// face's slabs. The box's centre and velocity are in the face's frame, and toBox
// turns that frame into the box's.
func (s *span) clipFace(f *face, centre, half r3.Vec, toBox *turn, velocity r3.Vec, reach float64) bool {
	for i := range f.slabs {
		slab := &f.slabs[i]
		at, radius := r3.Dot(slab.axis, centre), r3.Dot(abs(toBox.apply(slab.axis)), half)+reach
		if !s.clip(slab.low-at-radius, slab.high-at+radius, r3.Dot(slab.axis, velocity)) {
			return false
		}
	}
	return true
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
