package partaudit

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/print/csg"
	"github.com/foxfire-games/foxfire/internal/print/gcode"
	"github.com/foxfire-games/foxfire/internal/print/mesh/meshtest"
	"github.com/foxfire-games/foxfire/internal/print/mesh/stl"
	"github.com/foxfire-games/foxfire/internal/print/mesh/threemf"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/print/plate"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/verdict"
)

// A maker may slice the bare meshes, with none of a kit's settings.
func TestBlindcapsMushroomsLookAlikeUnderASlicersDefaults(t *testing.T) {
	testenv.Slow(t)
	// Each slicer takes one owner, which halves the time.
	for owner, find := range map[string]func(testing.TB) string{
		"round":   func(t testing.TB) string { return testenv.Program(t, "prusa-slicer") },
		"diamond": testenv.NewPrusaSlicer,
	} {
		t.Run(owner, func(t *testing.T) {
			slicer := find(t)
			parts, where := mushrooms(t, "mushrooms-"+owner)
			for _, check := range compareBare(t, parts, where, slicer) {
				want(t, check, verdict.Pass, "visible layers")
			}
		})
	}
}

// The remedy for the look-alike question is to turn a random seam off.
func TestARandomSeamMarksThem(t *testing.T) {
	testenv.Slow(t)
	parts, where := mushrooms(t, "mushrooms-diamond")
	for _, check := range compareBare(t, parts[:2], where, testenv.Program(t, "prusa-slicer"), "--seam-position", "random") {
		want(t, check, verdict.Fail, "seam")
	}
}

// These two are from Blindcap's first release. Their meshes are the same for 18 mm.
func TestMushroomsWithoutASplitAreMarked(t *testing.T) {
	testenv.Slow(t)
	var parts []plate.Part
	for _, species := range []string{"deadhead", "hollow"} {
		file, err := os.ReadFile("testdata/unsplit-" + species + ".stl")
		if err != nil {
			t.Fatal(err)
		}
		m, _, err := stl.Decode(file)
		if err != nil {
			t.Fatal(err)
		}
		parts = append(parts, plate.Part{Name: species, Mesh: m, Quantity: 1, LookAlike: true})
	}
	aboveLoam := NewSpace(meshtest.Box(-30, -30, 0, 30, 30, 18))
	for _, check := range compareBare(t, parts, aboveLoam, testenv.Program(t, "prusa-slicer")) {
		want(t, check, verdict.Fail, "seam")
	}
}

// mushrooms returns one of each of a group of Blindcap's look-alikes, and where they are seen.
func mushrooms(t *testing.T, group string) (parts []plate.Part, where *Space) {
	t.Helper()
	designs, err := partset.Designs(blindcap.New(), fit.DefaultClearance)
	if err != nil {
		t.Fatal(err)
	}
	for _, design := range designs {
		if design.LookAlike.Group != group {
			continue
		}
		m, err := csg.Mesh(t.Context(), design.Shape)
		if err != nil {
			t.Fatal(err)
		}
		seen, err := csg.Mesh(t.Context(), design.LookAlike.Where)
		if err != nil {
			t.Fatal(err)
		}
		parts, where = append(parts, plate.Part{Name: design.Name, Mesh: m, Quantity: 1, LookAlike: true}), NewSpace(seen)
	}
	if len(parts) != 4 {
		t.Fatalf("%s has %d species", group, len(parts))
	}
	return parts, where
}

// compareBare slices each part alone and then all on one plate, and holds the
// other species to the first one printed alone.
func compareBare(t *testing.T, parts []plate.Part, where *Space, slicer string, flags ...string) (checks []verdict.Check) {
	t.Helper()
	var jobs [][]plate.Placed
	for i := range parts {
		alone, err := plate.Alone(&parts[i], printer.Reference().Bed)
		if err != nil {
			t.Fatal(err)
		}
		jobs = append(jobs, alone)
	}
	together, err := plate.Arrange(parts, printer.Reference().Bed)
	if err != nil {
		t.Fatal(err)
	}
	var standard Specimen
	for _, placed := range append(jobs, together...) {
		job := sliceBare(t, placed, slicer, flags)
		for _, p := range placed {
			specimen := Specimen{Name: fmt.Sprintf("%s (1 of %d)", p.Part.Name, len(placed)), Surface: job.Surface(p), Where: where}
			switch {
			case standard.Surface == nil:
				standard = specimen
			case p.Part.Name != parts[0].Name:
				checks = append(checks, Compare("look-alike", specimen, standard))
				t.Log(checks[len(checks)-1].Detail)
			}
		}
	}
	return checks
}

// sliceBare gives the slicer meshes and places, and nothing else.
func sliceBare(t *testing.T, placed []plate.Placed, slicer string, flags []string) Job {
	t.Helper()
	job := Job{Plate: plate.Plate{Placed: placed}, Printer: new(printer.Printer)}
	*job.Printer = *printer.Reference()
	job.Printer.LayerHeight = 0.3 // the slicer's default

	var model threemf.Model
	for i, p := range placed {
		model.Objects = append(model.Objects, threemf.Object{Name: p.Part.Name, Mesh: p.Part.Mesh})
		model.Items = append(model.Items, threemf.Item{Object: i, Transform: p.Transform()})
	}
	file, err := threemf.Encode(model)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	in, out := filepath.Join(dir, "parts.3mf"), filepath.Join(dir, "parts.gcode")
	if err := os.WriteFile(in, file, 0o600); err != nil {
		t.Fatal(err)
	}
	args := append([]string{"--datadir", dir, "--export-gcode", "--dont-arrange", "--output", out, in}, flags...)
	if log, err := exec.CommandContext(t.Context(), slicer, args...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, log)
	}
	if file, err = os.ReadFile(out); err != nil {
		t.Fatal(err)
	}
	if job.Print, err = gcode.Read(bytes.NewReader(file), job.Printer); err != nil {
		t.Fatal(err)
	}
	return job
}
