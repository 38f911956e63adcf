package csg

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/csg/exact"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// newCell returns the convex hull of the points as the region behind a set of
// planes. Whatever rounding does to those planes, they bound a closed solid.
func newCell(table planeTable, points []r3.Vec, bounds r3.Box) *region {
	planes := hullPlanes(table, points)
	// In a shuffled order, few of the planes cut off anything that another will.
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(planes), func(i, j int) { planes[i], planes[j] = planes[j], planes[i] })

	cell := &region{box: mesh.NoBounds()}
	frame := newFrame(widen(bounds, 1))
	for _, p := range planes {
		if face := trim(p, frame.section(p), planes); face != nil {
			cell.planes = append(cell.planes, p)
			cell.faces = append(cell.faces, face)
			cell.box = mesh.Around(cell.box, widen(face.box, boxSlack))
		}
	}
	return cell
}

// hullPlanes returns a plane for each flat face of the points' hull, or none if
// the hull has no thickness.
func hullPlanes(table planeTable, points []r3.Vec) (planes []*plane) {
	type facet struct {
		r3.Triangle
		normal r3.Vec
		size   float64
	}
	triangles := exact.Hull(points)
	facets := make([]*facet, len(triangles))
	for i, t := range triangles {
		f := &facet{Triangle: r3.Triangle{points[t[0]], points[t[1]], points[t[2]]}}
		f.normal = r3.Cross(r3.Sub(f.Triangle[1], f.Triangle[0]), r3.Sub(f.Triangle[2], f.Triangle[0]))
		f.size = math.Sqrt(r3.Norm2(f.normal))
		facets[i] = f
	}
	// The largest triangle of a face gives its truest normal. The rest, and
	// slivers along its edges whose normals mean nothing, lie in its plane.
	slices.SortStableFunc(facets, func(a, b *facet) int { return cmp.Compare(b.size, a.size) })
	for _, f := range facets {
		holds := func(p *plane) bool {
			return p.Distance(f.Triangle[0]) > -sameOffset && p.Distance(f.Triangle[1]) > -sameOffset &&
				p.Distance(f.Triangle[2]) > -sameOffset
		}
		if f.size == 0 || slices.ContainsFunc(planes, holds) {
			continue
		}
		if p := table.intern(r3.Scale(1/f.size, f.normal), f.Centroid()); !slices.Contains(planes, p) {
			planes = append(planes, p)
		}
	}
	if len(planes) < 4 || !slices.ContainsFunc(points, func(at r3.Vec) bool { return planes[0].Distance(at) < -4*sameOffset }) {
		return nil
	}
	return planes
}

// trim returns the part of a polygon in plane p that is behind all the other
// planes, or nil.
func trim(p *plane, corners []corner, planes []*plane) *polygon {
	var scraps, spare []corner
	for _, knife := range planes {
		if knife == p {
			continue
		}
		front, back := reaches(corners, knife)
		if !back {
			return nil
		}
		if front {
			scraps, spare = cut(p, corners, knife, scraps[:0], spare[:0])
			corners, spare = spare, corners
		}
	}
	return newPolygon(p, corners)
}

// frame is the low and high walls of a box, by axis.
type frame [3][2]exact.Plane

func newFrame(box r3.Box) (f *frame) {
	f = new(frame)
	for i, axis := range [3]r3.Vec{{X: 1}, {Y: 1}, {Z: 1}} {
		f[i] = [2]exact.Plane{exact.NewPlane(axis, box.Min), exact.NewPlane(axis, box.Max)}
	}
	return f
}

// section returns a quadrilateral in p that covers all of p within the frame.
func (f *frame) section(p *plane) []corner {
	if p.reversed {
		p = p.opposite
	}
	normal, steepest := [3]float64{p.Normal.X, p.Normal.Y, p.Normal.Z}, 0
	for i, part := range normal {
		if math.Abs(part) > math.Abs(normal[steepest]) {
			steepest = i
		}
	}
	u, v := &f[(steepest+1)%3], &f[(steepest+2)%3]
	if normal[steepest] < 0 {
		u, v = v, u
	}
	walls := [4]*exact.Plane{&v[0], &u[1], &v[1], &u[0]}
	corners := make([]corner, 4, 8)
	for i, wall := range walls {
		corners[i] = corner{&vertex{Point: exact.Meet(&p.Plane, walls[(i+3)%4], wall)}, wall}
	}
	return corners
}
