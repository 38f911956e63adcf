package csg_test

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/stl"
	"github.com/foxfire-games/foxfire/internal/print/scad"
	"github.com/foxfire-games/foxfire/solid"
)

// openSCAD returns the mesh that OpenSCAD makes of a shape's text, and the
// processor time it took.
func openSCAD(t testing.TB, shape solid.Shape) (*mesh.Mesh, time.Duration) {
	t.Helper()
	program, dir := testenv.Program(t, "openscad"), t.TempDir()
	text, err := scad.Encode(shape, t.Name())
	if err != nil {
		t.Fatal(err)
	}
	source, result := filepath.Join(dir, "shape.scad"), filepath.Join(dir, "shape.stl")
	if err := os.WriteFile(source, text, 0o600); err != nil {
		t.Fatal(err)
	}
	run := exec.CommandContext(t.Context(), program, "-o", result, source)
	// OpenSCAD leaves out what it cannot build, and still exits with 0.
	if log, err := run.CombinedOutput(); err != nil || strings.Contains(string(log), "ERROR") {
		t.Fatalf("openscad: %v\n%s", err, log)
	}
	data, err := os.ReadFile(result)
	if err != nil {
		t.Fatal(err)
	}
	m, _, err := stl.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return m, run.ProcessState.UserTime() + run.ProcessState.SystemTime()
}

// A measure has a mesh's centre as well as its volume, which a misplaced piece would keep.
type measure struct {
	Volume float64
	Centre r3.Vec
}

func byOpenSCAD(t *testing.T, shape solid.Shape) measure {
	t.Helper()
	m, _ := openSCAD(t, shape)
	return measure{m.Volume(), m.Centroid()}
}

func agree(t *testing.T, shape solid.Shape, theirs measure) {
	t.Helper()
	ours := closed(t, shape)
	gap := math.Abs(ours.Volume()/theirs.Volume - 1)
	t.Logf("the volumes differ by %.5f%%", 100*gap)
	if !(gap <= 0.001) {
		t.Errorf("volume = %.4f mm³, but OpenSCAD's is %.4f", ours.Volume(), theirs.Volume)
	}
	if r3.Norm(r3.Sub(ours.Centroid(), theirs.Centre)) > 0.005 {
		t.Errorf("centre = %.4f, but OpenSCAD's is %.4f", ours.Centroid(), theirs.Centre)
	}
}

func TestEveryKindOfStepAgreesWithOpenSCAD(t *testing.T) {
	brick, half := box(1, 2, 3, 3, 5, 7), box(0, -9, -9, 9, 9, 9)
	profile := solid.Outline{{X: 1, Y: 0}, {X: 4, Y: 0}, {X: 2, Y: 1}, {X: 3, Y: 3}, {X: 0, Y: 2}, {X: 0, Y: 1}}
	for name, shape := range map[string]solid.Shape{
		"odd revolve":   solid.Intersection(solid.Revolve(profile, 5), half),
		"even revolve":  solid.Intersection(solid.Revolve(profile, 6), half),
		"odd cone":      solid.Cone(3, 1, -1, 2, 3).Minus(half),
		"extrusion":     solid.Extrude(profile, -1, 2),
		"diamond":       solid.Extrude(solid.Circle(2, 4), 0, 1),
		"convex":        solid.Bevelled(solid.RoundedRect(8, 6, 2, 3), 1, 4, 0.5, 1).Minus(half),
		"hull":          solid.Hull(brick.Minus(box(2, 3, 0, 9, 9, 9)), solid.Sphere(1, 8)),
		"turned":        brick.RotateZ(20).RotateY(130).RotateX(-70).Move(1, 2, 3),
		"turned on end": brick.RotateX(25).RotateY(90).RotateZ(10),
		"mirrored":      brick.Scale(2, -1, 0.5).RotateX(160),
		"sheared":       brick.RotateZ(30).Scale(2, 1, 1),
	} {
		t.Run(name, func(t *testing.T) { agree(t, shape, byOpenSCAD(t, shape)) })
	}
}
