package csg_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/csg"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/solid"
)

// closed meshes a shape and holds the result to everything that Mesh promises.
func closed(t testing.TB, shape solid.Shape) *mesh.Mesh {
	t.Helper()
	m, err := csg.Mesh(t.Context(), shape)
	if err != nil {
		t.Fatal(err)
	}
	seen := map[r3.Vec]bool{}
	for _, v := range m.Vertices {
		if rounded := (r3.Vec{X: float64(float32(v.X)), Y: float64(float32(v.Y)), Z: float64(float32(v.Z))}); v != rounded || seen[v] {
			t.Fatalf("vertex %v is repeated, or is not a 32-bit float", v)
		}
		seen[v] = true
	}
	uses := map[[2]int32]int{}
	for i, corners := range m.Triangles {
		if m.IsDegenerate(i) {
			t.Fatalf("triangle %v is degenerate", m.Triangle(i))
		}
		for k, v := range corners {
			uses[[2]int32{v, corners[(k+1)%3]}]++
		}
	}
	for edge, forward := range uses {
		if backward := uses[[2]int32{edge[1], edge[0]}]; forward != backward {
			t.Fatalf("the edge from %v to %v is used %d times, and %d times in reverse",
				m.Vertices[edge[0]], m.Vertices[edge[1]], forward, backward)
		}
	}
	return m
}

// maker draws random solids. On a lattice, nearly every pair of them shares a
// plane, an edge or a corner.
type maker struct {
	*rand.Rand
	lattice bool
	jitter  float64 // how far each solid strays from its place
}

func (m maker) number(low, high int) float64 {
	if m.lattice {
		return float64(low + m.IntN(high-low+1))
	}
	return float64(low) + m.Float64()*float64(high-low)
}

func (m maker) turn() solid.Transform {
	angle := func() float64 { return 45 * m.number(0, 7) * float64(m.IntN(2)) }
	return solid.RotateZ(angle()).Then(solid.RotateX(2 * angle()))
}

// star returns an outline that is usually concave.
func (m maker) star() (outline solid.Outline) {
	for _, p := range solid.Circle(1, 4*(1+m.IntN(3))) {
		radius := m.number(1, 3)
		outline = append(outline, solid.P(p.X*radius, p.Y*radius))
	}
	return outline
}

func (m maker) primitive() solid.Shape {
	sides := 4 * (1 + m.IntN(4))
	switch m.IntN(7) {
	case 0:
		return solid.Extrude(m.star(), 0, m.number(1, 4))
	case 1:
		return solid.Revolve(m.star().Move(3, 0), sides)
	case 2:
		return solid.Cone(m.number(1, 3), m.number(0, 3), 0, m.number(1, 4), sides)
	case 3:
		return solid.Sphere(m.number(1, 3), sides)
	case 4:
		return solid.Convex(m.star().At(0), m.star().At(m.number(1, 3)))
	}
	return solid.Box(solid.Vec{}, solid.V(m.number(1, 4), m.number(1, 4), m.number(1, 4)))
}

func (m maker) shape(depth int) solid.Shape {
	if depth == 0 {
		place := func() float64 { return m.number(-1, 1) + m.jitter*m.NormFloat64() }
		return m.primitive().Transform(m.turn()).Move(place(), place(), place())
	}
	a, b := m.shape(depth-1), m.shape(m.IntN(depth))
	switch m.IntN(7) {
	case 0:
		return solid.Hull(a, b)
	case 1:
		return solid.Intersection(a, b)
	case 2, 3:
		return a.Minus(b)
	}
	return solid.Union(a, b)
}

// eachSeed runs a property on lattice solids and on solids in general position.
// FOXFIRE_SEEDS asks for a longer run.
func eachSeed(t *testing.T, seeds int, property func(*testing.T, maker)) {
	if more, err := strconv.Atoi(os.Getenv("FOXFIRE_SEEDS")); err == nil {
		seeds = more
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			property(t, maker{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), lattice: seed%4 != 0})
		})
	}
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %.7f, want %.7f within %g", what, got, want, tolerance)
	}
}

// slack allows for surfaces of some hundreds of mm² to move by a fraction of the grain.
const slack = 2e-3

func TestVolumesAddUp(t *testing.T) {
	eachSeed(t, 100, func(t *testing.T, m maker) {
		a, b := m.shape(m.IntN(3)), m.shape(m.IntN(2))
		volume := func(s solid.Shape) float64 { return closed(t, s).Volume() }
		va, vb, both := volume(a), volume(b), volume(solid.Intersection(a, b))
		near(t, "|a ∪ b| + |a ∩ b|", volume(solid.Union(a, b))+both, va+vb, slack)
		near(t, "|a - b| + |a ∩ b|", volume(a.Minus(b))+both, va, slack)
		if hull := volume(solid.Hull(a)); hull < va-slack {
			t.Errorf("the hull's volume %g is less than the shape's %g", hull, va)
		}
	})
}

// A film or a crack has no volume, so this compares areas too.
func TestCoplanarFacesSurviveDifferentRotations(t *testing.T) {
	eachSeed(t, 60, func(t *testing.T, m maker) {
		a, b := m.shape(m.IntN(2)), m.shape(m.IntN(2))
		x, z := 360*m.Float64(), 360*m.Float64()
		direct := func(s solid.Shape) solid.Shape { return s.RotateX(x).RotateZ(z).Move(9, -7, 3) }
		roundabout := func(s solid.Shape) solid.Shape {
			return s.RotateX(x/3).RotateX(2*x/3).RotateZ(z+17).RotateZ(-17).Move(9, -7, 3)
		}
		for name, op := range map[string]func(a, b solid.Shape) solid.Shape{
			"union":      func(a, b solid.Shape) solid.Shape { return solid.Union(a, b) },
			"difference": func(a, b solid.Shape) solid.Shape { return a.Minus(b) },
			"hull of it": func(a, b solid.Shape) solid.Shape { return solid.Hull(a.Minus(b)) },
		} {
			want, got := closed(t, op(a, b)), closed(t, op(direct(a), roundabout(b)))
			near(t, name+" volume", got.Volume(), want.Volume(), slack)
			near(t, name+" area", got.Area(), want.Area(), 10*slack)
		}
		if left := closed(t, direct(a).Minus(roundabout(a))); len(left.Triangles) > 0 {
			t.Errorf("a shape minus itself leaves %d triangles", len(left.Triangles))
		}
	})
}

// Solids that just miss being aligned make detail of about the size that
// rounding collapses, which is the hardest case for it.
func TestNearMissesStayClosed(t *testing.T) {
	eachSeed(t, 100, func(t *testing.T, m maker) {
		m.lattice, m.jitter = true, math.Pow(10, -2-7*m.Float64())
		closed(t, m.shape(2))
	})
}
