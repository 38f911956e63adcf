package kit

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
	"github.com/foxfire-games/foxfire/internal/base/cache"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/calibration"
	"github.com/foxfire-games/foxfire/internal/print/kit/kittest"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/verdict"
)

var chip = fit.Part{Name: "chip", Shape: kittest.Block(9, 9, 2)}

// request asks for a draft with no slices and a short playtest.
func request(t testing.TB, g game.Game) Request {
	t.Helper()
	variant, err := match.NewVariant(g, nil)
	if err != nil {
		t.Fatal(err)
	}
	return Request{Variant: variant, Printer: printer.Reference(), Data: t.TempDir(), Progress: progress.Silent, Slicer: NoSlicer, Games: 2}
}

func build(t testing.TB, r Request) *Kit {
	t.Helper()
	k, err := Build(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	return k
}

func wantText(t *testing.T, what, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%s does not say %q: %.300s", what, phrase, text)
		}
	}
}

func wantError(t *testing.T, err error, phrases ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("got no error, want %q", phrases)
	}
	wantText(t, "the error", err.Error(), phrases...)
}

func TestDraftHoldsEverything(t *testing.T) {
	r := request(t, kittest.NewRings())
	r.Slicer = testenv.Program(t, "prusa-slicer")
	k := build(t, r)
	want := []string{
		"index.html", "manifest.json", "profile/prusaslicer.ini",
		"coupons/ladder.stl", "coupons/trial.stl", "parts/peg.stl", "parts/ring.stl",
		"reports/fit.json", "reports/solver.json", "reports/solver.txt",
		"reports/playtest/report.html", "reports/playtest/report.json", "reports/playtest/traces.jsonl",
	}
	for _, name := range []string{"ladder", "trial", "ring", "peg"} {
		want = append(want, "sources/"+name+".scad", "gcode/"+name+".ender3.gcode", "projects/"+name+".ender3.3mf")
	}
	for _, name := range []string{"01-ladder-any", "02-coupons-any", "03-set-red", "04-set-blue"} {
		want = append(want, "plates/"+name+".3mf", "plates/"+name+".ender3.gcode", "plates-bambu-orca/"+name+".3mf", "pictures/"+name+".png")
	}
	if got := slices.Sorted(maps.Keys(k.files)); !slices.Equal(got, slices.Sorted(slices.Values(want))) || len(k.Files) != len(want)-1 {
		t.Errorf("got the files %q, of which %d are in the manifest", got, len(k.Files))
	}
	ring, peg := k.Sliced.Jobs[2], k.Sliced.Jobs[3]
	if k.Status != Draft || k.Plates[2].Copies["ring"] != 3 || k.Sliced.Totals[rolePiece].Seconds != 3*ring.Seconds+2*peg.Seconds || k.Sliced.SlicerVersion == "" {
		t.Errorf("got a %s with plates %v, sliced as %+v", k.Status, k.Plates, k.Sliced.Totals)
	}
	rings, pegs := k.Plates[2], k.Plates[3]
	if k.Set().Seconds != rings.Seconds+pegs.Seconds || math.Abs(rings.Grams-3*ring.Grams) > 0.2 || k.files[rings.GCode] == nil {
		t.Errorf("three rings take %v on their plate, one takes %v, and the set %v", rings.Cost, ring.Cost, k.Set())
	}
	if !bytes.Equal(k.files["gcode/trial.ender3.gcode"], k.files["gcode/ring.ender3.gcode"]) || ring.Seconds == peg.Seconds {
		t.Error("the coupon and the ring are one shape and should share a slice, and the peg should have its own")
	}
	index := string(k.files[IndexPath])
	wantText(t, "the index", index, "keep it private", k.Set().Weight(), k.Set().Time(), "Ring &lt;b&gt;", "-1/18",
		"Computed", "for Generic Ender-3 only", "Nothing here shows that these parts work", "<b>Balance.</b>", "data:image/png")
	if !regexp.MustCompile(`(?s)Print the ladder.*Print the coupons.*Print the set`).MatchString(index) || strings.Contains(index, "ZgotmplZ") {
		t.Error("the index is out of order, or has a value that the template refused")
	}
	for _, link := range regexp.MustCompile(`(?:href|src)="([^"]*)"`).FindAllStringSubmatch(index, -1) {
		if k.files[link[1]] == nil && !strings.HasPrefix(link[1], "data:") {
			t.Errorf("the index points outside the kit: %.60s", link[1])
		}
	}
	if again := build(t, r); again.Reused != 8 || again.SHA256 != k.SHA256 {
		t.Errorf("a second kit reused %d of 8 slices, and its manifest is %s, not %s", again.Reused, again.SHA256, k.SHA256)
	}
}

func TestKitWithoutSlicesSaysWhy(t *testing.T) {
	r := request(t, kittest.With(chip))
	wantText(t, "the index", string(build(t, r).files[IndexPath]), "no slices", "Install PrusaSlicer", "Try one of each")

	r.Printer.HasCode, r.Slicer = false, AutoSlicer
	k := build(t, r)
	if wantText(t, "the manifest", k.Sliced.Absent, "no start and end code"); len(k.Plates) != 1 || k.Sliced.Jobs != nil {
		t.Errorf("got %d plates and the jobs %v", len(k.Plates), k.Sliced.Jobs)
	}
}

func TestAProfileThatCannotBeSlicedStillGivesPlates(t *testing.T) {
	r := request(t, kittest.With(chip))
	r.Slicer, r.CouponsOnly = testenv.Program(t, "prusa-slicer"), true
	r.Printer.Prusa.Settings["start_gcode"] += `\n{no_such_variable}`
	_, err := Build(t.Context(), r)
	wantError(t, err, "PrusaSlicer")

	anyway := r
	anyway.PlatesAnyway = true
	wantText(t, "the manifest", build(t, anyway).Sliced.Absent, "Slicing failed", "no_such_variable")

	r.Printer.Prusa.Origin = "PrusaSlicer 9.8.1"
	k := build(t, r)
	if wantText(t, "the manifest", k.Sliced.Absent, "PrusaSlicer 9.8.1", "older PrusaSlicer 2."); len(k.Plates) != 1 || k.files[k.Plates[0].Path] == nil {
		t.Errorf("got the plates %v", k.Plates)
	}
}

func TestCouponsWarnOfAPieceThatWillNotFit(t *testing.T) {
	r := request(t, kittest.With(fit.Part{Name: "trial", Shape: chip.Shape, Role: fit.Coupon}, fit.Part{Name: "beam", Shape: kittest.Block(170, 9, 2)}))
	r.CouponsOnly = true
	if k := build(t, r); k.TooLarge != "" {
		t.Errorf("on the reference printer it says %q", k.TooLarge)
	}
	r.Printer, _ = printer.Named(r.Data, "120x120x120")
	wantText(t, "the index", string(build(t, r).files[IndexPath]), "does not fit this printer: beam is 170.0")
}

func TestCouponsAloneSkipTheReports(t *testing.T) {
	r := request(t, kittest.NewRings())
	r.CouponsOnly = true
	k := build(t, r)
	// A question is about the peg, so it is a coupon too.
	if k.files["parts/peg.stl"] == nil || k.files["coupons/ladder.stl"] == nil || k.files["parts/ring.stl"] != nil || k.Computed.Playtest != nil {
		t.Errorf("got %q", slices.Sorted(maps.Keys(k.files)))
	}
}

// release asks for one, on a printer that has a pass for the game. The playtest
// is put in the cache, with its findings as given.
func release(t *testing.T, g game.Game, answers map[string]bool, edit func(*Playtest)) Request {
	t.Helper()
	r := request(t, g)
	bench, err := calibration.Open(r.Data, g, r.Printer)
	if err == nil {
		_, err = bench.Save(t.Context(), calibration.Finding{Clearance: new(0.2), Answers: answers})
	}
	if err != nil {
		t.Fatal(err)
	}
	played, err := runPlaytest(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	edit(&played.Summary)
	r.Games, r.Release = 0, true
	cache.In(r.Data).Put(playtestKey(r), played)
	return r
}

var allYes = map[string]bool{"slides": true, "stays": true}

func asPlayed(*Playtest) {}

func TestReleaseNeedsAPassAndNotBalance(t *testing.T) {
	r := release(t, kittest.NewRings(), allYes, func(p *Playtest) { p.Balance = "Seat 0 always wins." })
	k := build(t, r)
	index := string(k.files[IndexPath])
	wantText(t, "the index", index, "Seat 0 always wins.", "The maker attests")
	if k.Status != Release || k.Clearance != 0.2 || k.Notice != "" || strings.Contains(index, "keep it private") {
		t.Errorf("got a %s at %g mm, with the notice %q", k.Status, k.Clearance, k.Notice)
	}
	wantFailures(t, written(t, k), "")

	r.Release = false
	wantText(t, "a draft with a pass", string(build(t, r).files[IndexPath]), "keep it private", "--release")
}

func TestADraftSaysWhatToChangeAfterAFailure(t *testing.T) {
	r := release(t, kittest.NewRings(), map[string]bool{"stays": false}, asPlayed)
	r.Release = false
	wantText(t, "the index", string(build(t, r).files[IndexPath]), "Does it stay on? <b>No.</b>", "Lower the clearance.")
}

func TestReleaseIsRefused(t *testing.T) {
	rings, taller, misfit := kittest.NewRings(), kittest.NewRings(), kittest.NewRings()
	taller.Height, misfit.Misfit = 3, true
	changed, looser, short := release(t, rings, allYes, asPlayed), release(t, rings, allYes, asPlayed), release(t, rings, allYes, asPlayed)
	changed.Variant, looser.Clearance, short.Games = request(t, taller).Variant, 0.3, 2
	leaky := release(t, rings, allYes, func(p *Playtest) { p.Soundness[len(p.Soundness)-1].Verdict = verdict.Fail })
	for want, r := range map[string]Request{
		"yet to be tried":          release(t, rings, nil, asPlayed),
		"coupons failed":           release(t, rings, map[string]bool{"stays": false}, asPlayed),
		"geometry of trial":        changed,
		"says nothing of parts at": looser,
		"whole playtest":           short,
		"check ring-gap failed":    release(t, misfit, allYes, asPlayed),
		"check leaks failed":       leaky,
	} {
		if _, err := Build(t.Context(), r); !errors.Is(err, errRefused) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a refusal that says %q", err, want)
		}
	}
}

// endless is a game whose rules allow fewer moves than it takes.
type endless struct{ kittest.Plain }

func (e endless) Rules(s game.Settings) (game.Rules, error) {
	rules, err := e.Plain.Rules(s)
	rules.MaxLength = 3
	return rules, err
}

func TestGameThatDoesNotEndIsNotReleased(t *testing.T) {
	_, err := Build(t.Context(), release(t, endless{kittest.With(chip)}, map[string]bool{"works": true}, asPlayed))
	wantError(t, err, "refused", "termination")
}

func TestFailedSliceIsLeftOutOfADraftAndBlocksARelease(t *testing.T) {
	r := release(t, kittest.With(chip, fit.Part{Name: "bar", Shape: kittest.Block(220, 5, 1)}), map[string]bool{"works": true}, asPlayed)
	r.Slicer = testenv.Program(t, "prusa-slicer")
	_, err := Build(t.Context(), r)
	wantError(t, err, "refused", "in-volume", "bar: ", "3.36 mm off the bed")

	r.Release = false
	k := build(t, r)
	wantText(t, "the index", string(k.files[IndexPath]), "Do not print this yet", "3.36 mm off the bed")
	if k.files["gcode/bar.ender3.gcode"] != nil || k.files["gcode/chip.ender3.gcode"] == nil {
		t.Errorf("got %q, want G-code for the chip only", slices.Sorted(maps.Keys(k.files)))
	}
}

func TestInterruptedBuildGivesNoKit(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	r := request(t, kittest.With(chip))
	r.Progress = func(stage string, _, _ int64) {
		if stage == "drawing" {
			cancel()
		}
	}
	if k, err := Build(ctx, r); k != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func written(t *testing.T, k *Kit) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "new", "kit")
	if err := k.Write(out); err != nil {
		t.Fatal(err)
	}
	return out
}

func put(t *testing.T, dir, name string, data []byte) {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, data, 0o600)); err != nil {
		t.Fatal(err)
	}
}

func TestOnlyAKitIsOverwritten(t *testing.T) {
	large, small := build(t, request(t, kittest.NewRings())), build(t, request(t, kittest.With(chip)))
	out := written(t, large)
	put(t, out, ".DS_Store", nil)
	put(t, out, "parts/peg.stl", []byte("damaged"))
	put(t, out, atomicfile.StagingPrefix+"1/new/index.html", nil) // as a power cut would leave it
	t.Chdir(out)
	if err := small.Write("."); err != nil {
		t.Fatal(err)
	}
	wantFailures(t, out, "")

	for name, want := range map[string]string{"notes.txt": "not a kit", "manifest.json": "another program's"} {
		dir := t.TempDir()
		put(t, dir, name, []byte(`{"status": "draft", "files": []}`))
		wantError(t, small.Write(dir), "will not overwrite", want)
		wantError(t, small.Write(filepath.Join(dir, name)), "will not overwrite")
		if left, _ := os.ReadDir(dir); len(left) != 1 {
			t.Errorf("the folder now holds %v", left)
		}
	}
	put(t, out, "sources/chip.scad", []byte("cube(9); // my own chip"))
	wantError(t, large.Write(out), "edited (sources/chip.scad)")
	put(t, out, small.Plates[0].Path, []byte("saved from a slicer, with its settings"))
	wantError(t, large.Write(out), "edited ("+small.Plates[0].Path)
	put(t, out, "parts/mine.stl", nil)
	wantError(t, large.Write(out), "parts/mine.stl")
}

func TestAKitKilledInItsSwapIsWholeAgain(t *testing.T) {
	k := build(t, request(t, kittest.With(chip)))
	for name, next := range map[string]func(string) error{"verify": func(string) error { return nil }, "kit": k.Write} {
		out, staging := written(t, k), atomicfile.StagingPrefix+"1"
		put(t, out, staging+"/new/index.html", nil)
		moved := filepath.Join(out, staging, "old")
		if err := errors.Join(os.Mkdir(moved, 0o700), os.Rename(filepath.Join(out, manifestPath), filepath.Join(moved, manifestPath)), next(out)); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		wantFailures(t, out, "")
		if _, err := os.Stat(filepath.Join(out, staging)); err == nil {
			t.Errorf("%s left the hidden folder", name)
		}
	}
}

func TestFailedWriteKeepsTheOldKit(t *testing.T) {
	k := build(t, request(t, kittest.With(chip)))
	out, fresh := written(t, k), filepath.Join(t.TempDir(), "fresh")
	k.files["index.html/cannot be"] = nil
	wantError(t, k.Write(out), "cannot write the kit")
	wantFailures(t, out, "")
	if wantError(t, k.Write(fresh)); CheckDestination(fresh) != nil {
		t.Error("the failure left something in the way")
	}
	if _, err := os.Stat(fresh); err == nil {
		t.Error("the failure left a folder")
	}
}

// solved is a game whose own solver gives this answer.
type solved struct {
	kittest.Plain
	solution *game.Solution
}

func (s solved) Solve(context.Context, game.Settings, func(done, total int64)) (game.Solution, error) {
	return *s.solution, nil
}

func TestTheSolversSummaryIsShortAndChecked(t *testing.T) {
	for want, solution := range map[string]*game.Solution{
		"worth about 0.3333 to": {Value: big.NewRat(1e17, 3e17+1), Exact: true},
		"not solved here":       {Value: big.NewRat(1, 2), Exact: true, Exploitability: 0.1},
	} {
		b := newBuilder(request(t, solved{kittest.With(chip), solution}))
		if err := b.addSolver(t.Context()); err != nil {
			t.Fatal(err)
		}
		wantText(t, "the summary", b.Computed.Solver.Summary, want)
	}
}
