package csg

import (
	"cmp"
	"context"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/csg/exact"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// A Patch is some polygons that lie in one plane and do not overlap.
type Patch struct {
	// Normal is a unit vector, round which the polygons run anticlockwise.
	Normal   r3.Vec
	Polygons [][]r3.Vec
}

// Stitch makes a mesh like those of [Mesh] from patches that together bound a
// solid, but for rounding. A corner may lie in the middle of another's edge.
func Stitch(ctx context.Context, patches []Patch) (m *mesh.Mesh, err error) {
	for _, grain := range grains {
		s, bounds := shellOf(patches)
		grain *= max(1, reach(bounds)/grainReach)
		s.weld(2 * grain)
		s.split(grain, func(_ *face, e edge, v int32) (float64, bool) { return s.nearlyOn(e, v, grain) })
		if m, err = s.round(ctx); err == nil {
			break
		}
	}
	return m, err
}

func shellOf(patches []Patch) (s shell, bounds r3.Box) {
	var points []r3.Vec
	for _, patch := range patches {
		points = append(points, slices.Concat(patch.Polygons...)...)
	}
	order := func(a, b r3.Vec) int {
		return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y), cmp.Compare(a.Z, b.Z))
	}
	slices.SortFunc(points, order)
	points, bounds = slices.Compact(points), mesh.NoBounds()
	for _, p := range points {
		s.vertices, bounds = append(s.vertices, &vertex{Point: exact.Point{At: p}}), mesh.Extend(bounds, p)
	}
	index := func(p r3.Vec) int32 {
		i, _ := slices.BinarySearchFunc(points, p, order)
		return int32(i)
	}
	for _, patch := range patches {
		f := face{plane: &plane{Plane: exact.Plane{Normal: patch.Normal}}}
		for _, polygon := range patch.Polygons {
			from := index(polygon[len(polygon)-1])
			for _, p := range polygon {
				to := index(p)
				f.edges, from = append(f.edges, edge{from: from, to: to}), to
			}
		}
		f.cancel()
		s.faces = append(s.faces, f)
	}
	return s, bounds
}
