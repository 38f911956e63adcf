package kit

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/print/kit/kittest"
	"github.com/foxfire-games/foxfire/internal/print/mesh/threemf"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// sliceOnly runs the stages up to the slices, without the reports.
func sliceOnly(t *testing.T, r Request) *builder {
	t.Helper()
	b := newBuilder(r)
	for _, stage := range []func(context.Context) error{b.buildParts, b.addParts, b.addPlates, b.addSlices} {
		if err := stage(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	return b
}

func sliced(t *testing.T, parts ...fit.Part) *builder {
	t.Helper()
	r := request(t, kittest.With(parts...))
	r.Slicer = testenv.Program(t, "prusa-slicer")
	return sliceOnly(t, r)
}

func wantCheck(t *testing.T, checks []verdict.Check, name string, want verdict.Verdict, phrases ...string) {
	t.Helper()
	for _, c := range checks {
		if c.Name == name {
			if c.Verdict != want {
				t.Errorf("%s: got %s (%s), want %s", name, c.Verdict, c.Detail, want)
			}
			wantText(t, name, c.Detail, phrases...)
			return
		}
	}
	t.Errorf("there is no check %s", name)
}

// pawns have the same round body, and a notch in the hidden foot that says which they are.
// An aligned seam starts in the notch, and runs on up the body.
func pawns(seam fit.Seam) []fit.Part {
	var parts []fit.Part
	for name, angle := range map[string]float64{"east": 0, "west": 180} {
		notch := solid.Extrude(solid.Outline{solid.P(3, 0), solid.P(6, -1.5), solid.P(6, 1.5)}, 1.2, 9).Transform(solid.RotateZ(angle))
		parts = append(parts, fit.Part{
			Name: name, Quantity: 2, Shape: solid.Cylinder(5, 0, 4, 48).Minus(notch), Slicing: fit.Slicing{Seam: seam},
			LookAlike: fit.LookAlike{Group: "pawn", Where: solid.Cylinder(9, 0, 1, 8)},
		})
	}
	return parts
}

func TestSeamsThatDifferBlockARelease(t *testing.T) {
	r := release(t, kittest.With(pawns(fit.AnySeam)...), map[string]bool{"works": true}, asPlayed)
	r.Slicer = testenv.Program(t, "prusa-slicer")
	_, err := Build(t.Context(), r)
	wantError(t, err, "refused", "look-alike", "of 5 visible layers", "seam")

	r.Release = false
	k := build(t, r)
	wantCheck(t, k.Sliced.Jobs[1].Checks, "look-alike", verdict.Fail)
	wantCheck(t, k.Plates[0].Checks, "look-alike", verdict.Fail)
	// Only the first pawn, to which the others are held, came from the cache.
	if k.Plates[0].GCode != "" || k.Reused != 1 {
		t.Errorf("the marked plate has the G-code %q, and %d slices were reused", k.Plates[0].GCode, k.Reused)
	}
	wantFailures(t, written(t, k), "fail audit", "01-set-any.3mf failed look-alike")
}

// The first release's mushrooms had equal meshes above the loam, which is their first 18 mm as printed.
func TestTheFirstReleasesMushroomsAreMarked(t *testing.T) {
	testenv.Slow(t)
	var parts []fit.Part
	for i, species := range []string{"deadhead", "hollow"} {
		parts = append(parts, fit.Part{
			Name: species, Shape: kittest.Block(9, 9, float64(2+i)), LookAlike: fit.LookAlike{Group: "mushrooms", Where: kittest.Block(180, 180, 18)},
		})
	}
	r := request(t, kittest.With(parts...))
	r.Slicer = testenv.Program(t, "prusa-slicer")
	b := newBuilder(r)
	if err := b.buildParts(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, part := range b.parts {
		file, _ := os.ReadFile("testdata/marked-" + part.Name + ".3mf")
		objects, _, err := threemf.Decode(t.Context(), file)
		if err != nil {
			t.Fatal(err)
		}
		part.Mesh = objects[0].Mesh
	}
	if err := cmp.Or(b.addParts(t.Context()), b.addPlates(t.Context()), b.addSlices(t.Context())); err != nil {
		t.Fatal(err)
	}
	for _, checks := range [][]verdict.Check{b.Sliced.Jobs[1].Checks, b.Plates[0].Checks} {
		wantCheck(t, checks, "look-alike", verdict.Fail, "of 90 visible layers", "seam")
		t.Log(verdict.Failed(checks))
	}
}

func TestARearSeamMakesThemAlike(t *testing.T) {
	b := sliced(t, pawns(fit.RearSeam)...)
	for _, checks := range [][]verdict.Check{b.Sliced.Jobs[1].Checks, b.Plates[0].Checks} {
		wantCheck(t, checks, "look-alike", verdict.Pass, "all 5 visible layers")
		wantCheck(t, checks, "seam", verdict.Pass)
	}
}

func TestLookAlikesWithoutSlicesAreUndecided(t *testing.T) {
	k := build(t, request(t, kittest.With(pawns(fit.RearSeam)...)))
	wantCheck(t, k.Checks(), "look-alike", verdict.Undecided)
	wantText(t, "the index", string(k.files[IndexPath]), "no toolpaths were compared")
}

func TestTravelThroughAChannelFailsUnlessItIsAvoided(t *testing.T) {
	washer := fit.Part{
		Name: "washer", Quantity: 2, Shape: solid.Cylinder(12, 0, 1.6, 24).Minus(solid.Cylinder(6, 0, 1.6, 24)),
		Slicing: fit.Slicing{Channels: solid.Cylinder(5.4, 0.2, 1.6, 24)},
	}
	wantCheck(t, sliced(t, washer).Plates[0].Checks, "channels", verdict.Fail, "travel moves cross a channel")
	washer.Slicing.AvoidCrossing = true
	b := sliced(t, washer)
	wantCheck(t, b.Sliced.Checks, "channels", verdict.Pass)
	wantText(t, "the plate", string(b.files[b.Plates[0].GCode]), "; avoid_crossing_perimeters = 1")
}

var (
	blue  = fit.Colour{Name: "blue", Hex: "#2233cc"}
	white = fit.Colour{Name: "white", Hex: "#ffffff"}
	sign  = fit.Part{Name: "sign", Shape: kittest.Block(9, 9, 1.6), Colour: blue, Change: fit.FilamentChange{Height: 1, Colour: white}}
)

func TestAPlateCarriesABrimForOnePartAndAFilamentChange(t *testing.T) {
	b := sliced(t, sign, fit.Part{Name: "tab", Quantity: 2, Shape: kittest.Block(4, 4, 1), Colour: blue, Slicing: fit.Slicing{Brim: 4}})
	if len(b.Plates) != 1 || len(verdict.Failed(b.Sliced.Checks)) > 0 {
		t.Fatalf("got %d plates, and the failures %v", len(b.Plates), verdict.Failed(b.Sliced.Checks))
	}
	wantCheck(t, b.Plates[0].Checks, "brim", verdict.Pass, "4 mm was asked for")
	wantCheck(t, b.Plates[0].Checks, "filament-change", verdict.Pass, "M600 stops the printer at 1.00 mm")
	wantCheck(t, b.Sliced.Jobs[0].Checks, "filament-change", verdict.Pass)
	if strings.Contains(string(b.files[b.Sliced.Jobs[1].GCode]), "\nM600") {
		t.Error("a part of one colour stops for a change")
	}
}

func TestWhoeverSlicesForThemselvesIsToldHow(t *testing.T) {
	part := sign
	part.Note, part.Slicing.AvoidCrossing = "Print it face up.", true
	r := request(t, kittest.With(part))
	r.Printer.HasCode = false
	stored, err := Open(written(t, build(t, r)))
	if err != nil {
		t.Fatal(err)
	}
	defer stored.Close()
	wantText(t, "the manifest", stored.Sliced.Absent, "turn on “Avoid crossing perimeters”")
	shared, _ := stored.PartFiles()
	archive, err := zip.NewReader(bytes.NewReader(shared), int64(len(shared)))
	if err != nil {
		t.Fatal(err)
	}
	list, _ := fs.ReadFile(archive, "kuhn-parts/README.txt")
	wantText(t, "the list", string(list), "change to white above 1 mm", part.Note)
}

func TestWhatSharesAPlate(t *testing.T) {
	b := newBuilder(request(t, kittest.With(sign,
		fit.Part{Name: "tower", Shape: kittest.Block(9, 9, 5), Colour: blue},
		fit.Part{Name: "flag", Shape: kittest.Block(9, 9, 5), Colour: white},
		fit.Part{Name: "try-sign", Shape: sign.Shape, Colour: blue, Change: sign.Change, Role: fit.Coupon},
		fit.Part{Name: "try-flag", Shape: kittest.Block(9, 9, 5), Colour: white, Role: fit.Coupon},
	)))
	if err := b.buildParts(t.Context()); err != nil || b.addParts(t.Context()) != nil || b.addPlates(t.Context()) != nil {
		t.Fatal("cannot make the plates", err)
	}
	var got []string
	for _, p := range b.Plates {
		if got = append(got, b.Contents(p)); p.Change != nil {
			got[len(got)-1] += " in two colours"
		}
	}
	if want := "try-sign · try-flag; sign in two colours; tower; flag"; strings.Join(got, "; ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
