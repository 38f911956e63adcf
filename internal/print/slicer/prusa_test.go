package slicer

import (
	"bytes"
	"context"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/base/cache"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/print/gcode"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/meshtest"
	"github.com/foxfire-games/foxfire/internal/print/plate"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/verdict"
)

// A Part is sliced alone, in the middle of the bed.
type Part struct {
	Name string
	Mesh *mesh.Mesh
}

func (b *Batch) sliceParts(ctx context.Context, parts []Part) (*Result, error) {
	var plates []plate.Plate
	for _, part := range parts {
		placed, err := plate.Alone(&plate.Part{Name: part.Name, Mesh: part.Mesh}, b.Printer.Bed)
		if err != nil {
			return nil, err
		}
		plates = append(plates, plate.Plate{Name: part.Name, Placed: placed})
	}
	return b.Slice(ctx, plates)
}

var block = Part{"block", meshtest.Box(0, 0, 0, 20, 20, 3)}

func batch(t *testing.T, path string, on *printer.Printer) *Batch {
	t.Helper()
	program, err := Open(t.Context(), path, on)
	if err != nil {
		t.Fatal(err)
	}
	return &Batch{Program: program, Printer: on, Cache: cache.In(t.TempDir()), Progress: progress.Silent}
}

func prusa(t *testing.T, on *printer.Printer) *Batch {
	t.Helper()
	return batch(t, testenv.Program(t, "prusa-slicer"), on)
}

func mustSlice(t *testing.T, b *Batch, parts ...Part) *Result {
	t.Helper()
	result, err := b.sliceParts(t.Context(), parts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// wantFindings requires exactly these checks not to pass, like "fail in-volume".
func wantFindings(t *testing.T, s Slice, want, detail string) {
	t.Helper()
	var got []string
	details := ""
	for _, c := range s.Checks {
		if c.Verdict != verdict.Pass {
			got, details = append(got, string(c.Verdict)+" "+c.Name), details+c.Detail+"\n"
		}
	}
	if strings.Join(got, ", ") != want || !strings.Contains(details, detail) {
		t.Errorf("got %q, want %q with %q in:\n%s", got, want, detail, details)
	}
}

// edited loads one of package printer's profiles, with a piece of its text replaced.
func edited(t *testing.T, name string, edits ...string) *printer.Printer {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", "printer", name))
	path := filepath.Join(t.TempDir(), filepath.Base(name))
	if err != nil || os.WriteFile(path, []byte(strings.NewReplacer(edits...).Replace(string(text))), 0o600) != nil {
		t.Fatal("cannot copy", name)
	}
	p, err := printer.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestPrusaSlicerExitsZeroOnTheseAndTheAuditDoesNot(t *testing.T) {
	result := mustSlice(t, prusa(t, printer.Reference()),
		block,
		Part{"far", block.Mesh.Transformed(mesh.Translation(r3.Vec{X: 10000, Y: -10000, Z: 50}))},
		Part{"bar", meshtest.Box(0, 0, 0, 220, 5, 1)},
		Part{"tee", tee()},
		Part{"floating", mesh.Join(meshtest.Box(0, 0, 0, 8, 8, 1), meshtest.Box(0, 0, 3, 8, 8, 4))},
		Part{"fin", mesh.Join(meshtest.Box(0, 0, 0, 8, 8, 1), meshtest.Box(0, 4, 0.9, 8, 4.05, 4))},
	)
	good, far := result.Slices[0], result.Slices[1]
	wantFindings(t, good, "", "")
	wantFindings(t, far, "", "")
	// Solid, the block would weigh 1.2 cm³ × 1.24 = 1.49 g.
	if good.Grams < 0.9 || good.Grams > 1.3 || math.Abs(far.Grams-good.Grams) > 0.011 || good.Seconds < 60 {
		t.Errorf("the block weighs %g g and takes %g s; 10 m away it weighs %g g", good.Grams, good.Seconds, far.Grams)
	}
	if first, _, _ := bytes.Cut(good.GCode, []byte("\n")); !bytes.Contains(first, []byte("Generic Ender-3")) {
		t.Errorf("the G-code is not labelled with its printer: %s", first)
	}
	wantFindings(t, result.Slices[2], "fail in-volume", "skirt/brim reaches X")
	wantFindings(t, result.Slices[2], "fail in-volume", "3.36 mm off the bed")
	wantFindings(t, result.Slices[3], "fail automatic-support", "with automatic supports on")
	wantFindings(t, result.Slices[4], "fail automatic-support, fail warnings", "Empty layer")
	wantFindings(t, result.Slices[5], "fail top-layer", "4.00 mm tall")
	if result.Control.Verdict != verdict.Pass || tee().Soundness().Err() != nil {
		t.Errorf("control: %+v, %v", result.Control, tee().Soundness().Err())
	}
}

func TestProjectSlicedAloneGivesTheSameProcess(t *testing.T) {
	b := prusa(t, printer.Reference())
	ours := mustSlice(t, b, block).Slices[0]
	if opinion := meshtest.Lib3MF(t)(t, ours.Project); strings.TrimSpace(opinion) != "ok 1 12" {
		t.Errorf("lib3mf says of the project: %s", opinion)
	}
	t.Chdir(t.TempDir())
	if err := os.WriteFile("block.3mf", ours.Project, 0o600); err != nil {
		t.Fatal(err)
	}
	if said, err := exec.Command(b.Program.Path, "--datadir", "empty", "-g", "-o", "block.gcode", "block.3mf").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	text, _ := os.ReadFile("block.gcode")
	alone, err := gcode.Read(bytes.NewReader(text), b.Printer)
	if err != nil || alone.Settings["perimeters"] != "3" || alone.Settings["fill_density"] != "15%" || alone.Grams != ours.Grams {
		t.Errorf("alone: %+v, %v; want 3 walls, 15%% and %g g", alone, err, ours.Grams)
	}
}

func TestOnlyWhatChangedIsSlicedAgain(t *testing.T) {
	b := prusa(t, printer.Reference())
	first := mustSlice(t, b, block).Slices[0]
	again := mustSlice(t, b, block, Part{"block", meshtest.Box(0, 0, 0, 20, 20, 1)}).Slices
	if first.Reused || !again[0].Reused || again[1].Reused || !bytes.Equal(first.GCode, again[0].GCode) {
		t.Errorf("reused: first %v, same part %v, changed part %v", first.Reused, again[0].Reused, again[1].Reused)
	}
	b.Printer = edited(t, "ender3.toml", "walls = 3", "walls = 4")
	if thicker := mustSlice(t, b, block).Slices[0]; thicker.Reused || thicker.Grams <= first.Grams {
		t.Errorf("with four walls: reused %v, %g g against %g g", thicker.Reused, thicker.Grams, first.Grams)
	}
}

func TestMakersOwnCode(t *testing.T) {
	for _, c := range []struct {
		on           *printer.Printer
		want, detail string
	}{
		{edited(t, "testdata/version1.toml"), "warn commands, warn homing, warn heaters-off", "PRINT_START BED=80"},
		{edited(t, "testdata/exported.ini", "wipe_tower_cone_angle", "from_the_future"), "warn in-volume, warn settings", "3.00 mm off the bed"},
		{edited(t, "testdata/exported.ini", "perimeters = 2", "perimeters = 2\nlayer_gcode = G1 X400"), "warn in-volume, warn settings", "the code between layers"},
		{edited(t, "ender3.toml", "M190 S{bed_temperature}", "M190 S35"), "fail heating", "35 °C"},
		{edited(t, "ender3.toml", "M140 S0", ""), "fail heaters-off", "bed at 60"},
	} {
		wantFindings(t, mustSlice(t, prusa(t, c.on), block).Slices[0], c.want, c.detail)
	}
}

func TestProfileThatIsNotAppliedIsRefused(t *testing.T) {
	for line, want := range map[string]string{
		"perimetres = 4":          `ignored "perimetres" (did you mean perimeters?)`,
		"gcode_flavor = marlinn":  `gcode_flavor is "reprap", not the requested "marlinn"`,
		"perimeter_speed = quick": "perimeter_speed",
	} {
		_, err := prusa(t, edited(t, "testdata/exported.ini", "perimeters = 2", line)).sliceParts(t.Context(), []Part{block})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestNoGCodeWithoutStartAndEndCode(t *testing.T) {
	b := &Batch{Printer: edited(t, "testdata/exported.ini", "end_gcode", "notes")}
	if _, err := b.sliceParts(t.Context(), []Part{block}); err == nil || !strings.Contains(err.Error(), "no start and end code") {
		t.Errorf("got %v", err)
	}
}
