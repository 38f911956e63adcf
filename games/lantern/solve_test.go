package lantern

import (
	"encoding/csv"
	"fmt"
	"math"
	"math/big"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern/internal/equilibrium"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
)

func settings(t *testing.T, changes map[string]string) game.Settings {
	t.Helper()
	s, err := game.Configure(New(), changes)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func solved(t *testing.T, changes map[string]string) (game.Solution, []solvedState) {
	t.Helper()
	solution, err := lantern{}.Solve(t.Context(), settings(t, changes), func(int64, int64) {})
	if err != nil {
		t.Fatal(err)
	}
	return solution, solution.Fields["states"].([]solvedState)
}

func TestSolutionEqualsTheIndependentOne(t *testing.T) {
	file, err := os.Open(testenv.Corpus(t, "lantern-equilibrium.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	_, states := solved(t, nil)
	if len(states) != len(rows)-1 {
		t.Fatalf("got %d states, want %d", len(states), len(rows)-1)
	}
	for i, s := range states {
		row := rows[i+1]
		got := fmt.Sprint(s.Caller, " ", s.Watcher, " ", s.ValueExact, " ", s.TruthExact, " ", s.EchoExact)
		if want := strings.Join(row[:5], " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if want, _ := strconv.ParseFloat(row[5], 64); math.Abs(s.MixingGain-want) > 1e-6 {
			t.Errorf("at %d-%d the mixing gain is %v, want %v", s.Caller, s.Watcher, s.MixingGain, want)
		}
	}
}

func TestPublishedGameIsFairAndAlwaysMixed(t *testing.T) {
	solution, states := solved(t, nil)
	if !solution.Exact || solution.Value.RatString() != "1/2" || solution.Exploitability != 0 {
		t.Errorf("got value %v, exploitability %v, exact %v; want exactly 1/2 and 0", solution.Value, solution.Exploitability, solution.Exact)
	}
	for _, s := range states {
		if s.PureSuffices || s.MixingGain <= 0 {
			t.Errorf("at %d-%d a pure action suffices", s.Caller, s.Watcher)
		}
	}
}

func TestSolveHonoursTheOptions(t *testing.T) {
	// With equal stakes each exchange is a coin toss. A Caller on 0 against 2,
	// playing to 3, must win three in a row: 1/8.
	_, states := solved(t, map[string]string{"target": "3", "mimic": "1"})
	if s := states[2]; len(states) != 9 || s.ValueExact != "1/8" || s.EchoExact != "1/2" {
		t.Errorf("got %d states and %+v, want 9 and a value of 1/8 at 0-2", len(states), s)
	}
}

func TestLongFractionsGiveWayToACertifiedGap(t *testing.T) {
	solution, states := solved(t, map[string]string{"target": "7"})
	if digits := len(states[1].ValueExact) / 2; !solution.Exact || solution.Exploitability != 0 || digits < 100 {
		t.Errorf("target 7: exact %v, exploitability %v, %d digits; want hundreds of exact digits", solution.Exact, solution.Exploitability, digits)
	}
	solution, states = solved(t, map[string]string{"target": "12"})
	if solution.Exact || states[0].ValueExact != "" || !strings.Contains(solution.Method, "floating point") {
		t.Errorf("target 12 claims to be exact: %s", solution.Method)
	}
	if solution.Exploitability <= 0 || solution.Exploitability > 1e-12 {
		t.Errorf("target 12 has a bound of %v, want a tiny positive one", solution.Exploitability)
	}
}

func TestBestResponseFindsWhatAPolicyGivesAway(t *testing.T) {
	// One exchange decides a game to 1. Against 85% truth and trust, a rival
	// echoes or lies, and wins 85% in either seat: 35 points over a half.
	all, err := lantern{}.Exploitabilities(t.Context(), settings(t, map[string]string{"target": "1"}))
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]string{"optimizing": "0", "social": "7/20", "random": "0"}
	for _, e := range all {
		if got := e.Value.RatString(); got != want[e.Bot] || !e.Exact {
			t.Errorf("%s is exploitable by %s, want exactly %s", e.Bot, got, want[e.Bot])
		}
	}
}

func TestARoundedGapIsJustAboveTheExactOne(t *testing.T) {
	for percent := int64(0); percent <= 100; percent += 7 {
		mix := equilibrium.Mix{Truth: big.NewRat(percent, 100), Echo: big.NewRat(1, 3)}
		search := equilibrium.Exploit{Rules: rules.New(settings(t, nil)), Policy: func(int, int) equilibrium.Mix { return mix }}
		bound, _ := search.Gap(t.Context())
		search.Exact = true
		exact, _ := search.Gap(t.Context())
		if excess := equilibrium.Float(bound.Sub(bound, exact)); excess < 0 || excess > 1e-13 {
			t.Errorf("at %d%% truth the bound is %g over the exact gap, want from 0 to 1e-13", percent, excess)
		}
	}
}
