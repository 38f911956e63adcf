package partset_test

import (
	"bytes"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/base/cputime"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/print/mesh/meshtest"
	"github.com/foxfire-games/foxfire/internal/print/mesh/printability"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

var games = []game.Game{blindcap.New(), lantern.New()}

func designs(t *testing.T, g game.Game, clearance float64) []fit.Part {
	t.Helper()
	parts, err := partset.Designs(g, clearance)
	if err != nil {
		t.Fatal(err)
	}
	return parts
}

// Build and Encode check what they read back, so their errors are our own
// opinion. ADMesh and lib3mf give theirs on the same bytes.
func TestEveryPartIsSoundAndPrintableAtEveryClearance(t *testing.T) {
	lib3mf := meshtest.Lib3MF(t)
	step := 1
	if !testenv.Thorough() {
		step = 15
	}
	for _, g := range games {
		// Many shapes come up again, at the next clearance or as a coupon, and are judged once.
		var met []solid.Shape
		for hundredths := 15; hundredths <= 45; hundredths += step {
			clearance := float64(hundredths) / 100
			var fresh []fit.Part
			for _, part := range designs(t, g, clearance) {
				if !slices.ContainsFunc(met, func(s solid.Shape) bool { return reflect.DeepEqual(s, part.Shape) }) {
					met, fresh = append(met, part.Shape), append(fresh, part)
				}
			}
			t.Run(fmt.Sprintf("%s/0.%d", g.Info().Name, hundredths), func(t *testing.T) {
				t.Parallel()
				set := build(t, toy{parts: fresh}, clearance)
				for i := range set.Parts {
					judge(t, set, &set.Parts[i], lib3mf)
				}
			})
		}
	}
}

func judge(t *testing.T, set *partset.Set, part *partset.Part, lib3mf func(testing.TB, []byte) string) {
	// ADMesh adds up the volume in 32-bit floats.
	volume := part.Mesh.Volume()
	if got := meshtest.ADMesh(t, part.STL); got.Parts != 1 || got.Repairs != nil || math.Abs(got.Volume/volume-1) > 1e-3 {
		t.Errorf("%s: ADMesh finds %+v, want one part of %.2f and no repairs", part.Name, got, volume)
	}
	file, err := set.Encode(t.Context(), part, partset.ThreeMF)
	if err != nil {
		t.Fatalf("%s: %v", part.Name, err)
	}
	if got, want := lib3mf(t, file), fmt.Sprint("ok 1 ", len(part.Mesh.Triangles)); got != want {
		t.Errorf("%s: lib3mf says %q, want %q", part.Name, got, want)
	}
	for _, check := range verdict.Failed(printability.Check(part.Mesh, printability.SmallBed)) {
		t.Errorf("%s: %s", part.Name, check.Detail)
	}
}

func TestFilesAreTheSameEveryTime(t *testing.T) {
	for _, g := range games {
		first, second := build(t, g, 0.25), build(t, g, 0.25)
		for i := range first.Parts {
			for _, format := range []partset.Format{partset.STL, partset.ThreeMF, partset.SCAD} {
				a, errA := first.Encode(t.Context(), &first.Parts[i], format)
				b, errB := second.Encode(t.Context(), &second.Parts[i], format)
				if errA != nil || errB != nil || !bytes.Equal(a, b) {
					t.Errorf("%s: %s differs between builds (%v, %v)", g.Info().Name, first.Parts[i].FileName(format), errA, errB)
				}
			}
		}
	}
}

func TestLaddersDoNotDependOnTheClearance(t *testing.T) {
	for _, g := range games {
		tight, loose := designs(t, g, fit.MinClearance), designs(t, g, fit.MaxClearance)
		for i, part := range tight {
			if part.Role == fit.Ladder && !reflect.DeepEqual(part, loose[i]) {
				t.Errorf("%s: %s changes with the clearance", g.Info().Name, part.Name)
			}
		}
	}
}

// BenchmarkWholeSet does what foxfire parts does by default: it meshes every
// part and coupon, and writes each as STL and 3MF once they are read back.
func BenchmarkWholeSet(b *testing.B) {
	for _, g := range games {
		b.Run(g.Info().Name, func(b *testing.B) {
			dir := b.TempDir()
			spent := cputime.Measure(func() {
				for b.Loop() {
					if err := build(b, g, fit.DefaultClearance).Write(b.Context(), dir, []partset.Format{partset.STL, partset.ThreeMF}); err != nil {
						b.Fatal(err)
					}
				}
			})
			b.ReportMetric(spent.Seconds()/float64(b.N), "cpu-s/set")
		})
	}
}
