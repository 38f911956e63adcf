package body

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/bvh"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/solid"
)

// A Shaving is a body with a thin layer taken off all round.
//
// This is how resting is told from clashing. On the true surfaces the question
// has no stable answer: a peg on a table touches it or not by rounding, and two
// equal cubes pushed half into each other have no faces that cross, only faces
// that coincide. Once shaved, the peg is clear and the cubes still meet.
type Shaving struct {
	Tree *bvh.Tree
	// seeds has a point on each separate piece of surface.
	seeds []solid.Vec
}

// Shave takes a layer off a mesh, as [Inset] does.
func Shave(m *mesh.Mesh, depth float64) Shaving {
	shaved := Inset(m, depth)
	return Shaving{bvh.New(shaved), seeds(shaved)}
}

// Inset moves each vertex inward until it is depth below every face it is on.
func Inset(m *mesh.Mesh, depth float64) *mesh.Mesh {
	inward := make([][]r3.Vec, len(m.Vertices))
	for i, corners := range m.Triangles {
		// A sliver's normal is mostly rounding, and its neighbours cover for it.
		const sliver = 1e-4
		t, area := m.Triangle(i), m.AreaVector(i)
		if r3.Norm(area) <= sliver*(r3.Norm(r3.Sub(t[1], t[0]))+r3.Norm(r3.Sub(t[2], t[0]))) {
			continue
		}
		for _, v := range corners {
			inward[v] = append(inward[v], r3.Scale(-1, r3.Unit(area)))
		}
	}
	shaved := &mesh.Mesh{Vertices: make([]r3.Vec, len(m.Vertices)), Triangles: m.Triangles}
	for v, p := range m.Vertices {
		shaved.Vertices[v] = r3.Add(p, r3.Scale(depth, stepBehind(inward[v])))
	}
	return shaved
}

// stepBehind returns the shortest step that goes at least 1 along each of the
// unit normals, by Hildreth's method. At a needle's point, or where no step
// serves them all, it settles for a step of bounded length.
func stepBehind(normals []r3.Vec) r3.Vec {
	const rounds, longest = 200, 12
	var step r3.Vec
	pulls := make([]float64, len(normals))
	for range rounds {
		largest := 0.0
		for i, n := range normals {
			change := max(1-r3.Dot(step, n), -pulls[i])
			pulls[i] += change
			step = r3.Add(step, r3.Scale(change, n))
			largest = max(largest, change, -change)
		}
		if largest < 1e-4 {
			break
		}
	}
	if length := r3.Norm(step); length > longest {
		return r3.Scale(longest/length, step)
	}
	return step
}

// seeds returns one vertex from each connected piece of the mesh.
func seeds(m *mesh.Mesh) (points []solid.Vec) {
	for _, piece := range m.Patches(func(int) bool { return true }) {
		points = append(points, solid.Vec(m.Triangle(piece[0])[0]))
	}
	return points
}

// Holds reports whether a piece of another shaving starts inside s, once placed.
func (s Shaving) Holds(other Shaving, place solid.Transform) bool {
	return slices.ContainsFunc(other.seeds, func(p solid.Vec) bool { return s.Tree.Contains(r3.Vec(place.Apply(p))) })
}
