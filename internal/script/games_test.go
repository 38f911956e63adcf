package script_test

import (
	"bufio"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/base/cputime"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/record"
	"github.com/foxfire-games/foxfire/internal/prove/contract"
	"github.com/foxfire-games/foxfire/internal/prove/solve"
	"github.com/foxfire-games/foxfire/internal/script"
	"github.com/foxfire-games/foxfire/verdict"
)

func open(t testing.TB, path string, set match.Set) *match.Variant {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	s, err := script.Load(file, path, "")
	if err != nil {
		t.Fatal(err)
	}
	return variant(t, s.Game(), set)
}

func variant(t testing.TB, g game.Game, set match.Set) *match.Variant {
	t.Helper()
	v, err := match.NewVariant(g, set)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// agree plays random games under two sets of rules, which must offer the same moves and end alike.
func agree(t *testing.T, ours, theirs *match.Variant, games int) {
	t.Helper()
	rng := game.NewRand(1)
	for range games {
		a, b := ours.Start(), theirs.Start()
		for b.Turn() != game.Over {
			seat := b.Turn().Next()
			got, want := slices.Sorted(slices.Values(ours.Names(a.Legal(seat)))), slices.Sorted(slices.Values(theirs.Names(b.Legal(seat))))
			if a.Turn() != b.Turn() || !slices.Equal(got, want) {
				t.Fatalf("after %q the script offers %q, want %q", b.Moves(), got, want)
			}
			if move := want[rng.IntN(len(want))]; a.Play(move) != nil || b.Play(move) != nil {
				t.Fatalf("after %q, %q is refused", b.Moves(), move)
			}
		}
		if got, want := a.State().Result(), b.State().Result(); a.Turn() != game.Over || got != want {
			t.Fatalf("after %q the script gives %+v, want %+v", b.Moves(), got, want)
		}
	}
}

func TestBlindcapsScriptAgreesWithItsRules(t *testing.T) {
	agree(t, open(t, "testdata/blindcap.star", nil), variant(t, blindcap.New(), nil), 1000)
}

func TestBlindcapsScriptPlaysThePublishedGames(t *testing.T) {
	file, err := os.Open(testenv.Corpus(t, "blindcap-games.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	v, games := open(t, "testdata/blindcap.star", nil), 0
	for lines := bufio.NewScanner(file); lines.Scan(); games++ {
		var want struct {
			match.Outcome
			Moves       []string
			LegalCounts []int `json:"legal_counts"`
		}
		if err := json.Unmarshal(lines.Bytes(), &want); err != nil {
			t.Fatal(err)
		}
		got, err := (&record.Record{Moves: want.Moves}).ReplayAs(v)
		if err != nil {
			t.Fatalf("game %d: %v", games+1, err)
		}
		want.Finished = true
		gotOutcome, _ := json.Marshal(got.Outcome())
		wantOutcome, _ := json.Marshal(want.Outcome)
		if !slices.Equal(got.LegalCounts, want.LegalCounts) || string(gotOutcome) != string(wantOutcome) {
			t.Errorf("game %d: got %s and %v, want %s and %v", games+1, gotOutcome, got.LegalCounts, wantOutcome, want.LegalCounts)
		}
	}
	if games != 300 {
		t.Errorf("read %d games, want 300", games)
	}
}

func TestLanternsScriptAgreesWithItsRules(t *testing.T) {
	for _, set := range []match.Set{nil, {"target": "3", "mimic": "3"}} {
		agree(t, open(t, "testdata/lantern.star", set), variant(t, lantern.New(), set), 300)
	}
}

func value(t *testing.T, v *match.Variant) float64 {
	t.Helper()
	answer, err := solve.Variant(t.Context(), v, solve.Options{WholeTree: true, Memory: 1 << 30, Exploitability: 1e-4})
	if err != nil {
		t.Fatal(err)
	}
	return answer.Value
}

func TestTheScriptsHaveTheirKnownValues(t *testing.T) {
	if got := value(t, open(t, "../../examples/leduc.star", nil)); math.Abs(got+0.085606) > 2e-4 {
		t.Errorf("Leduc is worth %f, want -0.085606", got)
	}
	for _, set := range []match.Set{{"target": "2"}, {"target": "3", "echo": "2"}} {
		got, want := value(t, open(t, "testdata/lantern.star", set)), value(t, variant(t, lantern.New(), set))
		if math.Abs(got-want) > 4e-4 {
			t.Errorf("%v: Lantern's script is worth %f, want %f", set, got, want)
		}
	}
}

func TestEveryScriptKeepsTheContract(t *testing.T) {
	examples, _ := filepath.Glob("../../examples/*.star")
	tests, _ := filepath.Glob("testdata/*.star")
	if len(examples) < 4 {
		t.Fatalf("found only %q", examples)
	}
	for _, path := range append(examples, tests...) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			games := 4
			if testenv.Thorough() {
				games = 40
			}
			if failed := failures(t, open(t, path, nil), games); failed != "" {
				t.Error(failed)
			}
		})
	}
}

// failures lists the checks that a game fails.
func failures(t *testing.T, v *match.Variant, games int) string {
	t.Helper()
	checks, err := contract.Check(t.Context(), v, contract.Plan{Games: games, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	var failed []string
	for _, check := range checks {
		if check.Verdict == verdict.Fail {
			failed = append(failed, check.Name+": "+check.Detail)
		}
	}
	return strings.Join(failed, "\n")
}

// BenchmarkRandomGames gives each script's random games in a CPU second.
func BenchmarkRandomGames(b *testing.B) {
	for _, path := range []string{"testdata/blindcap.star", "../../examples/candlewick.star", "../../examples/hare-run.star", "../../examples/leduc.star"} {
		v := open(b, path, nil)
		b.Run(v.Info.Name, func(b *testing.B) {
			start, s, rng := v.Rules.Start(), v.Rules.Start(), game.NewRand(1)
			stepper := anygame.Stepping(s)
			spent := cputime.Measure(func() {
				for b.Loop() {
					s.CopyFrom(start)
					for count := stepper.Count(); count > 0; {
						_, _, count = stepper.Step(rng.IntN(count))
					}
				}
			})
			b.ReportMetric(float64(b.N)/spent.Seconds(), "games/cpu-s")
			b.ReportMetric(float64(anygame.Slowness(s)), "slowness")
		})
	}
}
