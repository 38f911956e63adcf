package partset_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/print/gcode"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/print/printer"
)

// A maker may slice the plain STL files, with none of a kit's settings. The random
// seam is the control, and is what the look-alike question's remedy turns off.
func TestBlindcapsSeamsAgreeUnderASlicersDefaults(t *testing.T) {
	testenv.Slow(t)
	const loam, apart = 22, 0.5
	set := build(t, blindcap.New(), fit.DefaultClearance)
	for _, c := range []struct {
		owner string
		flags []string
		alike bool
	}{{"round", nil, true}, {"diamond", nil, true}, {"round", []string{"--seam-position", "random"}, false}} {
		first, differing := seams(t, set.Part("mushroom-deadhead-"+c.owner), loam, c.flags), 0
		for _, species := range []string{"bracket", "inkcap", "hollow"} {
			for layer, seam := range seams(t, set.Part("mushroom-"+species+"-"+c.owner), loam, c.flags) {
				if r3.Norm(r3.Sub(seam, first[layer])) > apart {
					differing++
				}
			}
		}
		if len(first) < 50 || (differing == 0) != c.alike {
			t.Errorf("%s %v: %d seams differ from the deadhead's %d", c.owner, c.flags, differing, len(first))
		}
	}
}

// seams returns where the outer wall starts on each layer up to a height.
func seams(t *testing.T, part *partset.Part, height float64, flags []string) map[int]r3.Vec {
	t.Helper()
	dir := t.TempDir()
	model, result := filepath.Join(dir, "part.stl"), filepath.Join(dir, "part.gcode")
	if err := os.WriteFile(model, part.STL, 0o600); err != nil {
		t.Fatal(err)
	}
	args := append([]string{"--datadir", dir, "--export-gcode", "--output", result, model}, flags...)
	if log, err := exec.CommandContext(t.Context(), testenv.Program(t, "prusa-slicer"), args...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, log)
	}
	file, err := os.ReadFile(result)
	if err != nil {
		t.Fatal(err)
	}
	reference, err := printer.Find(dir, "ender3")
	if err != nil {
		t.Fatal(err)
	}
	sliced, err := gcode.Read(bytes.NewReader(file), reference)
	if err != nil {
		t.Fatal(err)
	}
	starts := map[int]r3.Vec{}
	for _, move := range sliced.Moves {
		if _, begun := starts[move.Layer]; !begun && move.OuterWall() && !move.Travel() && move.To.Z <= height {
			starts[move.Layer] = move.From
		}
	}
	return starts
}
