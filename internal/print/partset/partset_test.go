package partset_test

import (
	"context"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/print/mesh/meshtest"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// toy is a game that has only parts.
type toy struct {
	game.Game
	parts []fit.Part
}

func (toy) Info() game.Info { return game.Info{Name: "toy", Title: "Toy"} }

func (t toy) Parts(float64) []fit.Part { return t.parts }

var cube = solid.Box(solid.V(0, 0, 0), solid.V(10, 10, 10))

func toyWith(shape solid.Shape) toy {
	return toy{parts: []fit.Part{{Name: "cube", Shape: cube}, {Name: "other", Shape: shape}}}
}

func build(t testing.TB, g game.Game, clearance float64) *partset.Set {
	t.Helper()
	set, err := partset.Build(t.Context(), g, clearance)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestAFaultyPartStopsTheBuild(t *testing.T) {
	for want, shape := range map[string]solid.Shape{
		"2 separate bodies": solid.Union(cube, cube.Move(20, 0, 0)),
		"edge":              solid.Union(cube, cube.Move(10, 10, 0)),
		"empty":             cube.Minus(cube),
		"z = -5.00":         cube.Move(0, 0, -5),
	} {
		set, err := partset.Build(t.Context(), toyWith(shape), 0.3)
		if set != nil || err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), `part "other"`) {
			t.Errorf("error %v, want one that names the part and says %q", err, want)
		}
	}
}

func TestRefusesAClearanceOutOfRange(t *testing.T) {
	for _, clearance := range []float64{0.149, 0.451, 0, -0.3, math.NaN(), math.Inf(1)} {
		if _, err := partset.Build(t.Context(), toyWith(cube), clearance); err == nil {
			t.Errorf("built at %v", clearance)
		}
	}
}

func TestMeasureNamesThePartThatWillNotPrint(t *testing.T) {
	report, err := build(t, toyWith(solid.Union(cube, cube.Move(3, 0, 10))), 0.3).Measure(t.Context())
	failed := verdict.Failed(report.Checks)
	if err != nil || len(failed) != 1 || failed[0].Name != "overhang" || !strings.HasPrefix(failed[0].Detail, "other: ") {
		t.Errorf("failed %+v with error %v, want the other part's overhang", failed, err)
	}
}

func TestStageCutsInTheScenesFrame(t *testing.T) {
	set := build(t, toyWith(cube), 0.3)
	placed, err := set.Stage(t.Context(), fit.Scene{Items: []fit.Placement{
		{Part: "cube", Pose: solid.RotateZ(90).Then(solid.Move(100, 0, 0)), Cut: cube.Move(97, 0, 0)},
	}})
	if err != nil {
		t.Fatal(err)
	}
	if got := placed[0].Mesh.Transformed(placed[0].Pose).Bounds(); math.Abs(got.Min.X-90)+math.Abs(got.Max.X-97) > 1e-3 {
		t.Errorf("the cut cube spans %v, want x from 90 to 97", got)
	}
	if _, err := set.Stage(t.Context(), fit.Scene{Name: "lost", Items: []fit.Placement{{Part: "ghost"}}}); err == nil {
		t.Error("staged a part that does not exist")
	}
}

func TestWritesEverythingOrNothing(t *testing.T) {
	set, dir := build(t, toyWith(cube), 0.3), filepath.Join(t.TempDir(), "out")
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	if err := set.Write(interrupted, dir, []partset.Format{partset.STL}); !errors.Is(err, context.Canceled) {
		t.Errorf("interrupted: error %v", err)
	}
	set.Parts[1].Mesh = meshtest.InsideOut(set.Parts[1].Mesh)
	if err := set.Write(t.Context(), dir, []partset.Format{partset.STL, partset.ThreeMF}); err == nil {
		t.Error("wrote a mesh that is inside out")
	}
	if _, err := os.Stat(dir); err == nil {
		t.Fatal("a failed write left the folder behind")
	}

	if err := build(t, toyWith(cube), 0.3).Write(t.Context(), dir, []partset.Format{partset.STL, partset.SCAD}); err != nil {
		t.Fatal(err)
	}
	files, _ := fs.Glob(os.DirFS(dir), "*")
	if want := []string{"cube.scad", "cube.stl", "other.scad", "other.stl"}; !slices.Equal(files, want) {
		t.Errorf("wrote %v, want %v", files, want)
	}
}

// mirrorer makes a mistake that a Body answers with a panic.
type mirrorer struct{ toy }

func (mirrorer) Measure(_ context.Context, set fit.Set) (fit.Report, error) {
	set.Body("cube").Moved(solid.Scale(-1, 1, 1))
	return fit.Report{}, nil
}

func TestAPanicInAGamesChecksIsAnError(t *testing.T) {
	_, err := build(t, mirrorer{toyWith(cube)}, 0.3).Measure(t.Context())
	if err == nil || !strings.Contains(err.Error(), "toy panicked: fit: a body can only be turned and shifted") {
		t.Errorf("got %v, want the panic as an error", err)
	}
}
