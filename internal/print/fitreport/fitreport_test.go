package fitreport_test

import (
	"context"
	"encoding/json"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/print/fitreport"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// topHeavy has one part, which overhangs, and reports what it is told to.
type topHeavy struct {
	game.Game
	report fit.Report
}

func (topHeavy) Info() game.Info { return game.Info{Name: "tops"} }

func (topHeavy) Parts(float64) []fit.Part {
	return []fit.Part{{Name: "top", Shape: solid.Cone(4, 20, 0, 5, 12)}}
}

func (g topHeavy) Measure(context.Context, fit.Set) (fit.Report, error) { return g.report, nil }

func measure(t *testing.T, report fit.Report) (fitreport.Report, error) {
	t.Helper()
	set, err := partset.Build(t.Context(), topHeavy{report: report}, fit.DefaultClearance)
	if err != nil {
		t.Fatal(err)
	}
	return fitreport.Of(t.Context(), set)
}

func TestOneDocumentHoldsChecksAndFields(t *testing.T) {
	report, err := measure(t, fit.Report{
		Checks: []verdict.Check{verdict.AtLeast("spins", 2, 1, "", "")},
		Fields: map[string]any{"spin": time.Second, "turns": 40},
	})
	if err != nil {
		t.Fatal(err)
	}
	var document struct {
		Turns  int
		Checks []verdict.Check
	}
	if text, err := json.Marshal(report); err != nil || json.Unmarshal(text, &document) != nil || document.Turns != 40 {
		t.Fatalf("got %s, %v; want an object with 40 turns", text, err)
	}
	verdicts := map[string]verdict.Verdict{}
	for _, check := range document.Checks {
		verdicts[check.Name] = check.Verdict
	}
	if verdicts["spins"] != verdict.Pass || verdicts["watertight"] != verdict.Pass || verdicts["overhang"] != verdict.Fail {
		t.Errorf("got %v, want spins and watertight to pass and overhang to fail", verdicts)
	}
	if notes := report.Notes(); len(notes) != 1 || notes[0] != "1s" {
		t.Errorf("Notes = %q, want only the field that has a text", notes)
	}
}

func TestWhatJSONCannotHoldIsNamed(t *testing.T) {
	for want, report := range map[string]fit.Report{
		`check "gap"`:    {Checks: []verdict.Check{verdict.AtLeast("gap", math.Inf(1), 1, "mm", "")}},
		`field "checks"`: {Fields: map[string]any{"checks": 1}},
		`field "lean"`:   {Fields: map[string]any{"lean": math.NaN()}},
	} {
		if _, err := measure(t, report); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error naming the %s", err, want)
		}
	}
}
