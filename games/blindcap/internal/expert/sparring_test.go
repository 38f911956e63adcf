package expert_test

import (
	"math"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/expert"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

func TestSparringPartnersPlayTheirOwnWayFromTheViewAlone(t *testing.T) {
	standard := newExpert(t, 200)
	model, _ := expert.Trained()
	for name, build := range map[string]func() *expert.Expert{
		"maverick": func() *expert.Expert { return expert.New(model, expert.Maverick, 200) },
		"reader":   func() *expert.Expert { return expert.NewReader(model, 200) },
	} {
		used, differences := build(), 0
		for s := position(t, nil, ""); s.Turn() != game.Over; {
			seed := uint64(s.Ply())
			var twin rules.State
			s.View(s.Turn().Next()).(game.Sampler).Sample(&twin, game.NewRand(9))
			move, err := used.Choose(t.Context(), decision(s, seed))
			if again, _ := build().Choose(t.Context(), decision(&twin, seed)); err != nil || move != again {
				t.Fatalf("%s, ply %d: chose %d (%v), and %d with other secrets and no memory", name, s.Ply(), move, err, again)
			}
			if usual, _ := standard.Choose(t.Context(), decision(s, seed)); usual != move {
				differences++
			}
			_ = s.Play(move)
		}
		if differences == 0 {
			t.Errorf("%s played a whole game just as the expert would", name)
		}
	}
}

func TestTheReaderLearnsMoreOfTheExpertsHandThanTheExpertWould(t *testing.T) {
	const games, ply = 8, 14
	player := newExpert(t, 500)
	model, _ := expert.Trained()
	reader, gain := expert.NewReader(model, 1), 0.0
	truthBy := func(e *expert.Expert, s *rules.State) float64 {
		worlds, _ := e.Worlds(s, s.Turn().Next().Rival())
		for _, world := range worlds {
			if world.State.Field() == s.Field() {
				return world.Chance
			}
		}
		return 0
	}
	for seed := range uint64(games) {
		s := position(t, nil, "")
		for s.Ply() < ply {
			move, _ := player.Choose(t.Context(), decision(s, seed*rules.Length+uint64(s.Ply())))
			_ = s.Play(move)
		}
		gain += math.Log2(truthBy(reader, s)/truthBy(player, s)) / games
	}
	if !(gain > 0) {
		t.Errorf("the reader learns %.2f bits more than the expert, want some", gain)
	}
}
