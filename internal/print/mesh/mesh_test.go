package mesh_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/meshtest"
	"github.com/foxfire-games/foxfire/verdict"
)

func TestMeasuresABoxFarFromTheOrigin(t *testing.T) {
	box := meshtest.Box(1e6, 0, 0, 1e6+2, 3, 4)
	if got := box.Volume(); math.Abs(got-24) > 1e-9 {
		t.Errorf("volume %v, want 2 x 3 x 4 = 24", got)
	}
	if got := box.Area(); math.Abs(got-52) > 1e-9 {
		t.Errorf("area %v, want 2 x (6 + 8 + 12) = 52", got)
	}
	if got, want := box.Bounds().Size(), (r3.Vec{X: 2, Y: 3, Z: 4}); got != want {
		t.Errorf("size %v, want %v", got, want)
	}
}

func TestCentroidWeighsEachBody(t *testing.T) {
	pair := mesh.Join(meshtest.Cube(1), meshtest.Box(4, 0, 0, 7, 1, 1))
	want := r3.Vec{X: (1*0.5 + 3*5.5) / 4, Y: 0.5, Z: 0.5}
	if got := pair.Centroid(); r3.Norm(r3.Sub(got, want)) > 1e-12 {
		t.Errorf("centroid %v, want %v", got, want)
	}
}

func TestAMirrorImageKeepsItsOutside(t *testing.T) {
	mirror := mesh.Transform{{-1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}
	image := meshtest.Cube(2).Transformed(mesh.Translation(r3.Vec{X: 5}).Then(mirror))
	if got := image.Bounds(); got.Min.X != -7 || got.Max.X != -5 {
		t.Errorf("bounds %v, want x from -7 to -5", got)
	}
	if err := image.Soundness().Err(); err != nil {
		t.Error(err)
	}
}

func TestSoundnessNamesEachFault(t *testing.T) {
	spoiled := func(spoil func(*mesh.Mesh)) *mesh.Mesh {
		cube := meshtest.Cube(10)
		spoil(cube)
		return cube
	}
	cube, neighbour := meshtest.Cube(10), meshtest.Box(10, 10, 0, 20, 20, 10)
	for name, c := range map[string]struct {
		mesh  *mesh.Mesh
		fails []string
	}{
		"cube":                 {cube, nil},
		"hollow cube":          {mesh.Join(cube, meshtest.InsideOut(meshtest.Box(2, 2, 2, 8, 8, 8))), nil},
		"0.0001 mm thick":      {welded(meshtest.Box(0, 0, 0, 10, 10, 0.0001)), nil},
		"nothing":              {&mesh.Mesh{}, []string{"watertight"}},
		"missing triangle":     {spoiled(func(m *mesh.Mesh) { m.Triangles = m.Triangles[1:] }), []string{"watertight"}},
		"doubled triangle":     {spoiled(func(m *mesh.Mesh) { m.Triangles = append(m.Triangles, m.Triangles[3]) }), []string{"watertight"}},
		"flipped triangle":     {spoiled(func(m *mesh.Mesh) { slices.Reverse(m.Triangles[5][:]) }), []string{"winding"}},
		"inside out":           {meshtest.InsideOut(cube), []string{"winding"}},
		"inside-out neighbour": {mesh.Join(cube, meshtest.InsideOut(meshtest.Box(20, 0, 0, 21, 1, 1))), []string{"winding", "one-body"}},
		"cubes kept apart":     {mesh.Join(cube, neighbour), []string{"one-body"}},
		"cubes on one edge":    {welded(mesh.Join(cube, neighbour)), []string{"watertight"}},
		"repeated vertex":      {spoiled(func(m *mesh.Mesh) { m.Triangles = append(m.Triangles, [3]int32{0, 0, 1}) }), []string{"degenerate-faces"}},
		"corners in a line":    {spoiled(func(m *mesh.Mesh) { m.Vertices[1] = r3.Vec{X: 5, Y: 5} }), []string{"degenerate-faces"}},
	} {
		var got []string
		for _, check := range verdict.Failed(c.mesh.Soundness().Checks()) {
			got = append(got, check.Name)
		}
		if !slices.Equal(got, c.fails) {
			t.Errorf("%s: fails %v, want %v", name, got, c.fails)
		}
	}
}

func welded(m *mesh.Mesh) *mesh.Mesh {
	var w mesh.Welder
	for i := range m.Triangles {
		w.Add(m.Triangle(i))
	}
	return w.Mesh()
}
