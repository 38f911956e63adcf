package fit

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/body"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/solid"
)

// Tolerance is 0.01 mm: how deeply two bodies may overlap and still count as
// resting on each other. It is far above a mesh's rounding and far below a printer's.
const Tolerance = body.Tolerance

// Distance returns the least distance from b to any of the others: 0 if they
// touch or overlap, and infinity if there are none.
func Distance(b Body, others ...Body) float64 { return Sweep(b, solid.Vec{}, others...) }

// Sweep carries b along move, without turning, and returns its least [Distance]
// from the obstacles on the way. The whole path is covered, not samples of it.
func Sweep(b Body, move solid.Vec, obstacles ...Body) float64 {
	// A near obstacle first lets the far ones be dismissed at a glance.
	midway := b.middle().Add(move.Scale(0.5))
	obstacles = slices.SortedFunc(slices.Values(obstacles), func(p, q Body) int {
		return cmp.Compare(p.middle().Sub(midway).Len(), q.middle().Sub(midway).Len())
	})
	least := math.Inf(1)
	for _, obstacle := range obstacles {
		pose, localMove := seenFrom(obstacle, b, move)
		least = obstacle.form().Skin().Gap(b.form().Skin(), pose, localMove, least)
		if least == 0 || nested(obstacle, obstacle.form().Core(), b, b.form().Core()) {
			return 0
		}
	}
	return least
}

// Clash reports whether b overlaps any of the others by more than [Tolerance].
// Bodies that only touch do not clash.
func Clash(b Body, others ...Body) bool {
	for _, other := range others {
		if collide(other, other.form().Core(), b, b.form().Core()) {
			return true
		}
	}
	return false
}

// Overlap returns how deeply b overlaps the worst of the others: the thickness
// to shave off the two of them, half each, before they part. It is 0 unless
// they [Clash], is good to about [Tolerance], and stops counting at 1 mm.
func Overlap(b Body, others ...Body) float64 {
	worst := 0.0
	for _, other := range others {
		if !Clash(b, other) {
			continue
		}
		tooThin, enough := Tolerance, 1.0
		for enough-tooThin > Tolerance {
			depth := (tooThin + enough) / 2
			if collide(other, body.Shave(other.form().Mesh, depth/2), b, body.Shave(b.form().Mesh, depth/2)) {
				tooThin = depth
			} else {
				enough = depth
			}
		}
		worst = max(worst, enough)
	}
	return worst
}

// Slide pushes b in a direction, without turning, and returns how far it goes
// before it would [Clash] with an obstacle: 0 if it does already, and limit, which
// may be infinite, if nothing stops it. Faces that it only rubs along do not stop it.
// The stop comes [Tolerance] late against a square face, and later against a slanted one.
func Slide(b Body, direction solid.Vec, limit float64, obstacles ...Body) float64 {
	direction = direction.Unit()
	for _, obstacle := range obstacles {
		fixed, moving := obstacle.form().Core(), b.form().Core()
		if nested(obstacle, fixed, b, moving) {
			return 0
		}
		reach := limit
		if math.IsInf(limit, 1) { // By this far the two have met, if they ever do.
			reach = b.middle().Sub(obstacle.middle()).Len() + r3.Norm(b.form().Bounds.Size()) + r3.Norm(obstacle.form().Bounds.Size())
		}
		pose, move := seenFrom(obstacle, b, direction.Scale(reach))
		if share, stopped := fixed.Tree.Cast(moving.Tree, pose, move); stopped {
			limit = reach * share
		}
	}
	return limit
}

// Ray returns how far a ray goes before it meets a body's surface, or false if
// it meets none.
func Ray(origin, direction solid.Vec, bodies ...Body) (float64, bool) {
	return trace(origin, direction.Unit(), math.Inf(1), bodies)
}

// Sees reports whether nothing comes between an eye and a point. The point may
// lie on the surface of one of the bodies.
func Sees(eye, point solid.Vec, bodies ...Body) bool {
	line := point.Sub(eye)
	_, blocked := trace(eye, line.Unit(), line.Len()-Tolerance, bodies)
	return !blocked
}

func trace(origin, direction solid.Vec, limit float64, bodies []Body) (distance float64, met bool) {
	for _, b := range bodies {
		local := b.pose().Inverse()
		if hit, ok := b.form().Skin().Ray(r3.Vec(local.Apply(origin)), r3.Vec(local.Direction(direction)), limit); ok {
			limit, distance, met = hit.Distance, hit.Distance, true
		}
	}
	return distance, met
}

// collide reports whether two bodies, shaved as given, share any point.
func collide(a Body, shavedA body.Shaving, b Body, shavedB body.Shaving) bool {
	pose, _ := seenFrom(a, b, solid.Vec{})
	_, touch := shavedA.Tree.Cast(shavedB.Tree, pose, r3.Vec{})
	return touch || nested(a, shavedA, b, shavedB)
}

// nested reports whether either shaved body has a piece that starts inside the
// other. That is the one overlap in which no surfaces need cross.
func nested(a Body, shavedA body.Shaving, b Body, shavedB body.Shaving) bool {
	toA := b.pose().Then(a.pose().Inverse())
	return shavedA.Holds(shavedB, toA) || shavedB.Holds(shavedA, toA.Inverse())
}

// seenFrom returns b's pose and move in the frame of a's mesh.
func seenFrom(a, b Body, move solid.Vec) (mesh.Transform, r3.Vec) {
	local := a.pose().Inverse()
	return body.Matrix(b.pose().Then(local)), r3.Vec(local.Direction(move))
}
