package csg_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/internal/print/csg"
	"github.com/foxfire-games/foxfire/solid"
)

func box(x0, y0, z0, x1, y1, z1 float64) solid.Shape {
	return solid.Box(solid.V(x0, y0, z0), solid.V(x1, y1, z1))
}

// A closed mesh with v vertices and h holes has 2v - 4 + 4h triangles, so the
// count shows that no vertex is left over from a cut.
func TestShapesWorkedOutByHand(t *testing.T) {
	cube := box(0, 0, 0, 2, 2, 2)
	ell := solid.Outline{{X: 0, Y: 0}, {X: 3, Y: 0}, {X: 3, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: 2}, {X: 0, Y: 2}}
	const hexagon = 2.598076211353316 // area at radius 1: 3√3/2
	for _, c := range []struct {
		name              string
		shape             solid.Shape
		volume            float64
		triangles, bodies int
	}{
		{"nothing", solid.Shape{}, 0, 0, 0},
		{"a cube", cube, 8, 12, 1},
		{"its mirror image", cube.Scale(-1, 1, 1), 8, 12, 1},
		{"a cube twice", solid.Union(cube, cube), 8, 12, 1},
		{"cubes face to face", solid.Union(cube, cube.Move(2, 0, 0)), 16, 12, 1},
		{"cubes apart", solid.Union(cube, cube.Move(3, 0, 0)), 16, 24, 2},
		{"what touching cubes share", solid.Intersection(cube, cube.Move(2, 0, 0)), 0, 0, 0},
		{"a cut that only touches", cube.Minus(cube.Move(2, 1, 1)), 8, 12, 1},
		{"a flush notch", cube.Minus(box(1, 1, 0, 2, 2, 2)), 8 - 2, 20, 1},
		{"a flush hole", cube.Minus(solid.Cylinder(0.5, 0, 2, 6).Move(1, 1, 0)), 8 - 2*hexagon/4, 40, 1},
		{"a cavity", cube.Minus(box(0.5, 0.5, 0.5, 1.5, 1.5, 1.5)), 8 - 1, 24, 1},
		{"a hole filled again", solid.Union(cube.Minus(box(1, 1, 1, 3, 3, 3)), box(1, 1, 1, 2, 2, 2)), 8, 12, 1},
		{"a concave extrusion", solid.Extrude(ell, 0, 2), 4 * 2, 20, 1},
		{"a concave profile", solid.Revolve(ell, 6), hexagon * (9 + 1), 44, 1},
		{"a concave ring", solid.Revolve(ell.Move(1, 0), 6), hexagon * (16 - 1 + 4 - 1), 72, 1},
		{"a cone", solid.Cone(1, 0, 0, 3, 6), hexagon, 10, 1},
		{"the hull of a notch", solid.Hull(cube.Minus(box(1, 1, 0, 2, 2, 2))), 8 - 1, 16, 1},
		{"a bevel", solid.Bevelled(solid.Rect(4, 4), 0, 2, 0, 1), 16 + (16+8+4)/3.0, 20, 1},
		{"a ledge too narrow to keep", solid.Union(cube, box(0, 0, 2, 2.00001, 2, 4)), 16, 16, 1},
		{"a ledge just wide enough", solid.Union(cube, box(0, 0, 2, 2.001, 2, 4)), 16.004, 20, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			// Askew, no plane is on the grid and corners of four planes fall apart.
			for _, shape := range []solid.Shape{c.shape, c.shape.RotateX(27).RotateZ(51).Move(90, -40, 7)} {
				m := closed(t, shape)
				near(t, "volume", m.Volume(), c.volume, 2e-4)
				if bodies := m.Soundness().Bodies; len(m.Triangles) != c.triangles || bodies != c.bodies {
					t.Errorf("%d triangles in %d bodies, want %d in %d", len(m.Triangles), bodies, c.triangles, c.bodies)
				}
			}
		})
	}
}

func TestCubesThatShareAnEdgeAreNotPassedAsSound(t *testing.T) {
	m := closed(t, solid.Union(box(0, 0, 0, 1, 1, 1), box(1, 1, 0, 2, 2, 1)))
	if crowded := m.Soundness().Crowded.Count; crowded != 1 {
		t.Errorf("%d crowded edges, want the 1 that they share", crowded)
	}
}

func TestSameMeshEveryTime(t *testing.T) {
	eachSeed(t, 10, func(t *testing.T, m maker) {
		shape := m.shape(3)
		if !reflect.DeepEqual(closed(t, shape), closed(t, shape)) {
			t.Error("two runs gave different meshes")
		}
	})
}

func TestMeshesAtTheLimitOfItsReach(t *testing.T) {
	m := closed(t, solid.Sphere(1024, 8).Minus(box(0, 0, 0, 1024, 1024, 1024)))
	// An octagon's area is 2√2 r², and each half is a frustum under a pyramid.
	s := math.Sqrt2 / 2
	whole := 2 * 2 * math.Sqrt2 * (s*(1+s+s*s) + (1-s)*s*s) / 3
	near(t, "volume over r³", m.Volume()/(1<<30), whole*7/8, 1e-6)
}

func TestRefusals(t *testing.T) {
	vast := solid.Shape{}
	for range 40 {
		vast = solid.Union(vast, vast)
	}
	for want, shape := range map[string]solid.Shape{
		"lid: key: extrusion":                    solid.Extrude(solid.Rect(1, 1), 2, 1).Named("key").Named("lid"),
		"mast: the shape reaches 2000 mm":        solid.Union(box(0, 0, 0, 1, 1, 2000).Named("mast"), box(0, 0, 0, 1, 1, 1).Named("foot")),
		"corners, over the limit of 20000":       solid.Sphere(10, 720),
		"has more than 1000000 steps and corner": vast,
	} {
		if _, err := csg.Mesh(t.Context(), shape); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := csg.Mesh(ctx, box(0, 0, 0, 1, 1, 1)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}
