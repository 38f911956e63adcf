package csg

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/csg/exact"
)

// Two input planes are the same plane if they differ by no more than this.
// Both limits are far above what a chain of rotations leaves behind.
const (
	sameNormal = 1e-8
	sameOffset = 1e-6 // mm
)

// plane is one side of a plane in a planeTable, so that faces are coplanar
// just when their pointers are equal or opposite.
type plane struct {
	exact.Plane
	opposite *plane
	reversed bool // whether this is the second of the pair
}

// planeTable holds every plane of a shape, by a hash of its direction.
type planeTable map[int][]*plane

// intern returns the plane with that unit normal through that point. Faces
// that are meant to be coplanar but were rotated into place by different routes
// would round to different planes, and leave a film over a hole or a crack in
// a joint. So the first plane to arrive stands for all that are close to it.
func (t planeTable) intern(normal, through r3.Vec) *plane {
	// Any direction serves that no part is likely to be symmetric about.
	key := int(math.Abs(r3.Dot(normal, r3.Vec{X: 0.21, Y: 0.47, Z: 0.83})) / sameNormal)
	for near := key - 1; near <= key+1; near++ {
		for _, p := range t[near] {
			if r3.Dot(p.Normal, normal) < 0 {
				p = p.opposite
			}
			if r3.Norm2(r3.Sub(p.Normal, normal)) < sameNormal*sameNormal && math.Abs(p.Distance(through)) < sameOffset {
				return p
			}
		}
	}
	p := &plane{Plane: exact.NewPlane(normal, through)}
	p.opposite = &plane{Plane: p.Flipped(), opposite: p, reversed: true}
	t[key] = append(t[key], p)
	return p
}
