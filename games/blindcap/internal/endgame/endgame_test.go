package endgame

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/solve"
)

// dealt is an endgame as a game of its own, for the general solver: chance picks
// a world, and the real rules play on from there.
type dealt struct{ worlds []rules.State }

func (dealt) Info() game.Info { return game.Info{Name: "dealt", Options: rules.Options} }

func (d dealt) Rules(settings game.Settings) (game.Rules, error) {
	contract := rules.New(settings).Contract()
	firstDeal := game.Move(len(contract.Moves))
	contract.Moves = slices.Clone(contract.Moves)
	for i := range d.worlds {
		contract.Moves = append(contract.Moves, fmt.Sprint("deal ", i))
	}
	contract.Start = func() game.State { return &dealtState{dealt: d, firstDeal: firstDeal} }
	return contract, nil
}

type dealtState struct {
	dealt
	firstDeal game.Move
	world     rules.State
}

func (s *dealtState) Turn() game.Turn {
	if s.world.Ply() == 0 {
		return game.TurnOf(game.Chance)
	}
	return s.world.Turn()
}

func (s *dealtState) Legal(seat game.Seat, buf []game.Move) []game.Move {
	if s.world.Ply() > 0 {
		return s.world.Legal(seat, buf)
	}
	for i := range s.worlds {
		buf = append(buf, s.firstDeal+game.Move(i))
	}
	return buf
}

func (s *dealtState) Play(m game.Move) error {
	if m < s.firstDeal {
		return s.world.Play(m)
	}
	s.world = s.worlds[m-s.firstDeal]
	return nil
}

func (s *dealtState) Result() game.Result           { return s.world.Result() }
func (s *dealtState) View(seat game.Seat) game.View { return s.world.View(seat) }
func (s *dealtState) CopyFrom(other game.State)     { *s = *other.(*dealtState) }

// randomEndgame plays to a ply, and deals each seat a few hands that fit the pins.
func randomEndgame(seed uint64, ply int) (hands [2][]Hand, worlds []rules.State) {
	settings, _ := game.Configure(dealt{}, nil)
	rng, s := game.NewRand(seed), rules.New(settings).Start()
	for s.Ply() < ply {
		s.Step(rng.IntN(s.Count()))
	}
	const each = 4
	spectator := s.View(game.Spectator).(game.Sampler)
	for range 50 * each * each {
		var world rules.State
		spectator.Sample(&world, rng)
		for seat := range game.Seat(2) {
			if hand := HandOf(&world, seat, 1); len(hands[seat]) < each && !slices.ContainsFunc(hands[seat], hand.Same) {
				hands[seat] = append(hands[seat], hand)
			}
		}
	}
	for _, first := range hands[0] {
		for _, second := range hands[1] {
			var world rules.State
			for spectator.Sample(&world, rng); !first.Same(HandOf(&world, 0, 1)) || !second.Same(HandOf(&world, 1, 1)); {
				spectator.Sample(&world, rng)
			}
			worlds = append(worlds, world)
		}
	}
	return hands, worlds
}

func TestValuesAgreeWithTheGeneralSolver(t *testing.T) {
	for seed, ply := range []int{20, 21, 21, 21, 22, 22, 23} {
		hands, worlds := randomEndgame(uint64(seed), ply)
		variant, _ := match.NewVariant(dealt{worlds}, nil)
		want, err := solve.Variant(t.Context(), variant, solve.Options{Exploitability: 2e-4, Progress: progress.Silent})
		if err != nil {
			t.Fatal(err)
		}
		solver := New(&worlds[0], hands, func(int) bool { return true })
		for range 600 {
			solver.Iterate()
		}
		mover, got := worlds[0].Turn().Next(), 0.0
		for hand := range hands[mover] {
			shares, credits := solver.Advice(hand)
			for i, share := range shares {
				got += share * credits[i] / float64(len(hands[mover]))
			}
		}
		if mover == 1 {
			got = 1 - got
		}
		if gap := solver.Exploitability(); math.Abs(got-want.Value) > 2e-3 || gap > 1e-3 {
			t.Errorf("seed %d, ply %d: got a value of %.4f, exploitable by %.4f; want %.4f", seed, ply, got, gap, want.Value)
		}
	}
}

func TestEvenPlayMeasuresAsExploitable(t *testing.T) {
	hands, worlds := randomEndgame(0, 20)
	if gap := New(&worlds[0], hands, func(int) bool { return true }).Exploitability(); gap < 0.05 {
		t.Errorf("with no iterations the exploitability is only %.4f", gap)
	}
}

func TestBuildingStopsWhenTold(t *testing.T) {
	hands, worlds := randomEndgame(0, FirstPly)
	calls := 0
	if solver := New(&worlds[0], hands, func(int) bool { calls++; return calls < 3 }); solver != nil || calls > 4 {
		t.Errorf("went on for %d harvests", calls)
	}
}
