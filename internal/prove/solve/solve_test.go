package solve

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/efg"
	"github.com/foxfire-games/foxfire/internal/prove/efg/efgtest"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
	"github.com/foxfire-games/foxfire/verdict"
)

func parse(t *testing.T, text string) *tree.Tree {
	t.Helper()
	if !strings.HasPrefix(text, "EFG") {
		text = `EFG 2 R "" { "" "" } ` + text
	}
	tr, err := efg.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return tr
}

// solved returns an answer that the best response has passed.
func solved(t *testing.T, tr *tree.Tree, o Options) *Answer {
	t.Helper()
	answer, err := solveTree(t.Context(), tr, o)
	if err != nil {
		t.Fatal(err)
	}
	if len(verdict.Failed(answer.Checks)) > 0 {
		text, _ := efg.Encode(tr)
		t.Fatalf("%s left exploitability %g in\n%s", answer.Method, answer.Exploitability, text)
	}
	return answer
}

var bothMethods = map[string]Options{"exact": {Exact: true}, "iterated": {Exploitability: 1e-4}}

// Seat 0 hides one coin or two, and loses them if seat 1 guesses how many.
const coins = `p "" 1 1 { "one" "two" } 0
	p "" 2 1 { "one" "two" } 0  t "" 1 { -1 1 }  t "" 0
	p "" 2 1 0                  t "" 0           t "" 2 { -2 2 }`

func TestAMixedEquilibrium(t *testing.T) {
	// Each makes the other indifferent: p×1 = (1-p)×2, so p = 2/3, and so is the loss.
	answer := solved(t, parse(t, coins), Options{})
	if answer.ValueExact != "-2/3" {
		t.Errorf("got the value %q, want -2/3", answer.ValueExact)
	}
	for _, d := range answer.Strategy {
		if want := []string{"2/3", "1/3"}; !slices.Equal(d.OddsExact, want) {
			t.Errorf("%v: got %v, want %v", d.Seat, d.OddsExact, want)
		}
	}
}

func TestTheMethodsAgreeOnRandomGames(t *testing.T) {
	for seed := range uint64(300) {
		tr := parse(t, efgtest.Random(seed, 1+int(seed%6), 0.6))
		exact, iterated := solved(t, tr, Options{Exact: true}), solved(t, tr, Options{Exploitability: 1e-3})
		if math.Abs(exact.Value-iterated.Value) > 2*iterated.Exploitability+1e-12 {
			t.Errorf("seed %d: the value is %v exactly, but %v by iteration", seed, exact.Value, iterated.Value)
		}
	}
}

// With nothing hidden, good play after any blunder is backward induction.
func TestPlayIsPerfectInEverySubgame(t *testing.T) {
	for name, o := range bothMethods {
		for seed := range uint64(100) {
			tr := parse(t, efgtest.Random(seed, 5, 0))
			odds := map[string][]float64{}
			for _, d := range solved(t, tr, o).Strategy {
				odds[d.Key] = d.Odds
			}
			induce(tr, 0, func(set tree.Set, worths []float64, best float64) {
				played := 0.0
				for action, worth := range worths {
					played += odds[set.Key][action] * worth
				}
				if math.Abs(played-best) > 0.02 {
					t.Errorf("%s, seed %d, %s: plays %v where the actions are worth %v", name, seed, set.Key, odds[set.Key], worths)
				}
			})
		}
	}
}

func induce(tr *tree.Tree, node int32, visit func(set tree.Set, worths []float64, best float64)) (worth float64) {
	n := tr.Nodes[node]
	if n.Set == tree.Leaf {
		return tree.Float(tr.Payoffs[n.Payoff][0])
	}
	set := tr.Sets[n.Set]
	var worths []float64
	for action, child := range tr.Children(node) {
		if set.Seat != game.Chance {
			worths = append(worths, induce(tr, child, visit))
		} else if chance := tree.Float(set.Odds[action]); chance > 0 {
			worth += chance * induce(tr, child, visit)
		}
	}
	if set.Seat.IsPlayer() {
		worth = [2]float64{slices.Max(worths), slices.Min(worths)}[set.Seat]
		visit(set, worths, worth)
	}
	return worth
}

func TestABlunderIsPunishedOnTheOdds(t *testing.T) {
	// Seat 0 gains nothing by letting seat 1 bet on a die. Any bet keeps the
	// value at 0, but only one is sensible.
	tr := parse(t, `c "" 1 { "six" 1/6 "lower" 5/6 } 0
		p "" 1 1 { "leave" "allow" } 0  t "" 0  p "" 2 1 { "six" "lower" } 0  t "" 1 { -9 9 }  t "" 0
		p "" 1 2 { "leave" "allow" } 0  t "" 0  p "" 2 1 0                    t "" 0           t "" 1`)
	for name, o := range bothMethods {
		if bet := solved(t, tr, o).Strategy[1]; bet.Odds[1] < 0.999 {
			t.Errorf("%s: bets %v on %v, want always lower", name, bet.Odds, bet.Moves)
		}
	}
}

func TestTheBestResponseCatchesAWrongAnswer(t *testing.T) {
	tr := parse(t, coins)
	mix := func(one, two string) []exact {
		a, _ := new(big.Rat).SetString(one)
		b, _ := new(big.Rat).SetString(two)
		return []exact{{a}, {b}}
	}
	// Even odds lose 3/4. Seat 0 could cut that to 1/2, and seat 1 raise it to 1.
	answer, err := exactAnswer(tr, profile[exact]{mix("1/2", "1/2"), mix("1/2", "1/2")})
	if err != nil || answer.ValueExact != "-3/4" || answer.Exploitability != 0.25 || answer.Checks[0].Verdict != verdict.Fail {
		t.Errorf("even odds: got %+v, %v; want a failure with value -3/4 and exploitability 1/4", answer, err)
	}
	answer, err = roundedAnswer(tr, profile[rounded]{{0.66, 0.34}, {0.66, 0.34}}, 1e-4)
	if err != nil || answer.Checks[0].Verdict != verdict.Fail {
		t.Errorf("nearly right odds: got %+v, %v; want a failure", answer, err)
	}
	for _, odds := range [][]exact{mix("1/2", "1/3"), mix("2", "-1"), nil} {
		if _, err := exactAnswer(tr, profile[exact]{mix("2/3", "1/3"), odds}); err == nil {
			t.Errorf("%v passed as a distribution", odds)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		text    string
		options Options
		want    string
	}{
		{`p "" 1 1 { "a" "b" } 0 t "" 1 { 1 1 } t "" 0`, Options{}, `general-sum, and the solver needs it constant-sum: the payoffs add up to 2 after "a", but to 0 after "b"`},
		{`p "" 1 1 { "a" "b" } 0 p "" 1 2 { "x" } 0 t "" 0 p "" 1 2 0 t "" 0`, Options{}, "imperfect recall"},
		{`p "" 1 1 { "a" "b" } 0 p "" 1 1 0 t "" 0 t "" 0 t "" 0`, Options{}, "imperfect recall"},
		{coins, Options{Exploitability: 1e-20}, "too fine"},
		{coins, Options{Exact: true, Memory: 1}, "memory limit"},
	} {
		if _, err := solveTree(t.Context(), parse(t, c.text), c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestIterationTakesOverWhenFractionsCostTooMuch(t *testing.T) {
	if answer := solved(t, parse(t, coins), Options{Memory: 1}); answer.Method != discountedCFR || math.Abs(answer.Value+2.0/3) > 1e-5 {
		t.Errorf("got %v by %s, want -2/3 by iteration", answer.Value, answer.Method)
	}
}

func TestAGameWithNoChoices(t *testing.T) {
	for name, o := range bothMethods {
		if answer := solved(t, parse(t, `t "" 1 { 3 1 }`), o); answer.Value != 3 {
			t.Errorf("%s: got the value %v, want 3", name, answer.Value)
		}
	}
}

func TestAnInterruptKeepsTheAnswerSoFar(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	answer, err := solveTree(ctx, parse(t, coins), Options{Exploitability: 1e-9, Progress: func(string, int64, int64) { interrupt() }})
	if !errors.Is(err, context.Canceled) || answer == nil || answer.Checks[0].Verdict != verdict.Fail {
		t.Errorf("got %+v, %v; want an answer short of its target, and the interrupt", answer, err)
	}
}
