package model_test

import (
	"math"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/bot"
)

// The imaginer is the second opinion: it lists whole games, and knows nothing of hands.
func TestRangesAreThePosteriorOfThePolicy(t *testing.T) {
	v := variant(t, blindcap.New())
	m, hands := bot.Roster{}.ModelOf(v), v.Game.(game.RangeEncoder)
	e := model.NewEvaluator(v, m, m)
	imaginer := anygame.NewImaginer(v.Rules, func(s game.State, legal []game.Move, i int) float64 {
		return (1-model.Tremble)*nn.Softmax(nil, e.Logits(s))[i] + model.Tremble/float64(len(legal))
	})
	tracker, rng := model.NewTracker(v.Rules, model.NewEncoder(v)), game.NewRand(1)
	var gap, gapByPins, positions float64
	for range 6 {
		e.Begin(0)
		s := v.Rules.Start()
		for r := tracker.Start(m.Policy); r != nil; {
			for seat := range game.Seat(2) {
				worlds, _, err := imaginer.Worlds(t.Context(), s.View(seat.Rival()))
				if err != nil || len(worlds) != len(r.Seats[seat].Hands) {
					t.Fatalf("after %q %v has %d hands, and %d worlds fit (%v)", s.View(0).History(), seat, len(r.Seats[seat].Hands), len(worlds), err)
				}
				want := map[uint64]float64{}
				for _, world := range worlds {
					want[hands.Hand(world.State, seat)] = world.Weight
				}
				for i, hand := range r.Seats[seat].Hands {
					gap += math.Abs(r.Seats[seat].Probabilities[i]-want[hand]) / 2
					gapByPins += math.Abs(1/float64(len(worlds))-want[hand]) / 2
				}
				positions++
			}
			choice := anygame.Pick(nn.Softmax(nil, e.Logits(s)), rng)
			e.Follow(s, choice)
			r = tracker.After(r, s, choice)
			s.(game.Stepper).Step(choice)
		}
	}
	// The two differ only by the negligible hands.
	if gap /= positions; gap > 0.03 || gapByPins/positions < 0.1 {
		t.Errorf("ranges are off by %.3f on average, and even ones by %.3f", gap, gapByPins/positions)
	}
}

// dice is a game of two private rolls of a loaded die, and then two calls.
type dice struct{ game.Game }

type diceState struct {
	rolls [2]game.Move
	made  int
}

func (dice) Info() game.Info { return game.Info{Name: "dice"} }
func (dice) Rules(game.Settings) (game.Rules, error) {
	return game.Rules{Moves: []string{"roll 1", "roll 2", "call"}, MaxLength: 4, Start: func() game.State { return &diceState{} }}, nil
}
func (dice) Encoding() string { return "dice" }
func (dice) EncodeView(_ game.State, _ []float32, _ []game.Move, view []game.Feature, _ [][]game.Feature) []game.Feature {
	return view
}
func (dice) EncodeState(_ game.State, _ []float32, buf []game.Feature) []game.Feature { return buf }
func (dice) EncodeRanges(_ game.State, _ [2]game.Range, odds []float32) []float32     { return odds }
func (dice) Hand(s game.State, seat game.Seat) uint64                                 { return uint64(s.(*diceState).rolls[seat]) }
func (dice) SetHand(s game.State, seat game.Seat, hand uint64) {
	s.(*diceState).rolls[seat] = game.Move(hand)
}

func (s *diceState) Turn() game.Turn {
	return [...]game.Turn{game.TurnOf(game.Chance), game.TurnOf(game.Chance), game.TurnOf(0), game.TurnOf(1), game.Over}[s.made]
}
func (s *diceState) Legal(_ game.Seat, buf []game.Move) []game.Move {
	if s.made < 2 {
		return append(buf, 0, 1)
	}
	return append(buf, 2)
}
func (s *diceState) Play(m game.Move) error {
	if s.made++; m < 2 {
		s.rolls[s.made-1] = m
	}
	return nil
}
func (s *diceState) Weight(m game.Move) int64     { return 1 + 2*int64(m) }
func (s *diceState) Result() game.Result          { return game.Result{} }
func (s *diceState) CopyFrom(other game.State)    { *s = *other.(*diceState) }
func (s *diceState) View(game.Seat) game.View     { return nil }
func (s *diceState) Fingerprint(game.Seat) uint64 { return uint64(s.made) }

func TestRangesFollowChance(t *testing.T) {
	v := variant(t, dice{})
	tracker, s := model.NewTracker(v.Rules, model.NewEncoder(v)), v.Rules.Start()
	r := tracker.Start(nn.New(nn.Shape{Embedding: 32, Hidden: 32, Head: 32}, game.NewRand(1)))
	for range 3 {
		r = tracker.After(r, s, 0)
		_ = s.Play(s.Legal(0, nil)[0])
	}
	for seat, held := range r.Seats {
		if len(held.Hands) != 2 || held.Hands[1] != 1 || math.Abs(held.Probabilities[1]-0.75) > 1e-9 {
			t.Errorf("seat %d has the range %v, want the second face three times in four", seat, held)
		}
	}
}
