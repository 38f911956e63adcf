package slicer

import (
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// tee returns a T standing on its stem, with 12 mm arms that hang in the air.
func tee() *mesh.Mesh {
	const halfDepth = 3
	// The outline runs anticlockwise in x and z.
	outline := [][2]float64{{-3, 0}, {3, 0}, {3, 6}, {15, 6}, {15, 8}, {-15, 8}, {-15, 6}, {-3, 6}}
	face := [][3]int32{{0, 1, 2}, {0, 2, 7}, {2, 3, 4}, {2, 4, 5}, {2, 5, 7}, {7, 5, 6}}
	n := int32(len(outline))
	m := &mesh.Mesh{}
	for _, y := range []float64{-halfDepth, halfDepth} {
		for _, p := range outline {
			m.Vertices = append(m.Vertices, r3.Vec{X: p[0], Y: y, Z: p[1]})
		}
	}
	for _, t := range face {
		m.Triangles = append(m.Triangles, t, [3]int32{t[0] + n, t[2] + n, t[1] + n})
	}
	for i := range n {
		next := (i + 1) % n
		m.Triangles = append(m.Triangles, [3]int32{i, i + n, next}, [3]int32{next, i + n, next + n})
	}
	return m
}
