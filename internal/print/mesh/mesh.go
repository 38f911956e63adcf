// Package mesh holds triangle meshes and checks that they bound a solid.
//
// A [Mesh] is in millimetres, with z up. File formats, printability and
// pictures each have a package of their own below this one.
package mesh

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// A Mesh is a surface of triangles. Meshes are shared freely, so nothing
// changes one after it is built.
type Mesh struct {
	Vertices []r3.Vec
	// Triangles index Vertices, counter-clockwise as seen from outside.
	Triangles [][3]int32
}

// A Volume is one of the meshes of which a slicer makes an object.
type Volume struct {
	Mesh *Mesh
	// Negative says that it is cut out of the others.
	Negative bool
}

// Triangle returns the corners of triangle i.
func (m *Mesh) Triangle(i int) r3.Triangle {
	t := m.Triangles[i]
	return r3.Triangle{m.Vertices[t[0]], m.Vertices[t[1]], m.Vertices[t[2]]}
}

// AreaVector returns the outward normal of triangle i, as long as its area.
func (m *Mesh) AreaVector(i int) r3.Vec {
	t := m.Triangle(i)
	return r3.Scale(0.5, r3.Cross(r3.Sub(t[1], t[0]), r3.Sub(t[2], t[0])))
}

// Area returns the area of the surface.
func (m *Mesh) Area() float64 {
	area := 0.0
	for i := range m.Triangles {
		area += r3.Norm(m.AreaVector(i))
	}
	return area
}

// Volume returns the volume enclosed, which is negative if the mesh is inside
// out and means little unless it is watertight.
func (m *Mesh) Volume() float64 {
	// An apex near the mesh keeps the digits of one far from the origin.
	apex, volume := m.Bounds().Center(), 0.0
	for i := range m.Triangles {
		volume += m.coneVolume(i, apex)
	}
	return volume
}

// Centroid returns the centre of gravity of the enclosed solid.
func (m *Mesh) Centroid() r3.Vec {
	apex := m.Bounds().Center()
	var moment r3.Vec
	volume := 0.0
	for i := range m.Triangles {
		cone := m.coneVolume(i, apex)
		moment = r3.Add(moment, r3.Scale(0.75*cone, r3.Sub(m.Triangle(i).Centroid(), apex)))
		volume += cone
	}
	if volume == 0 {
		return apex
	}
	return r3.Add(apex, r3.Scale(1/volume, moment))
}

// coneVolume is the signed volume between triangle i and a point.
func (m *Mesh) coneVolume(i int, apex r3.Vec) float64 {
	return r3.Dot(m.AreaVector(i), r3.Sub(m.Vertices[m.Triangles[i][0]], apex)) / 3
}

// Bounds returns the smallest box around the triangles, or the zero box if
// there are none.
func (m *Mesh) Bounds() r3.Box {
	if len(m.Triangles) == 0 {
		return r3.Box{}
	}
	box := NoBounds()
	for _, t := range m.Triangles {
		for _, v := range t {
			box = Extend(box, m.Vertices[v])
		}
	}
	return box
}

// NoBounds returns the box around no points, ready for [Extend].
func NoBounds() r3.Box {
	inf := math.Inf(1)
	return r3.Box{Min: r3.Vec{X: inf, Y: inf, Z: inf}, Max: r3.Vec{X: -inf, Y: -inf, Z: -inf}}
}

// Extend returns the box grown to hold p.
func Extend(box r3.Box, p r3.Vec) r3.Box { return Around(box, r3.Box{Min: p, Max: p}) }

// Around returns the box that holds both. Unlike [r3.Box.Union], it counts a flat one.
func Around(a, b r3.Box) r3.Box {
	return r3.Box{
		Min: r3.Vec{X: min(a.Min.X, b.Min.X), Y: min(a.Min.Y, b.Min.Y), Z: min(a.Min.Z, b.Min.Z)},
		Max: r3.Vec{X: max(a.Max.X, b.Max.X), Y: max(a.Max.Y, b.Max.Y), Z: max(a.Max.Z, b.Max.Z)},
	}
}

// Join returns the meshes as one. It is no union: they keep their own vertices.
func Join(meshes ...*Mesh) *Mesh {
	joined := &Mesh{}
	for _, m := range meshes {
		first := int32(len(joined.Vertices))
		joined.Vertices = append(joined.Vertices, m.Vertices...)
		for _, t := range m.Triangles {
			joined.Triangles = append(joined.Triangles, [3]int32{first + t[0], first + t[1], first + t[2]})
		}
	}
	return joined
}

// Subset returns some of the mesh's triangles, with only the vertices that they use.
func (m *Mesh) Subset(triangles [][3]int32) *Mesh {
	subset, renamed := &Mesh{Triangles: make([][3]int32, len(triangles))}, map[int32]int32{}
	for i, t := range triangles {
		for corner, v := range t {
			if _, known := renamed[v]; !known {
				renamed[v], subset.Vertices = int32(len(subset.Vertices)), append(subset.Vertices, m.Vertices[v])
			}
			subset.Triangles[i][corner] = renamed[v]
		}
	}
	return subset
}

// A Welder builds a mesh from loose triangles. It joins corners only where
// they are exactly equal, since any tolerance would break a sound mesh whose
// vertices lie closer than that. The zero value is ready to use.
type Welder struct {
	mesh  Mesh
	index map[r3.Vec]int32
}

// Add adds a triangle.
func (w *Welder) Add(corners r3.Triangle) {
	if w.index == nil {
		w.index = map[r3.Vec]int32{}
	}
	var t [3]int32
	for i, p := range corners {
		v, known := w.index[p]
		if !known {
			v = int32(len(w.mesh.Vertices))
			w.index[p] = v
			w.mesh.Vertices = append(w.mesh.Vertices, p)
		}
		t[i] = v
	}
	w.mesh.Triangles = append(w.mesh.Triangles, t)
}

// Mesh returns the triangles added so far.
func (w *Welder) Mesh() *Mesh {
	return &Mesh{Vertices: w.mesh.Vertices, Triangles: w.mesh.Triangles}
}
