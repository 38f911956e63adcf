package overlap_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/print/csg"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/meshtest"
	"github.com/foxfire-games/foxfire/internal/print/mesh/overlap"
	"github.com/foxfire-games/foxfire/solid"
)

func TestCrossingsAndVolumes(t *testing.T) {
	cube, box := meshtest.Cube(10), meshtest.Box
	pierced := meshtest.Cube(10)
	pierced.Vertices[6] = r3.Vec{X: 3, Y: 6, Z: -4}
	for name, c := range map[string]struct {
		mesh    *mesh.Mesh
		crosses bool
		volume  float64
		bodies  int
	}{
		"a cube":                {cube, false, 1000, 1},
		"a hollow cube":         {mesh.Join(cube, meshtest.InsideOut(box(2, 2, 2, 8, 8, 8))), false, 1000 - 216, 1},
		"a thin gap":            {mesh.Join(cube, box(10.001, 0, 0, 11.001, 10, 10)), false, 1100, 2},
		"meeting on an edge":    {mesh.Join(cube, box(10, 10, 0, 20, 20, 10)), false, 2000, 2},
		"face to face":          {mesh.Join(cube, box(10, 2, 2, 12, 4, 4)), true, 1008, 1},
		"corner through corner": {mesh.Join(cube, box(5, 5, 5, 15, 15, 15)), true, 2000 - 125, 1},
		"flush on four sides":   {mesh.Join(cube, box(5, 0, 0, 15, 10, 10)), true, 1500, 1},
		"twice over":            {mesh.Join(cube, cube), true, 1000, 1},
		"one inside another":    {mesh.Join(cube, box(2, 2, 2, 8, 8, 8)), true, 1000, 1},
		"a corner pushed out":   {pierced, true, 0, 0},
	} {
		s, err := overlap.Resolve(t.Context(), mesh.Volume{Mesh: c.mesh})
		if err != nil || (s.Crossing.Count > 0) != c.crosses {
			t.Fatalf("%s: crossing %+v and error %v; want crossings: %v", name, s.Crossing, err, c.crosses)
		}
		if c.volume == 0 {
			continue
		}
		m, err := s.Mesh(t.Context())
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if sound := m.Soundness(); !sound.BoundsSolid() || sound.Bodies != c.bodies || math.Abs(m.Volume()-c.volume)+math.Abs(s.Volume()-c.volume) > 1e-3 {
			t.Errorf("%s: %+v holds %g and %g; want %d bodies and %g", name, sound, m.Volume(), s.Volume(), c.bodies, c.volume)
		}
	}
}

// The exact kernel works on recipes and shares none of the cutting, so it is a
// second opinion. Its meshes have been through 32-bit floats, as a file's have.
func TestAgreesWithTheExactKernel(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 1))
		step := func() float64 { return float64(random.IntN(4)) * 2 }
		// One scene in three is on a lattice, and one on a tilted lattice, so that faces are flush but for rounding.
		place := func(s solid.Shape) solid.Shape {
			s = s.Move(step(), step(), step())
			switch seed % 3 {
			case 1:
				return s.RotateX(float64(seed)).RotateZ(27).Move(100, 80, 0)
			case 2:
				return s.RotateX(40 * random.Float64()).RotateZ(40 * random.Float64())
			}
			return s
		}
		var shapes []solid.Shape
		var volumes []mesh.Volume
		for i := range 4 {
			shape := place([]solid.Shape{
				solid.Box(solid.V(0, 0, 0), solid.V(4+step(), 4+step(), 4+step())), solid.Cylinder(4, 0, 4+step(), 24), solid.Sphere(4, 12),
			}[random.IntN(3)])
			shapes, volumes = append(shapes, shape), append(volumes, mesh.Volume{Mesh: meshOf(t, shape), Negative: i == 3})
		}
		want := meshOf(t, solid.Union(shapes[:3]...).Minus(shapes[3])).Volume()
		s, err := overlap.Resolve(t.Context(), volumes...)
		if err != nil || s.Crossing.Count > 0 {
			t.Fatalf("seed %d: %v, and sound meshes cross: %+v", seed, err, s.Crossing)
		}
		if m, err := s.Mesh(t.Context()); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		} else if math.Abs(m.Volume()-want) > 0.05 || math.Abs(s.Volume()-want) > 0.05 {
			t.Errorf("seed %d: the mesh holds %g and the pieces %g, want %g", seed, m.Volume(), s.Volume(), want)
		}
	}
}

func meshOf(t *testing.T, shape solid.Shape) *mesh.Mesh {
	t.Helper()
	m, err := csg.Mesh(t.Context(), shape)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestGivesUpOnATangle(t *testing.T) {
	testenv.Slow(t)
	var volumes []mesh.Volume
	for i := range 3000 {
		d := float64(i) / 1000
		volumes = append(volumes, mesh.Volume{Mesh: meshtest.Box(d, 2*d, 3*d, 10+d, 10+2*d, 10+3*d)})
	}
	if _, err := overlap.Resolve(t.Context(), volumes...); !errors.Is(err, overlap.ErrTangled) {
		t.Errorf("got %v, want it to give up", err)
	}
}
