// Package overlap finds the solid that a slicer makes of closed meshes, which
// may overlap each other, cross themselves, or be meant as holes.
//
// Each triangle is cut along the lines where others meet it, so that nothing
// changes across any one piece. A ray from the piece then counts how many times
// each mesh winds round the space before it and the space behind. The piece is
// part of the solid's surface if just one of the two is filled.
//
// A mesh that crosses nothing has a winding number of 0 before every piece, and
// of 1 behind it. Any other pair of numbers is a crossing.
package overlap

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/bvh"
	"github.com/foxfire-games/foxfire/internal/print/csg"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/verdict"
)

const (
	// precision is two steps of a 32-bit float, as a share of a coordinate.
	precision = 0x1p-22
	// The work allowed, in tests of a triangle or a cut. A smooth mesh takes
	// about 30 for each triangle.
	baseWork, workEach = 30_000_000, 500
)

// ErrTangled is the error for meshes that would take too long.
var ErrTangled = errors.New("too many faces lie close together")

// A Solid is what some volumes come to.
type Solid struct {
	// Crossing counts the triangles that pass through their own mesh, or lie inside it.
	Crossing mesh.Faults
	// Plain says that the solid's surface is just that of the volumes.
	Plain bool

	joined *mesh.Mesh
	// changed has what is left of each triangle that is not kept as it is.
	changed map[int][]csg.Patch
}

// Resolve unites the volumes, and cuts away the negative ones. Each must be watertight.
func Resolve(ctx context.Context, volumes ...mesh.Volume) (*Solid, error) {
	a := newArrangement(volumes)
	s := &Solid{joined: a.Mesh, changed: map[int][]csg.Patch{}}
	for i := range a.Triangles {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		a.allowance += workEach
		if s.sort(a, i); a.allowance < 0 {
			return nil, ErrTangled
		}
	}
	s.Plain = len(s.changed) == 0
	return s, nil
}

// sort decides what becomes of triangle i.
func (s *Solid) sort(a *arrangement, i int) {
	corners := a.Triangle(i)
	if width(corners[:]) <= a.tolerance {
		if a.volumes[a.owner[i]].Negative {
			s.changed[i] = nil
		}
		return // it has no sides to speak of, and stitching closes it
	}
	cuts, flush := a.contacts(i)
	pieces := a.divide(nil, corners[:], a.normals[i], cuts)
	outward, inward := csg.Patch{Normal: a.normals[i]}, csg.Patch{Normal: r3.Scale(-1, a.normals[i])}
	crosses := false
	for _, piece := range pieces {
		if a.allowance < 0 {
			return
		}
		at := middle(piece)
		before, behind, first := a.windings(i, at, flush)
		// Rounding may put a sliver on the wrong side of its neighbour.
		wide := width(piece) > 8*a.tolerance
		if own := a.owner[i]; wide && !crosses && (before[own] != 0 || behind[own] != 1) {
			crosses = true
			s.Crossing.Add(at)
		}
		switch filled := a.fills(behind); {
		case !first, filled == a.fills(before):
		case filled:
			outward.Polygons = append(outward.Polygons, piece)
		default:
			piece = slices.Clone(piece)
			slices.Reverse(piece)
			inward.Polygons = append(inward.Polygons, piece)
		}
	}
	if len(outward.Polygons) < len(pieces) {
		s.changed[i] = []csg.Patch{outward, inward}
	}
}

func (s *Solid) patches() []csg.Patch {
	var patches []csg.Patch
	for i := range s.joined.Triangles {
		if left, changed := s.changed[i]; changed {
			patches = append(patches, left...)
		} else if !s.joined.IsDegenerate(i) {
			corners := s.joined.Triangle(i)
			patches = append(patches, csg.Patch{Normal: r3.Unit(s.joined.AreaVector(i)), Polygons: [][]r3.Vec{corners[:]}})
		}
	}
	return patches
}

// Volume counts each place once.
func (s *Solid) Volume() float64 {
	apex, volume := s.joined.Bounds().Center(), 0.0
	for _, patch := range s.patches() {
		for _, polygon := range patch.Polygons {
			volume += r3.Dot(areaVector(polygon), r3.Sub(polygon[0], apex)) / 3
		}
	}
	return volume
}

// Mesh returns the solid's surface, which has no triangles if all was cut away.
func (s *Solid) Mesh(ctx context.Context) (*mesh.Mesh, error) {
	if s.Plain {
		return s.joined, nil
	}
	return csg.Stitch(ctx, s.patches())
}

// CheckCrossing names the check that [Solid.Check] returns.
const CheckCrossing = "crossing-faces"

// Check passes if no mesh crosses itself.
func (s *Solid) Check() verdict.Check {
	detail := "no face passes through another"
	if s.Crossing.Count > 0 {
		detail = fmt.Sprintf("%d of the triangles cross the surface or lie inside it, first at %s", s.Crossing.Count, mesh.Place(s.Crossing.First))
	}
	return verdict.AtMost(CheckCrossing, float64(s.Crossing.Count), 0, "triangles", detail)
}

// An arrangement is the triangles of all the volumes together.
type arrangement struct {
	*mesh.Mesh
	volumes []mesh.Volume
	// owner is each triangle's volume.
	owner   []int32
	normals []r3.Vec
	tree    *bvh.Tree
	// tolerance is the distance within which things touch.
	tolerance float64
	allowance int
}

func newArrangement(volumes []mesh.Volume) *arrangement {
	a := &arrangement{volumes: volumes, allowance: baseWork}
	var meshes []*mesh.Mesh
	for i, v := range volumes {
		meshes, a.owner = append(meshes, v.Mesh), append(a.owner, slices.Repeat([]int32{int32(i)}, len(v.Mesh.Triangles))...)
	}
	a.Mesh = mesh.Join(meshes...)
	a.tree, a.normals = bvh.New(a.Mesh), make([]r3.Vec, len(a.Triangles))
	for i := range a.normals {
		if !a.IsDegenerate(i) {
			a.normals[i] = r3.Unit(a.AreaVector(i))
		}
	}
	box := a.Bounds()
	a.tolerance = precision * max(-box.Min.X, -box.Min.Y, -box.Min.Z, box.Max.X, box.Max.Y, box.Max.Z)
	return a
}
