// Package meshtest makes simple meshes for tests, and asks outside programs for
// a second opinion on mesh files.
package meshtest

import (
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// Box returns the box between two corners. Its first two triangles are its
// bottom.
func Box(x0, y0, z0, x1, y1, z1 float64) *mesh.Mesh {
	return &mesh.Mesh{
		Vertices: []r3.Vec{
			{X: x0, Y: y0, Z: z0}, {X: x1, Y: y0, Z: z0}, {X: x1, Y: y1, Z: z0}, {X: x0, Y: y1, Z: z0},
			{X: x0, Y: y0, Z: z1}, {X: x1, Y: y0, Z: z1}, {X: x1, Y: y1, Z: z1}, {X: x0, Y: y1, Z: z1},
		},
		Triangles: [][3]int32{
			{0, 2, 1}, {0, 3, 2}, {4, 5, 6}, {4, 6, 7}, {0, 1, 5}, {0, 5, 4},
			{1, 2, 6}, {1, 6, 5}, {2, 3, 7}, {2, 7, 6}, {3, 0, 4}, {3, 4, 7},
		},
	}
}

// Cube returns a cube with its lowest corner at the origin.
func Cube(side float64) *mesh.Mesh {
	return Box(0, 0, 0, side, side, side)
}

// InsideOut returns the mesh with every triangle turned over.
func InsideOut(m *mesh.Mesh) *mesh.Mesh {
	turned := &mesh.Mesh{Vertices: m.Vertices}
	for _, t := range m.Triangles {
		turned.Triangles = append(turned.Triangles, [3]int32{t[0], t[2], t[1]})
	}
	return turned
}
