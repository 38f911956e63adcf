package solid_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/internal/print/csg"
	"github.com/foxfire-games/foxfire/solid"
)

func Example() {
	washer := func(bore float64) solid.Shape {
		disc := solid.Bevelled(solid.Circle(8, 48), 0, 2, 0, 0.4)
		return disc.Minus(solid.Cylinder(bore/2, 0, 2, 32).Named("bore")).Named("washer")
	}
	fmt.Println(washer(5).Err())
	fmt.Println(washer(-5).Err())
	// Output:
	// <nil>
	// washer: bore: cylinder or cone: impossible radii -2.5 and -2.5
}

func outline(xy ...float64) (o solid.Outline) {
	for i := 0; i < len(xy); i += 2 {
		o = append(o, solid.P(xy[i], xy[i+1]))
	}
	return o
}

func TestImpossibleSizesSayWhatIsWrong(t *testing.T) {
	square := solid.Rect(2, 2)
	cube := solid.Extrude(square, 0, 2)
	for _, c := range []struct {
		shape solid.Shape
		want  string
	}{
		{solid.Extrude(square, 1, 1), "the top (1) must be above the bottom (1)"},
		{solid.Extrude(square, 0, math.NaN()), "the top (NaN)"},
		{solid.Extrude(square.Move(math.Inf(1), 0), 0, 1), "not a finite number"},
		{solid.Extrude(solid.Circle(-1, 8), 0, 1), "0 distinct corners"},
		{solid.Extrude(solid.RoundedRect(4, 2, 1.5, 3), 0, 1), "0 distinct corners"},
		{solid.Extrude(square.Offset(-1), 0, 1), "0 distinct corners"},
		{solid.Extrude(outline(0, 0, 1, 1, 2, 2), 0, 1), "2 distinct corners"},
		{solid.Extrude(outline(0, 0, 2, 2, 2, 0, 0, 2), 0, 1), "meets itself on the edge from {0 0} to {2 2}"},
		{solid.Extrude(outline(0, 0, 4, 0, 4, 2, 2, 0, 0, 2), 0, 1), "meets itself on the edge from {0 0} to {4 0}"},
		{solid.Extrude(make(solid.Outline, 5001), 0, 1), "over the limit of 5000"},
		{solid.Revolve(square, 8), "is negative (-1)"},
		{solid.Cylinder(1, 0, 1, 2), "2 sides, want 3 to 720"},
		{solid.Cylinder(1, 3, 1, 8), "the top (1) must be above the bottom (3)"},
		{solid.Cone(0, 0, 0, 1, 8), "impossible radii"},
		{solid.Sphere(0, 8), "must be positive"},
		{solid.Box(solid.V(0, 0, 0), solid.V(1, 0, 1)), "enclose no volume"},
		{solid.Convex(square.At(1)), "4 points enclose no volume"},
		{solid.Convex(square.At(0), square.At(1), square.Offset(-3).At(4)), "set 3 of its points is empty"},
		{solid.Bevelled(square, 0, 1, 0.6, 0.6), "no room for bevels"},
		{solid.Bevelled(square, 0, 9, 0, 1.5), "no room for bevels"},
		{solid.Bevelled(outline(0, 0, 9, 0, 3, 3, 0, 9), 0, 1, 0, 0.1), "not convex"},
		{solid.Digits("0,3", 5, 0, 1), `cannot draw ','`},
		{cube.Scale(1, 0, 1), "flat"},
		{cube.RotateX(math.NaN()), "not finite"},
	} {
		used := solid.Hull(cube, cube.Minus(c.shape.Move(1, 0, 0)))
		if err := used.Err(); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}

func TestOutlineAreas(t *testing.T) {
	prism := func(o solid.Outline) solid.Shape { return solid.Extrude(o, 0, 1) }
	for _, c := range []struct {
		name  string
		shape solid.Shape
		want  float64
	}{
		{"clockwise, with repeats", prism(outline(0, 0, 0, 1, 0, 2, 3, 2, 3, 2, 3, 0, 0, 0)), 6},
		{"a dodecagon", prism(solid.Circle(2, 12)), 3 * 2 * 2},
		{"chamfered", prism(solid.RoundedRect(6, 4, 1, 1)), 24 - 4*0.5},
		{"round ends", prism(solid.RoundedRect(6, 2, 1, 3)), 4*2 + 3},
		{"a grown line", prism(outline(0, 0, 4, 0).Grow(1, 12)), 4*2 + 3},
		{"a 3-4-5 triangle, its inradius of 1 doubled", prism(outline(0, 0, 4, 0, 0, 3).Offset(1)), 6 * 4},
		{"the same, halved", prism(outline(0, 0, 4, 0, 0, 3).Offset(-0.5)), 6.0 / 4},
		{"inset past its rounding", prism(solid.RoundedRect(8, 6, 1, 4).Offset(-2)), 4 * 2},
		{"a hull", prism(outline(0, 0, 2, 2, 1, 1, 2, 0, 0, 2, 1, 0).Hull()), 4},
		{"turned and mirrored", prism(solid.Rect(2, 3).Rotate(20).Scale(-2, 1)), 12},
		{"the squares lit in 0.15", solid.Digits("0.15", 5, 0, 1), 12 + 1 + 5 + 11},
		{"the squares lit in the other digits", solid.Digits("2346789", 5, 0, 1), 11 + 11 + 9 + 12 + 7 + 13 + 12},
	} {
		m, err := csg.Mesh(t.Context(), c.shape)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if got := m.Volume(); math.Abs(got-c.want) > 1e-5 {
			t.Errorf("%s: area = %g, want %g", c.name, got, c.want)
		}
	}
}

func TestShapesKeepTheirOwnCopyOfAnOutline(t *testing.T) {
	square := solid.Rect(2, 2)
	shape := solid.Extrude(square, 0, 1)
	square[0].X = -50
	if m, err := csg.Mesh(t.Context(), shape); err != nil || m.Volume() != 4 {
		t.Errorf("the shape changed with its outline (error %v)", err)
	}
}

func TestTransforms(t *testing.T) {
	p := solid.V(1, 2, 3)
	for name, c := range map[string]struct {
		transform solid.Transform
		want      solid.Vec
	}{
		"zero":            {solid.Transform{}, p},
		"about x":         {solid.RotateX(90), solid.V(1, -3, 2)},
		"about y":         {solid.RotateY(-270), solid.V(3, 2, -1)},
		"about z":         {solid.RotateZ(450), solid.V(-2, 1, 3)},
		"move, then turn": {solid.Move(1, 0, 0).Then(solid.RotateZ(180)), solid.V(-2, -2, 3)},
		"turn, then move": {solid.RotateZ(180).Then(solid.Move(1, 0, 0)), solid.V(0, -2, 3)},
	} {
		if got := c.transform.Apply(p); got != c.want { // right angles are exact
			t.Errorf("%s: %v goes to %v, want %v", name, p, got, c.want)
		}
	}
	skew := solid.RotateX(31).Then(solid.Scale(2, -1, 3)).Then(solid.Move(4, 5, 6))
	if back := skew.Inverse().Apply(skew.Apply(p)); back.Sub(p).Len() > 1e-12 {
		t.Errorf("%v comes back as %v", p, back)
	}
}
