package cfr_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/internal/base/cputime"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/cfr"
	"github.com/foxfire-games/foxfire/internal/prove/solve"
)

func freely(int64) bool { return true }

func variant(tb testing.TB, g game.Game) *match.Variant {
	tb.Helper()
	v, err := match.NewVariant(g, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return v
}

// endgame plays Blindcap at random to a ply, and returns the spectator's worlds
// in which both seats hold one of their first few hands. Weights are 1 to 3.
func endgame(rules game.Rules, seed uint64, ply, hands int) (roots []cfr.Root) {
	rng, state := game.NewRand(seed), rules.Start()
	for stepper := anygame.Stepping(state); ply > 0; ply-- {
		stepper.Step(rng.IntN(stepper.Count()))
	}
	spectator := state.View(game.Spectator).(game.Sampler)
	var held [2][]uint64
	seen := map[[2]uint64]bool{}
	for range 20_000 {
		spectator.Sample(state, rng)
		var pair [2]uint64
		for seat := range game.Seat(2) {
			if pair[seat] = anygame.Fingerprint(state, seat); len(held[seat]) < hands && !slices.Contains(held[seat], pair[seat]) {
				held[seat] = append(held[seat], pair[seat])
			}
		}
		if slices.Contains(held[0], pair[0]) && slices.Contains(held[1], pair[1]) && !seen[pair] {
			seen[pair] = true
			roots, state = append(roots, cfr.Root{State: state, Weight: float64(1 + rng.IntN(3))}), rules.Start()
		}
	}
	return roots
}

// dealt is a subgame as a game of its own, for the general solver: chance picks
// a root, and the real rules play on from there.
type dealt struct {
	rules game.Rules
	roots []cfr.Root
}

func (dealt) Info() game.Info { return game.Info{Name: "dealt"} }

func (d dealt) Rules(game.Settings) (game.Rules, error) {
	rules := d.rules
	rules.Moves = slices.Clone(rules.Moves)
	for i := range d.roots {
		rules.Moves = append(rules.Moves, fmt.Sprint("deal ", i))
	}
	rules.Start = func() game.State { return &dealtState{dealt: d, State: d.rules.Start()} }
	return rules, nil
}

type dealtState struct {
	dealt
	game.State
	begun bool
}

func (s *dealtState) Turn() game.Turn {
	if !s.begun {
		return game.TurnOf(game.Chance)
	}
	return s.State.Turn()
}

func (s *dealtState) Legal(seat game.Seat, buf []game.Move) []game.Move {
	if s.begun {
		return s.State.Legal(seat, buf)
	}
	for i := range s.roots {
		buf = append(buf, game.Move(len(s.rules.Moves)+i))
	}
	return buf
}

func (s *dealtState) Weight(m game.Move) int64 {
	return int64(s.roots[int(m)-len(s.rules.Moves)].Weight)
}

func (s *dealtState) Play(m game.Move) error {
	if s.begun {
		return s.State.Play(m)
	}
	s.State.CopyFrom(s.roots[int(m)-len(s.rules.Moves)].State)
	s.begun = true
	return nil
}

func (s *dealtState) CopyFrom(other game.State) {
	s.State.CopyFrom(other.(*dealtState).State)
	s.begun = other.(*dealtState).begun
}

func solved(rules game.Rules, roots []cfr.Root, iterations int) *cfr.Subgame {
	s := cfr.NewSubgame(rules, roots, freely)
	for range iterations {
		s.Iterate()
	}
	return s
}

// margin is seat 0's expected margin, by the advice at every root.
func margin(t *testing.T, s *cfr.Subgame, roots []cfr.Root) float64 {
	t.Helper()
	mover := roots[0].State.Turn().Next()
	sum, total := 0.0, 0.0
	for _, root := range roots {
		policy, values, ok := s.Advice(anygame.Fingerprint(root.State, mover))
		if !ok || len(policy) != len(root.State.Legal(mover, nil)) {
			t.Fatalf("got the advice %v, %v, %v at a root", policy, values, ok)
		}
		sum, total = sum+root.Weight*cfr.Expectation(policy, values), total+root.Weight
	}
	return sum / total * float64(1-2*mover)
}

func TestValuesAgreeWithTheLinearProgram(t *testing.T) {
	rules := variant(t, blindcap.New()).Rules
	for seed, ply := range []int{20, 21, 21, 21, 22, 22, 23} {
		roots := endgame(rules, uint64(seed), ply, 3)
		answer, err := solve.Variant(t.Context(), variant(t, dealt{rules, roots}), solve.Options{Exact: true})
		if err != nil {
			t.Fatal(err)
		}
		// The same game, with the deal inside it.
		whole := variant(t, dealt{rules, roots}).Rules
		s, inside := solved(rules, roots, 600), solved(whole, []cfr.Root{{State: whole.Start(), Weight: 1}}, 600)
		got, want := margin(t, s, roots), 2*answer.Value-1
		if gap := max(s.Exploitability(), inside.Exploitability()); math.Abs(got-want) > 1e-3 || gap > 1e-3 {
			t.Errorf("seed %d, ply %d: got a margin of %.4f, exploitable by %.4f; want %.4f", seed, ply, got, gap, want)
		}
	}
}

func kuhnDeals(t *testing.T, v *match.Variant, then ...string) (roots []cfr.Root) {
	t.Helper()
	cards := []string{"deal jack", "deal queen", "deal king"}
	for i := range 6 {
		m := v.Start()
		for _, move := range append([]string{cards[i%3], cards[(i+1+i/3)%3]}, then...) {
			if err := m.Play(move); err != nil {
				t.Fatal(err)
			}
		}
		roots = append(roots, cfr.Root{State: m.State(), Weight: 7})
	}
	return roots
}

func TestKuhnPoker(t *testing.T) {
	v := variant(t, kuhn.New())
	// Even play loses 11/24 of a chip to a best response, and a margin is twice that.
	if got := solved(v.Rules, []cfr.Root{{State: v.Rules.Start(), Weight: 1}}, 0).Exploitability(); math.Abs(got-11.0/12) > 1e-12 {
		t.Errorf("from the deal, even play is exploitable by %v, want 11/12", got)
	}
	roots := kuhnDeals(t, v)
	if got := margin(t, solved(v.Rules, roots, 2000), roots); math.Abs(got+2.0/18) > 1e-3 {
		t.Errorf("got a margin of %v, want -2/18", got)
	}
	// Facing a bet, seat 1's king loses 1 by folding and wins 2 by calling.
	roots = kuhnDeals(t, v, "bet")
	s := solved(v.Rules, roots, 50)
	policy, values, _ := s.Advice(anygame.Fingerprint(roots[1].State, 1))
	if policy[1] < 0.999 || math.Abs(values[0]+2) > 1e-12 || math.Abs(values[1]-4) > 1e-12 {
		t.Errorf("with the king got %v and %v, want a call and margins of -2 and 4", policy, values)
	}
	if _, _, ok := s.Advice(anygame.Fingerprint(roots[1].State, 0)); ok {
		t.Error("got advice for the seat that is not to move")
	}
}

func TestAnswersHaveTheSameBitsOnEveryProcessor(t *testing.T) {
	v := variant(t, kuhn.New())
	if got := math.Float64bits(solved(v.Rules, kuhnDeals(t, v), 300).Exploitability()); got != 0x3f56dbe6f59cbba0 {
		t.Errorf("got %#x", got)
	}
}

func TestUnfoldingStopsWhenTold(t *testing.T) {
	rules, calls := variant(t, blindcap.New()).Rules, 0
	if s := cfr.NewSubgame(rules, []cfr.Root{{State: rules.Start(), Weight: 1}}, func(int64) bool { calls++; return calls < 3 }); s != nil || calls != 3 {
		t.Errorf("asked %d times, and got %v; want nil after 3", calls, s)
	}
}

func TestSizeIsNearTheWorkSpent(t *testing.T) {
	rules := variant(t, blindcap.New()).Rules
	for ply := 19; ply < 24; ply++ {
		roots, spent := endgame(rules, 1, ply, 4), int64(0)
		cfr.NewSubgame(rules, roots, func(work int64) bool { spent += work; return true })
		if ratio := cfr.Size(rules, roots) / float64(spent); ratio < 0.7 || ratio > 1.4 {
			t.Errorf("ply %d: the estimate is %.2f times the work", ply, ratio)
		}
	}
}

// BenchmarkBlindcap solves endgames of up to 22 hands a seat to an exploitability
// of 0.002, which is a thousandth of a win. Work and CPU time should be alike.
func BenchmarkBlindcap(b *testing.B) {
	rules := variant(b, blindcap.New()).Rules
	for _, ply := range []int{20, 21} {
		b.Run(fmt.Sprint("ply ", ply), func(b *testing.B) {
			var unfolding, iterating, unfoldWork, iterateWork, iterations float64
			for seed := uint64(0); b.Loop(); seed++ {
				roots := endgame(rules, seed, ply, 22)
				var s *cfr.Subgame
				unfolding += float64(cputime.Measure(func() {
					s = cfr.NewSubgame(rules, roots, func(work int64) bool { unfoldWork += float64(work); return true })
				}))
				iterating += float64(cputime.Measure(func() {
					for s.Iterations()%16 != 15 || s.Exploitability() > 0.002 {
						iterateWork += float64(s.Iterate())
					}
				}))
				iterations += float64(s.Iterations())
			}
			for unit, total := range map[string]float64{
				"unfold-ms": unfolding / 1e6, "unfold-Mwork": unfoldWork / 1e6,
				"iterate-ms": iterating / 1e6, "iterate-Mwork": iterateWork / 1e6, "iterations": iterations,
			} {
				b.ReportMetric(total/float64(b.N), unit)
			}
		})
	}
}
