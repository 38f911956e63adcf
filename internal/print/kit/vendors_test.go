package kit

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/base/cache"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/internal/print/slicer"
	"github.com/foxfire-games/foxfire/verdict"
)

// newPrusaCatalogue has the presets of PrusaSlicer 2.9, and no other slicer's.
func newPrusaCatalogue(t *testing.T) printer.Catalogue {
	t.Helper()
	c := printer.Catalogue{Data: t.TempDir(), Slicer: testenv.NewPrusaSlicer(t)}
	for _, name := range []string{"PATH", "HOME", "XDG_CONFIG_HOME"} {
		t.Setenv(name, c.Data)
	}
	return c
}

func wantNoFailure(t *testing.T, checks []verdict.Check) {
	t.Helper()
	for _, check := range checks {
		if check.Verdict == verdict.Fail {
			t.Errorf("fail %s: %s", check.Name, check.Detail)
		} else if check.Verdict != verdict.Pass {
			t.Logf("%s %s: %s", check.Verdict, check.Name, check.Detail)
		}
	}
}

func TestWholeKitsPassTheAuditOnVendorsPresets(t *testing.T) {
	testenv.Slow(t)
	catalogue := newPrusaCatalogue(t)
	for _, c := range []struct {
		game    game.Game
		printer string
	}{
		{lantern.New(), "prusa-mk4s"},
		{lantern.New(), "prusa-core-one"},
		{lantern.New(), "creality-ender-3-s1"},
		{lantern.New(), "voron-v2-300mm3"},
		{blindcap.New(), "prusa-mk4s"},
	} {
		t.Run(c.game.Info().Name+" on "+c.printer, func(t *testing.T) {
			r := request(t, c.game)
			var err error
			if r.Printer, err = catalogue.Named(c.printer); err != nil {
				t.Fatal(err)
			}
			r.Slicer = catalogue.Slicer
			b := sliceOnly(t, r)
			wantNoFailure(t, b.Sliced.Checks)
			if !strings.HasPrefix(b.Sliced.SlicerVersion, "2.9") || len(b.Sliced.Jobs) != len(b.set.Parts) {
				t.Errorf("version %q sliced %d of %d parts", b.Sliced.SlicerVersion, len(b.Sliced.Jobs), len(b.set.Parts))
			}
			for _, plate := range b.Plates {
				if plate.GCode == "" {
					t.Errorf("%s has no G-code", plate.Path)
				}
			}
			t.Logf("%d plates: %v", len(b.Plates), b.Sliced.PlateTotals)
		})
	}
}

// This is the survey in docs/printers.md. Slices that passed are kept in the
// folder that FOXFIRE_SURVEY names, so a second run is quick.
func TestLadderOnEveryVendorsPreset(t *testing.T) {
	data := os.Getenv("FOXFIRE_SURVEY")
	if data == "" {
		t.Skip("the survey is long; set FOXFIRE_SURVEY to a folder for its slices")
	}
	catalogue := newPrusaCatalogue(t)
	program, err := slicer.Open(t.Context(), catalogue.Slicer, printer.Reference())
	if err != nil {
		t.Fatal(err)
	}
	r := request(t, lantern.New())
	b := newBuilder(r)
	if err := b.buildParts(t.Context()); err != nil {
		t.Fatal(err)
	}
	b.parts = slices.DeleteFunc(b.parts, func(part *partset.Part) bool { return part.Role != fit.Ladder })
	for _, entry := range catalogue.Search("") {
		if entry.Slicer == "" || entry.ID == printer.ReferenceName {
			continue
		}
		t.Run(entry.ID, func(t *testing.T) {
			if strings.HasPrefix(entry.ID, "cocoa-press") || strings.HasPrefix(entry.ID, "print4taste") {
				t.Skip("it prints chocolate")
			}
			on, err := catalogue.Named(entry.ID)
			if err != nil {
				t.Fatal(err)
			}
			if strings.Contains(on.Prusa.Settings["nozzle_diameter"], ",") {
				t.Skip("it has several extruders")
			}
			if !on.HasCode {
				t.Skip("its vendor gives no start or no end code")
			}
			b.request.Printer = on
			plates, err := b.arrange()
			if err != nil {
				t.Fatal(err)
			}
			batch := slicer.Batch{Program: program, Printer: on, Cache: cache.In(data), Progress: progress.Silent, Timeout: time.Hour}
			result, err := batch.Slice(t.Context(), plates)
			if err != nil {
				t.Fatal(err)
			}
			checks := []verdict.Check{result.Control}
			for _, s := range result.Slices {
				checks = append(checks, s.Checks...)
			}
			t.Logf("%s, %s", on.Firmware, on.Setup())
			wantNoFailure(t, checks)
		})
	}
}
