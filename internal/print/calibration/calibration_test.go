package calibration

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/print/kit/kittest"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/print/printer"
)

var allYes = map[string]bool{"slides": true, "stays": true}

func open(t *testing.T, data string, g game.Game, on *printer.Printer) *Bench {
	t.Helper()
	b, err := Open(data, g, on)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// expect returns a check on what Save, Standing or Interview returns.
func expect(t *testing.T, stage Stage, clearance float64, says string) func(Standing, error) {
	return func(s Standing, err error) {
		t.Helper()
		said := []string{s.Summary}
		for _, q := range s.Failures {
			said = append(said, q.Name+": "+q.Remedy)
		}
		if text := strings.Join(said, " "); err != nil || s.Stage != stage || s.Clearance != clearance || !strings.Contains(text, says) {
			t.Errorf("got %s at %g (%s), %v; want %s at %g, saying %q", s.Stage, s.Clearance, text, err, stage, clearance, says)
		}
	}
}

func TestTwoStepsLeadToAPass(t *testing.T) {
	data, ctx := t.TempDir(), t.Context()
	bench := func() *Bench { return open(t, data, kittest.NewRings(), printer.Reference()) }
	expect(t, Ladder, 0.3, "Nothing has been recorded")(bench().Standing(ctx))
	expect(t, Coupons, 0.2, "yet to be tried")(bench().Save(ctx, Finding{Rung: " a"}))
	expect(t, Failed, 0.2, "slides: Raise the clearance.")(bench().Save(ctx, Finding{Answers: map[string]bool{"slides": false}}))
	expect(t, Coupons, 0.25, "")(bench().Save(ctx, Finding{Clearance: new(0.25)}))
	expect(t, Passed, 0.25, "maker attests")(bench().Save(ctx, Finding{Answers: allYes}))
	expect(t, Passed, 0.25, "")(bench().Standing(ctx))
	expect(t, Coupons, 0.4, "")(bench().Save(ctx, Finding{Rung: "0,40 mm"}))
}

// renamed is another game on the same printer.
type renamed struct{ kittest.Rings }

func (renamed) Info() game.Info { return game.Info{Name: "other"} }

// curious asks one question more.
type curious struct{ kittest.Rings }

func (c curious) Calibration() fit.Calibration {
	calibration := c.Rings.Calibration()
	calibration.Questions = append(calibration.Questions, fit.Question{Name: "spins"})
	return calibration
}

// shouting names a question that no flag could answer, since flags are read in lower case.
type shouting struct{ kittest.Rings }

func (shouting) Calibration() fit.Calibration {
	return fit.Calibration{Questions: []fit.Question{{Name: "Spins"}}}
}

func TestAQuestionIsNamedLikeAPart(t *testing.T) {
	if _, err := Open(t.TempDir(), shouting{kittest.NewRings()}, printer.Reference()); err == nil || !strings.Contains(err.Error(), `"Spins"`) {
		t.Errorf("got %v, want the name refused", err)
	}
}

func TestAPassIsOnlyForWhatWasPrinted(t *testing.T) {
	data, ctx, rings, ender := t.TempDir(), t.Context(), kittest.NewRings(), printer.Reference()
	expect(t, Passed, 0.2, "")(open(t, data, rings, ender).Save(ctx, Finding{Rung: "A", Answers: allYes}))

	taller := rings
	taller.Height += 0.01
	expect(t, Void, 0.2, "geometry of trial has changed")(open(t, data, taller, ender).Standing(ctx))
	expect(t, Void, 0.2, "now also asks: spins")(open(t, data, curious{rings}, ender).Standing(ctx))

	looser, err := partset.Build(ctx, rings, 0.21)
	expect(t, Void, 0.21, "is for a clearance of 0.20")(open(t, data, rings, ender).Judge(looser), err)

	another, refitted := *ender, *ender
	another.Name, refitted.Nozzle = "another", 0.6
	expect(t, Ladder, 0.3, "Nothing")(open(t, data, rings, &another).Standing(ctx))
	expect(t, Ladder, 0.3, "now has 220 × 220 mm bed, 0.6 mm nozzle")(open(t, data, rings, &refitted).Standing(ctx))

	// Another game gets the printer's clearance, and none of the pass.
	expect(t, Ladder, 0.2, "Nothing")(open(t, data, renamed{rings}, ender).Standing(ctx))
}

// exported loads a profile that its maker left as config.ini.
func exported(t *testing.T, edits ...string) *printer.Printer {
	t.Helper()
	text, err := os.ReadFile("../printer/testdata/exported.ini")
	path := filepath.Join(t.TempDir(), "config.ini")
	if err != nil || os.WriteFile(path, []byte(strings.NewReplacer(edits...).Replace(string(text))), 0o600) != nil {
		t.Fatal("cannot copy the profile")
	}
	on, err := printer.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return on
}

func TestTwoPrintersOfOneNameKeepAPassEach(t *testing.T) {
	data, ctx, rings := t.TempDir(), t.Context(), kittest.NewRings()
	first, second := exported(t), exported(t, "G28", "G28 W")
	if first.Name != second.Name || first.Setup() != second.Setup() {
		t.Fatal("the printers should differ in neither name nor setup")
	}
	expect(t, Passed, 0.2, "")(open(t, data, rings, first).Save(ctx, Finding{Rung: "A", Answers: allYes}))
	expect(t, Ladder, 0.3, "is for another printer")(open(t, data, rings, second).Standing(ctx))
	expect(t, Failed, 0.4, "")(open(t, data, rings, second).Save(ctx, Finding{Rung: "B", Answers: map[string]bool{"stays": false}}))
	expect(t, Passed, 0.2, "")(open(t, data, rings, first).Standing(ctx))
	expect(t, Failed, 0.4, "")(open(t, data, rings, second).Standing(ctx))
}

func TestWhatGivesUpAPass(t *testing.T) {
	for name, later := range map[string]Finding{
		"no rung": {Rung: "none"}, "a failure": {Answers: map[string]bool{"stays": false}},
		"a new rung": {Rung: "A"}, "a pass at another clearance": {Rung: "B", Answers: allYes},
	} {
		data, ctx := t.TempDir(), t.Context()
		bench := func() *Bench { return open(t, data, kittest.NewRings(), printer.Reference()) }
		pass, err := bench().Save(ctx, Finding{Rung: "A", Answers: allYes})
		if err != nil || pass.Record.Overtaken(data) {
			t.Fatalf("a new pass is overtaken (%v)", err)
		}
		if _, err = bench().Save(ctx, later); errors.Is(err, ErrNoRung) {
			expect(t, Ladder, 0.3, "void, because no rung fitted")(bench().Standing(ctx))
		}
		if !pass.Record.Overtaken(data) {
			t.Errorf("the pass stands after %s (%v)", name, err)
		}
	}
}

func TestAnswersAboutAnotherClearanceAreRefused(t *testing.T) {
	ctx, b := t.Context(), open(t, t.TempDir(), kittest.NewRings(), printer.Reference())
	shown, _ := b.Save(ctx, Finding{Rung: "A"})
	now, _ := b.Save(ctx, Finding{Rung: "B"})
	if _, err := b.Save(ctx, Finding{Answers: allYes, Seen: b.Seal(shown)}); !errors.Is(err, ErrStale) {
		t.Errorf("answers about 0.20 mm were saved at 0.40 mm: %v", err)
	}
	expect(t, Passed, 0.4, "")(b.Save(ctx, Finding{Answers: allYes, Seen: b.Seal(now)}))
}

func TestMistakesSaveNothing(t *testing.T) {
	data := t.TempDir()
	for want, finding := range map[string]Finding{
		"the marks are A, B":         {Rung: "C"},
		"out of range":               {Clearance: new(0.0)},
		"the ladder comes first":     {Answers: allYes},
		"still open: stays":          {Rung: "A", Answers: map[string]bool{"slides": true}},
		"which rung fits (A, B)":     {},
		`there is no question "odd"`: {Rung: "A", Answers: map[string]bool{"odd": false}},
		"over-extrudes":              {Rung: "none"},
	} {
		_, err := open(t, data, kittest.NewRings(), printer.Reference()).Save(t.Context(), finding)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", finding, err, want)
		}
	}
	if left, _ := os.ReadDir(data); len(left) > 0 {
		t.Errorf("saved %v", left)
	}
}

func TestInterview(t *testing.T) {
	data := t.TempDir()
	var out bytes.Buffer
	reply := func(lines string) (Standing, error) {
		return open(t, data, kittest.NewRings(), printer.Reference()).Interview(t.Context(), strings.NewReader(lines), &out)
	}
	expect(t, Ladder, 0.3, "")(reply(""))
	// Answers cannot follow a rung at once: the coupons have yet to be printed.
	expect(t, Coupons, 0.4, "")(reply("\ufeffZ\r\nb\r\nyes\r\nyes\r\n"))
	expect(t, Coupons, 0.4, "")(reply("yes\n"))
	expect(t, Failed, 0.4, "Lower the clearance")(reply("maybe\nY\nno\n"))
	expect(t, Passed, 0.4, "")(reply("y\ny"))
	for _, want := range []string{"Pick the tightest", `no rung is marked "Z"`, "2 of 2 (stays). Does it stay on?", "yes or no"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("the interview never said %q:\n%s", want, &out)
		}
	}
}

func TestGameWithOnePartIsTriedWhole(t *testing.T) {
	b := open(t, t.TempDir(), kittest.With(fit.Part{Name: "chip", Shape: kittest.Block(9, 9, 2)}), printer.Reference())
	expect(t, Coupons, 0.3, "")(b.Standing(t.Context()))
	s, err := b.Save(t.Context(), Finding{Answers: map[string]bool{"works": true}})
	expect(t, Passed, 0.3, "")(s, err)
	if !slices.Equal(b.Plan.Coupons, []string{"chip"}) || len(s.Record.Coupons["chip"]) != 64 {
		t.Errorf("the pass is bound to %v", s.Record.Coupons)
	}
}

func TestStoredRecords(t *testing.T) {
	frozen, err := os.ReadFile("testdata/version1.json")
	if err != nil {
		t.Fatal(err)
	}
	load := func(text string) (*Bench, error) {
		data := t.TempDir()
		dir := filepath.Join(data, "calibrations", "ender3")
		if err := errors.Join(os.MkdirAll(dir, 0o700), os.WriteFile(filepath.Join(dir, "kuhn.json"), []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
		return Open(data, kittest.NewRings(), printer.Reference())
	}
	b, err := load("\ufeff" + string(frozen))
	if err != nil || !b.record.Passed() || b.record.Rung != "B" {
		t.Fatalf("version 1 was read as %+v, %v", b.record, err)
	}
	expect(t, Void, 0.4, "its coupons have changed: the geometry of peg, trial")(b.Standing(t.Context()))
	second, err := os.ReadFile("testdata/version2.json")
	if err != nil {
		t.Fatal(err)
	}
	if b, err = load(string(second)); err != nil {
		t.Fatal(err)
	}
	expect(t, Ladder, 0.3, "is for another printer")(b.Standing(t.Context()))
	if r := b.namesakes; !r.NoRung || r.Argument != "ender3.ini" || r.Clearance != 0.4 {
		t.Errorf("version 2 was read as %+v", r)
	}
	for text, want := range map[string]string{
		`{"version": 3, "answers": []}`:     "version 3 calibration",
		`{"version": 1, "clearance_mm": 9}`: "kuhn.json is damaged",
		`{"clearance_mm": 0.3}`:             "it has no version",
		string(frozen[:90]):                 "kuhn.json is damaged",
	} {
		if _, err := load(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: got %v, want %q", text, err, want)
		}
	}
}
