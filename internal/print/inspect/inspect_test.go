package inspect_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/inspect"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/meshtest"
	"github.com/foxfire-games/foxfire/internal/print/mesh/printability"
	"github.com/foxfire-games/foxfire/internal/print/mesh/stl"
	"github.com/foxfire-games/foxfire/internal/print/mesh/threemf"
	"github.com/foxfire-games/foxfire/verdict"
)

var strict = inspect.Options{Bed: printability.SmallBed, Strict: true}

func TestChecksEachObjectOfAPlateOnItsOwn(t *testing.T) {
	file, err := threemf.Encode(threemf.Model{
		Objects: []threemf.Object{{Name: "cube", Mesh: meshtest.Cube(10)}, {Name: "foil", Mesh: meshtest.Box(0, 0, 0, 10, 10, 0.5)}},
		Items: []threemf.Item{
			{Object: 0, Transform: mesh.Identity()},
			{Object: 0, Transform: mesh.Translation(r3.Vec{X: 300, Z: 7})},
			{Object: 1, Transform: mesh.Translation(r3.Vec{Y: 20})},
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	report, err := inspect.File(t.Context(), bytes.NewReader(file), strict)
	if err != nil {
		t.Fatal(err)
	}
	if report.Bodies != 3 || report.Size != [3]float64{310, 30, 17} || report.Volume != 2050 {
		t.Errorf("%+v, want 3 bodies in 310 x 30 x 17 with a volume of 2050", report)
	}
	if failed := verdict.Failed(report.Checks); len(failed) != 1 || !strings.HasPrefix(failed[0].Detail, `object 3 "foil": the thinnest wall`) {
		t.Errorf("failed %+v, want only the foil's wall", failed)
	}
}

func TestOnlyASurfaceThatBoundsNoSolidFailsByDefault(t *testing.T) {
	cube := meshtest.Cube(10)
	for name, c := range map[string]struct {
		file []byte
		want verdict.Verdict
	}{
		"winding":     {stl.Encode(meshtest.InsideOut(cube)), verdict.Fail},
		"watertight":  {stl.Encode(mesh.Join(cube, meshtest.Box(10, 10, 0, 20, 20, 10))), verdict.Fail},
		"one-body":    {stl.Encode(mesh.Join(cube, meshtest.Box(20, 0, 0, 30, 10, 10))), verdict.Warn},
		"file-format": {append(stl.Encode(cube), 0), verdict.Warn},
	} {
		report, err := inspect.File(t.Context(), bytes.NewReader(c.file), inspect.Options{Bed: printability.SmallBed})
		if err != nil {
			t.Fatal(err)
		}
		for _, check := range report.Checks {
			if (check.Name == name) != (check.Verdict == c.want) {
				t.Errorf("with a fault in %s, %s is %s", name, check.Name, check.Verdict)
			}
		}
	}
}

func TestRefusesAnOversizedFileUnread(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "huge.stl"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := file.Truncate(inspect.MaxFileSize + 1); err != nil {
		t.Fatal(err)
	}
	_, err = inspect.File(t.Context(), file, strict)
	if read, _ := file.Seek(0, io.SeekCurrent); err == nil || !strings.Contains(err.Error(), "larger than 256 MB") || read != 0 {
		t.Errorf("error %v after reading %d bytes, want the limit named before any", err, read)
	}
}

func TestCanBeInterruptedWhileWaitingForInput(t *testing.T) {
	silent, w := io.Pipe()
	defer w.Close()
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	if _, err := inspect.File(ctx, silent, strict); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v, want the interruption", err)
	}
}

// FuzzFile carries whatever the readers accept through every check.
func FuzzFile(f *testing.F) {
	f.Add(stl.Encode(meshtest.Cube(10)))
	f.Add(stl.Encode(mesh.Join(meshtest.Cube(10), meshtest.InsideOut(meshtest.Box(2, 2, 2, 8, 8, 8)))))
	f.Add(stl.Encode(mesh.Join(meshtest.Cube(10), meshtest.Box(5, 2, 0, 15, 8, 12))))
	f.Fuzz(func(t *testing.T, data []byte) {
		report, err := inspect.File(t.Context(), bytes.NewReader(data), strict)
		if _, unwritable := json.Marshal(report); err == nil && unwritable != nil {
			t.Fatalf("%v: %+v", unwritable, report)
		}
	})
}
