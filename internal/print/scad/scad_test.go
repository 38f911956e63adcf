package scad_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/foxfire-games/foxfire/internal/print/scad"
	"github.com/foxfire-games/foxfire/solid"
)

// That OpenSCAD makes the same solid from the text is tested in package csg.
func TestReadsAsIfWrittenByHand(t *testing.T) {
	hole := func(radius float64) solid.Shape { return solid.Cylinder(radius, 0, 2, 16).Named("Screw hole") }
	plate := solid.Box(solid.V(-10, -5, -1), solid.V(10, 5, 1)).Move(0, 0, 1).
		Minus(hole(1.5).Move(3, 0, 0).Move(3, 0, 0), hole(1.5).Move(6, 0, 0).RotateZ(90), hole(0.1+0.2), solid.Shape{})
	rib := solid.Extrude(solid.Outline{{X: 0, Y: 0}, {X: 4, Y: 0}, {X: 0, Y: 3}}, 1, 2).Named("hull")
	got, err := scad.Encode(solid.Union(plate, rib.Scale(1, -1, 1), solid.Intersection(rib, solid.Shape{})), "Plate\ncube(9);")
	if err != nil {
		t.Fatal(err)
	}
	want := `// Plate
// cube(9);
// Lengths are in millimetres.

union() {
  difference() {
    translate([-10, -5, 0]) cube([20, 10, 2]);
    translate([6, 0, 0]) screw_hole();
    translate([0, 6, 0]) rotate([0, 0, 90]) screw_hole();
    screw_hole_2();
  }
  scale([1, -1, 1]) shape_hull();
}

module shape_hull() {
  translate([0, 0, 1]) linear_extrude(1) polygon([[0, 0], [4, 0], [0, 3]]);
}

module screw_hole_2() {
  cylinder(h = 2, r = 0.3, $fn = 16);
}

module screw_hole() {
  cylinder(h = 2, r = 1.5, $fn = 16);
}
`
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestRefusesAFailedShape(t *testing.T) {
	if _, err := scad.Encode(solid.Sphere(-1, 8), "ball"); err == nil {
		t.Error("a ball of radius -1 was written")
	}
}
