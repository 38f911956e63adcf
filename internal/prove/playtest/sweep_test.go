package playtest_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
)

func sweep(t *testing.T, vary ...string) (*report.Report, error) {
	var axes []playtest.Axis
	for _, text := range vary {
		axes = append(axes, playtest.ParseAxis(text))
	}
	return playtest.Sweep(t.Context(), toyVariant(t, ""), axes, playtest.Request{Games: 400, Out: t.TempDir()})
}

func TestSweepComparesOnTheSameSeeds(t *testing.T) {
	r, err := sweep(t, "paint", "start=0,3")
	if err != nil {
		t.Fatal(err)
	}
	var sets []string
	for _, m := range r.Matchups {
		sets = append(sets, fmt.Sprint(m.Set))
	}
	if want := []string{"map[]", "map[paint:true]", "map[paint:true start:3]", "map[start:3]"}; !slices.Equal(sets, want) {
		t.Fatalf("the variants are %v, want %v", sets, want)
	}
	if painted := r.Matchups[1].Change.SeatCredit; painted.Value != 0 {
		t.Errorf("an option that does nothing moved seat 0's credit by %v", painted.Value)
	}
	if started := r.Matchups[3]; started.Change.SeatCredit.Low < 0.4 || started.Checks[0].Verdict != "fail" {
		t.Errorf("a head start of 3 gives %+v and %+v, want about half, and a failed seat edge", started.Change, started.Checks[0])
	}
	if !strings.HasPrefix(r.Headline, "2 of 3 variants") {
		t.Errorf("the headline is %q", r.Headline)
	}
}

func TestSweepOfEachOptionSkipsWhatCannotBePlayed(t *testing.T) {
	if r, err := sweep(t); err != nil || len(r.Matchups) != 4 {
		t.Errorf("got %v; want the baseline, start=1, start=3 and paint=true", err)
	}
}

func TestSweepRefusals(t *testing.T) {
	for want, vary := range map[string][]string{
		"has no option":  {"colour"},
		"from 0 to 3":    {"start=1,9"},
		"is unlucky":     {"start=2"},
		"the baseline's": {"start=0"},
		"varied twice":   {"start", "START=1"},
		"at most 200":    {"start=" + strings.Repeat("1,", 100) + "1", "paint"},
	} {
		if _, err := sweep(t, vary...); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want an error with %q", vary, err, want)
		}
	}
}

func TestSweepOfPresetsOverridesTheBaseline(t *testing.T) {
	gentle, err := match.NewVariant(&toy{}, match.Set{"preset": "gentle"})
	if err != nil {
		t.Fatal(err)
	}
	for _, axis := range []string{"preset", "preset=Steep"} {
		r, err := playtest.Sweep(t.Context(), gentle, []playtest.Axis{playtest.ParseAxis(axis)}, between("random", "random", 2))
		if err != nil {
			t.Fatalf("%s: %v", axis, err)
		}
		if len(r.Matchups) != 2 || r.Matchups[1].Label != "random v itself, start=3" {
			t.Errorf("%s: got %d rows, want the baseline and start=3", axis, len(r.Matchups))
		}
		if want := "toy start=1 (gentle rules): "; r.Preset != "gentle" || !strings.HasPrefix(r.Subject(), want) {
			t.Errorf("the preset is %q and the subject %q, want it to start with %q", r.Preset, r.Subject(), want)
		}
	}
}

func TestASurveyOfAPresetIsStoredAsItsOptions(t *testing.T) {
	survey := game.Matchup{Purpose: game.Survey, Bots: [2]string{"random", "random"}, Games: 20, Set: map[string]string{"preset": "steep"}}
	r := run(t, toyVariant(t, "endless", survey), playtest.Request{})
	if len(r.Faults) == 0 || fmt.Sprint(r.Faults[0].Set) != "map[paint:false start:3]" {
		t.Errorf("got the faults %+v, want records that replay with start=3", r.Faults)
	}
}
