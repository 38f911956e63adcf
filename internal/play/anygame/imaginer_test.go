package anygame_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/duel"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
)

func rulesOf(t testing.TB, g game.Game, changes map[string]string) game.Rules {
	t.Helper()
	settings, err := game.Configure(g, changes)
	if err != nil {
		t.Fatal(err)
	}
	rules, err := g.Rules(settings)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func duelRules(t testing.TB, rounds int) game.Rules {
	return rulesOf(t, duel.New(), map[string]string{"rounds": strconv.Itoa(rounds)})
}

// randomGame returns the state after each move of a seeded game.
func randomGame(rules game.Rules, seed uint64) (states []game.State) {
	for s, rng := rules.Start(), game.NewRand(seed); s.Turn() != game.Over; {
		legal := s.Legal(s.Turn().Next(), nil)
		_ = s.Play(legal[anygame.Draw(s, legal, rng)])
		states = append(states, rules.Start())
		states[len(states)-1].CopyFrom(s)
	}
	return states
}

func viewOf(seat game.Seat, history ...string) game.View {
	return game.BaseView{Viewer: seat, Seen: history}
}

// imagine returns a view's worlds, having replayed each one to the view's history.
func imagine(t *testing.T, rules game.Rules, im *anygame.Imaginer, v game.View) ([]anygame.World, bool) {
	t.Helper()
	worlds, exact, err := im.Worlds(t.Context(), v)
	if err != nil {
		t.Fatalf("%s: %v", anygame.Key(v), err)
	}
	total := 0.0
	for _, world := range worlds {
		s := rules.Start()
		for i, m := range world.Moves {
			if m == anygame.Ruling {
				_, err = s.(game.Referee).Rule(v.History()[i])
			} else {
				err = s.Play(m)
			}
			if err != nil {
				t.Fatalf("move %d of the world %v: %v", i+1, world.Moves, err)
			}
		}
		if got := s.View(v.Seat()); anygame.Key(got) != anygame.Key(v) || anygame.Key(s.View(1)) != anygame.Key(world.State.View(1)) {
			t.Fatalf("imagined %s\nfor %s", anygame.Key(got), anygame.Key(v))
		}
		total += world.Weight
	}
	if !(math.Abs(total-1) < 1e-9) {
		t.Fatalf("the weights sum to %v", total)
	}
	return worlds, exact
}

// marginals gives the probability of each move at each place, from some place on.
func marginals(worlds []anygame.World, from int) map[[2]int]float64 {
	shares := map[[2]int]float64{}
	for _, world := range worlds {
		for i := from; i < len(world.Moves); i++ {
			shares[[2]int{i, int(world.Moves[i])}] += world.Weight
		}
	}
	return shares
}

func TestEveryShapeOfGameIsImaginedAndRecalled(t *testing.T) {
	for name, rules := range map[string]game.Rules{
		"a long duel":          duelRules(t, 12),
		"a stacked deck":       (&tricks{ranks: 10, hand: 5, deals: 1}).rules(),
		"secrets filled in":    (&tricks{ranks: 10, hand: 5, deals: 1, fillIn: true}).rules(),
		"a showdown":           (&tricks{ranks: 10, hand: 7, deals: 1, showdown: 3}).rules(),
		"ships":                fleets{size: 8, ships: []int{5, 4, 3, 3, 2}}.rules(),
		"hits announced later": fleets{size: 7, ships: []int{4, 3, 2}, late: true}.rules(),
	} {
		t.Run(name, func(t *testing.T) {
			states := randomGame(rules, 1)
			for _, seat := range []game.Seat{1, game.Spectator} {
				im, sampled := anygame.NewImaginer(rules, nil), false
				for _, at := range []int{len(states) / 3, len(states) * 2 / 3, len(states) - 1} {
					_, exact := imagine(t, rules, im, states[at].View(seat))
					sampled = sampled || !exact
				}
				if !sampled {
					t.Errorf("%v had few enough worlds to list", seat)
				}
			}
			want := states[len(states)-1].View(0)
			if got, err := anygame.Recall(rules, 0, want.History()); err != nil || anygame.Key(got) != anygame.Key(want) {
				t.Errorf("recalled %v (%v), want %v", got, err, want)
			}
		})
	}
}

// favourFirst models a player who likes the moves that are listed first.
func favourFirst(_ game.State, legal []game.Move, i int) float64 {
	return float64(2*(len(legal)-i)) / float64(len(legal)*(len(legal)+1))
}

// Each case has more worlds than particles, and few enough to list. One sample is
// noisy, so the test averages over seeds, which is what shows a bias.
func TestSampledFrequenciesMatchTheList(t *testing.T) {
	for _, c := range []struct {
		name       string
		rules      game.Rules
		seat       game.Seat
		moves      int
		likelihood anygame.Likelihood
	}{
		{"duel", duelRules(t, 1), game.Spectator, 10, nil},
		{"duel with a model", duelRules(t, 1), game.Spectator, 10, favourFirst},
		{"tricks", (&tricks{ranks: 3, hand: 3, deals: 1, fillIn: true}).rules(), 0, 16, nil},
		{"ships", fleets{size: 4, ships: []int{3, 2, 2}}.rules(), 0, 14, nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			var states []game.State
			for seed := uint64(0); len(states) <= c.moves; seed++ {
				states = randomGame(c.rules, seed)
			}
			v := states[c.moves-1].View(c.seat)
			all, err := anygame.ListAll(c.rules, c.likelihood, v)
			if err != nil {
				t.Fatal(err)
			}
			const runs = 64
			got := map[[2]int]float64{}
			for seed := range uint64(runs) {
				worlds, exact, err := anygame.SampleOnly(t.Context(), c.rules, c.likelihood, v, seed)
				if err != nil || exact {
					t.Fatalf("of %d worlds, sampled %d (%v); want only some", len(all), len(worlds), err)
				}
				for move, share := range marginals(worlds, 0) {
					got[move] += share / runs
				}
			}
			worst := 0.0
			for move, want := range marginals(all, 0) {
				worst = max(worst, math.Abs(got[move]-want))
				if math.Abs(got[move]-want) > 0.04 {
					t.Errorf("move %d is %q in %.3f of the samples, want %.3f", move[0]+1, c.rules.Moves[move[1]], got[move], want)
				}
			}
			t.Logf("%d worlds; the largest error is %.3f", len(all), worst)
		})
	}
}

func TestOldRoundsDoNotBlurTheNewOne(t *testing.T) {
	rules := duelRules(t, 12)
	states := randomGame(rules, 2)
	history := states[len(states)-1].View(0).History()
	began := 0
	for i, entry := range history {
		if entry == "aside ?" {
			began = i
		}
	}
	worlds, exact := imagine(t, rules, anygame.NewImaginer(rules, nil), states[began+2].View(0))
	// Seat 0 has seen its own card, so each of the other 15 is as likely to be aside.
	mine := slices.IndexFunc(history[began:], func(entry string) bool { return !strings.Contains(entry, "?") })
	copies := map[string]float64{"fox": 5, "owl": 3, "stag": 2, "magpie": 2, "gale": 2, "toad": 1, "moon": 1}
	copies[strings.TrimPrefix(history[began+mine], "draw ")]--
	shares := marginals(worlds, began)
	for card, n := range copies {
		if got := shares[[2]int{began, slices.Index(rules.Moves, "aside "+card)}]; math.Abs(got-n/15) > 1e-12 {
			t.Errorf("the %s is aside with probability %v, want %v/15", card, got, n)
		}
	}
	if exact || len(worlds) > 7*7 {
		t.Errorf("got %d worlds after %d moves (exact: %v), want at most one for each pair of cards", len(worlds), began, exact)
	}
}

func TestEachAnswerStandsAlone(t *testing.T) {
	for name, rules := range map[string]game.Rules{
		"never filled in": duelRules(t, 5),
		"filled in":       (&tricks{ranks: 4, hand: 2, deals: 3, fillIn: true, showdown: 4}).rules(),
	} {
		t.Run(name, func(t *testing.T) {
			states, used := randomGame(rules, 3), anygame.NewImaginer(rules, favourFirst)
			other := randomGame(rules, 4)
			// Onwards, back again, and after another game.
			n := len(states)
			for _, s := range []game.State{states[n/2], states[n/2+3], states[n-4], states[n-2], states[n/2+1], states[2], other[n/3], states[n-3]} {
				got, _ := imagine(t, rules, used, s.View(0))
				want, _, _ := anygame.NewImaginer(rules, favourFirst).Worlds(t.Context(), s.View(0))
				if !slices.EqualFunc(got, want, func(a, b anygame.World) bool { return a.Weight == b.Weight && slices.Equal(a.Moves, b.Moves) }) {
					t.Errorf("after %d moves, a used Imaginer and a new one disagree", len(s.View(0).History()))
				}
			}
		})
	}
}

func TestALikelihoodWeighsEveryMoveButTheViewers(t *testing.T) {
	rules := rulesOf(t, kuhn.New(), nil)
	// Whoever holds the king bets three times as often as the others.
	im := anygame.NewImaginer(rules, func(s game.State, _ []game.Move, _ int) float64 {
		if slices.Contains(s.View(s.Turn().Next()).History(), "deal king") {
			return 0.75
		}
		return 0.25
	})
	for _, c := range []struct {
		view game.View
		want []float64
	}{
		{viewOf(1, "deal ?", "deal queen", "bet"), []float64{0.25, 0.75}},
		{viewOf(0, "deal queen", "deal ?", "bet"), []float64{0.5, 0.5}},
		{viewOf(game.Spectator, "deal ?", "deal ?", "bet"), []float64{0.1, 0.1, 0.1, 0.1, 0.3, 0.3}},
	} {
		worlds, exact := imagine(t, rules, im, c.view)
		if !exact || !slices.EqualFunc(worlds, c.want, func(w anygame.World, want float64) bool { return math.Abs(w.Weight-want) < 1e-12 }) {
			t.Errorf("%s: got %v, want the weights %v", anygame.Key(c.view), worlds, c.want)
		}
	}
}

func TestASecretThatRandomGamesMissIsStillFound(t *testing.T) {
	// The first roll shows only after twelve high calls in a row.
	rules := script{faces: 6, order: "rrrrrr" + "r" + strings.Repeat("c", 12), shows: func(moves []game.Move) string {
		if len(moves) < 19 || slices.Contains(moves[7:], 0) {
			return ""
		}
		return fmt.Sprint("shows ", moves[0]-calls, moves[1]-calls, moves[2]-calls)
	}}.rules()
	history := slices.Concat(slices.Repeat([]string{"roll ?"}, 7), slices.Repeat([]string{"call high"}, 11), []string{"call high shows 4 0 5"})
	imagine(t, rules, anygame.NewImaginer(rules, nil), viewOf(0, history...))
}

func TestRulingsSurviveSampling(t *testing.T) {
	rules := script{faces: 6, order: "rrrrrrcrc", shows: func(moves []game.Move) string { return fmt.Sprint(moves[0] + moves[1] + moves[2]) }}.rules()
	history := slices.Concat(slices.Repeat([]string{"roll ?"}, 6), []string{"pause", "roll ?", "call low 7"})
	if worlds, exact := imagine(t, rules, anygame.NewImaginer(rules, nil), viewOf(0, history...)); exact || worlds[0].Moves[6] != anygame.Ruling {
		t.Errorf("got %v (exact: %v), want a sample with a ruling as its seventh move", worlds[0].Moves, exact)
	}
}

func TestALongGameKeepsItsWeights(t *testing.T) {
	// Every roll is known, so the one world has probability 100^-200.
	rules := script{faces: 100, order: strings.Repeat("r", 200), open: true}.rules()
	states := randomGame(rules, 1)
	if worlds, exact := imagine(t, rules, anygame.NewImaginer(rules, nil), states[199].View(0)); !exact || len(worlds) != 1 {
		t.Errorf("got %d worlds (exact: %v), want one", len(worlds), exact)
	}
}

// scrambled is a game that shows only a hash of eight rolls.
func scrambled() (game.Rules, game.View) {
	rules := script{faces: 50, order: "rrrrrrrrc", shows: func(moves []game.Move) string {
		hash := uint64(0)
		for _, m := range moves {
			hash = game.Hash(hash, uint64(m))
		}
		return strconv.FormatUint(hash, 36)
	}}.rules()
	return rules, randomGame(rules, 1)[8].View(0)
}

func TestARefusalSaysWhatToWrite(t *testing.T) {
	rules, v := scrambled()
	_, _, err := anygame.NewImaginer(rules, nil).Worlds(t.Context(), v)
	if !errors.Is(err, anygame.ErrTooManyWorlds) {
		t.Fatalf("got %v, want a refusal", err)
	}
	for _, want := range []string{"entry 9", "game.Sampler", "Rules.Recall"} {
		if !strings.Contains(err.Error(), want) {
			t.Errorf("%q does not mention %s", err, want)
		}
	}
}

func TestCancellingStopsTheWorkAndSpoilsNothing(t *testing.T) {
	rules := duelRules(t, 5)
	states := randomGame(rules, 3)
	v := states[len(states)-1].View(0)
	ctx, cancel := context.WithCancel(t.Context())
	asked := 0
	im := anygame.NewImaginer(rules, func(s game.State, legal []game.Move, i int) float64 {
		if asked++; asked == 100 {
			cancel()
		}
		return favourFirst(s, legal, i)
	})
	if _, _, err := im.Worlds(ctx, v); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
	got, _ := imagine(t, rules, im, v)
	want, _ := imagine(t, rules, anygame.NewImaginer(rules, favourFirst), v)
	if len(got) != len(want) || !slices.Equal(got[0].Moves, want[0].Moves) {
		t.Error("the answer after a cancelled call differs from a new Imaginer's")
	}
}

// Seeded games must repeat on every processor, so one sample is pinned bit for bit.
func TestASampleIsTheSameEverywhere(t *testing.T) {
	rules := (&tricks{ranks: 5, hand: 4, deals: 1}).rules()
	worlds, _ := imagine(t, rules, anygame.NewImaginer(rules, favourFirst), randomGame(rules, 1)[28].View(0))
	hash := uint64(0)
	for _, world := range worlds {
		hash = game.Hash(game.Hash(hash, math.Float64bits(world.Weight)), anygame.Fingerprint(world.State, 1))
	}
	if want := uint64(0x673f8763b45ef35c); hash != want {
		t.Errorf("the %d worlds hash to %#x, want %#x", len(worlds), hash, want)
	}
}
