package printability_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/csg"
	"github.com/foxfire-games/foxfire/internal/print/mesh/meshtest"
	"github.com/foxfire-games/foxfire/internal/print/mesh/printability"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

func box(x0, y0, z0, x1, y1, z1 float64) solid.Shape {
	return solid.Box(solid.V(x0, y0, z0), solid.V(x1, y1, z1))
}

var block = box(-10, -10, 0, 10, 10, 10)

// leaning is a block whose sides lean out by an angle.
func leaning(degrees float64) solid.Shape {
	return solid.Convex(solid.Rect(10, 10).At(0), solid.Rect(10, 10).Offset(5*math.Tan(degrees*math.Pi/180)).At(5))
}

func tee(arm float64) solid.Shape {
	return solid.Union(block, box(-10-arm, -10, 10, 10+arm, 10, 12))
}

// bridge is narrow and askew, so that only one direction crosses it.
func bridge(span float64) solid.Shape {
	return box(-span/2-10, -1, 0, span/2+10, 1, 8).Minus(box(-span/2, -1, 0, span/2, 1, 5)).RotateZ(17)
}

func tunnel(section solid.Outline) solid.Shape {
	return block.Minus(solid.Extrude(section, -10, 10).RotateX(90).Move(0, 0, 5))
}

func TestMeasuresEachFaultAndNoOther(t *testing.T) {
	for name, c := range map[string]struct {
		shape    solid.Shape
		check    string
		measured float64
		fails    []string
	}{
		"block":               {block, "bed-contact", 400, nil},
		"block in mid-air":    {block.Move(500, 0, 40), "balance", 10, nil},
		"leaning 45°":         {leaning(45), "overhang", 45, nil},
		"leaning 46°":         {leaning(46), "overhang", 46, []string{"overhang"}},
		"T with 12 mm arms":   {tee(12), "overhang", 90, []string{"overhang"}},
		"0.4 mm ledge":        {tee(0.4), "overhang", 90, []string{"overhang"}},
		"0.1 mm ledge":        {tee(0.1), "overhang", 0, nil},
		"diamond tunnel":      {tunnel(solid.Circle(4, 4)), "overhang", 45, nil},
		"round tunnel":        {tunnel(solid.Circle(4, 24)), "overhang", 82.5, []string{"overhang"}},
		"10 mm bridge":        {bridge(10), "bridge-span", 10, nil},
		"40 mm bridge":        {bridge(40), "bridge-span", 40, []string{"bridge-span"}},
		"long groove":         {block.Minus(box(-10, 0, 0, 10, 1.5, 1)), "bridge-span", 1.5, nil},
		"magnet pocket":       {block.Minus(solid.Cylinder(3.1, 0, 2, 48)), "bridge-span", 6.2, nil},
		"sealed void":         {block.Minus(box(-8, -8, 2, 8, 8, 8)), "bridge-span", 16, []string{"bridge-span"}},
		"pit":                 {block.Minus(solid.Cone(0, 3, 6, 10, 12)), "islands", 0, nil},
		"stalactite":          {solid.Union(block.Minus(box(-5, -10, 0, 5, 10, 8)), solid.Cone(0, 1, 5, 8, 12)), "islands", 1, []string{"islands"}},
		"floating piece":      {solid.Union(block, box(0, 0, 12, 5, 5, 15)), "islands", 1, []string{"overhang", "islands"}},
		"0.8 mm fin":          {solid.Union(block, box(0, -5, 10, 0.8, 5, 15).RotateZ(31)), "thinnest-wall", 0.8, nil},
		"0.3 mm fin":          {solid.Union(block, box(0, -5, 10, 0.3, 5, 15).RotateZ(31)), "thinnest-wall", 0.3, []string{"thinnest-wall"}},
		"thin floor":          {block.Minus(solid.Cylinder(2, 0.4, 10, 12)), "thinnest-wall", 0.4, []string{"thinnest-wall"}},
		"blunt wedge":         {solid.Extrude(solid.Outline{solid.P(0, 0), solid.P(20, 0), solid.P(20, 10)}, 0, 3), "thinnest-wall", 3, nil},
		"narrow foot":         {solid.Convex(solid.Rect(3, 3).At(0), solid.Rect(9, 9).At(5)), "bed-contact", 9, []string{"bed-contact"}},
		"tower that tips":     {solid.Convex(solid.Rect(10, 10).At(0), solid.Rect(10, 10).Move(16, 0).At(30)), "balance", -3, []string{"balance"}},
		"as long as the bed":  {box(0, 0, 0, 5, 180, 5), "fits-bed", 180, nil},
		"longer than the bed": {box(0, 0, 0, 5, 181, 5), "fits-bed", 181, []string{"fits-bed"}},
		"too tall":            {box(0, 0, 0, 5, 5, 200), "fits-bed", 200, []string{"fits-bed"}},
	} {
		m, err := csg.Mesh(t.Context(), c.shape)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		checks := printability.Check(m, printability.SmallBed)
		var fails []string
		for _, check := range verdict.Failed(checks) {
			fails = append(fails, check.Name)
		}
		got := checks[slices.IndexFunc(checks, func(check verdict.Check) bool { return check.Name == c.check })]
		if math.Abs(got.Measured-c.measured) > 0.051 || !slices.Equal(fails, c.fails) {
			t.Errorf("%s: %s is %v and it fails %v, want %v and %v", name, c.check, got.Measured, fails, c.measured, c.fails)
		}
	}
}

func TestAPartMayBeTurnedToFitTheBed(t *testing.T) {
	if check := printability.FitsBed(meshtest.Box(0, 0, 0, 100, 240, 5), r3.Vec{X: 250, Y: 210, Z: 200}); check.Margin != 10 {
		t.Errorf("%+v, want 10 mm to spare along x", check)
	}
}
