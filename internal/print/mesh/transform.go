package mesh

import (
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/recipe"
)

// A Transform is an affine map: three rows, each ending in its translation.
type Transform [3][4]float64

// Identity returns the transform that moves nothing.
func Identity() Transform {
	return Translation(r3.Vec{})
}

// Translation returns the transform that adds offset.
func Translation(offset r3.Vec) Transform {
	return Transform{{1, 0, 0, offset.X}, {0, 1, 0, offset.Y}, {0, 0, 1, offset.Z}}
}

// Apply returns where the transform takes p.
func (t Transform) Apply(p r3.Vec) r3.Vec {
	row := func(r *[4]float64) float64 { return r[0]*p.X + r[1]*p.Y + r[2]*p.Z + r[3] }
	return r3.Vec{X: row(&t[0]), Y: row(&t[1]), Z: row(&t[2])}
}

// Then returns the transform that does t and then next.
func (t Transform) Then(next Transform) Transform {
	return Transform(recipe.Matrix(t).Then(recipe.Matrix(next)))
}

// Transformed returns a moved copy of the mesh. A mirror image is wound the
// other way, so that its outside stays outside.
func (m *Mesh) Transformed(t Transform) *Mesh {
	moved := &Mesh{Vertices: make([]r3.Vec, len(m.Vertices)), Triangles: m.Triangles}
	for i, p := range m.Vertices {
		moved.Vertices[i] = t.Apply(p)
	}
	if recipe.Matrix(t).Mirrors() {
		moved.Triangles = make([][3]int32, len(m.Triangles))
		for i, corners := range m.Triangles {
			moved.Triangles[i] = [3]int32{corners[0], corners[2], corners[1]}
		}
	}
	return moved
}
