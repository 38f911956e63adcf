package search

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

// A rollout evaluates a search's world by playing it to the end at random.
type rollout struct {
	stepper   game.Stepper
	maxLength int
	legal     []game.Move
}

func (r *rollout) Evaluate(world game.State, rng *game.Rand) ([2]float64, error) {
	turn, count := world.Turn(), r.stepper.Count()
	for length := 0; turn != game.Over; length++ {
		if length == r.maxLength {
			return [2]float64{}, errEndless
		}
		var choice int
		if turn.Next() == game.Chance {
			r.legal = world.Legal(game.Chance, r.legal[:0])
			choice = anygame.Draw(world, r.legal, rng)
		} else {
			choice = rng.IntN(count)
		}
		_, turn, count = r.stepper.Step(choice)
	}
	return world.Result().Payoffs, nil
}

// Rollout plays a copy of a world to its end at random, and returns the payoffs. It needs
// a search that was made with no evaluator.
func (s *Search) Rollout(world game.State, rng *game.Rand) ([2]float64, error) {
	s.world.CopyFrom(world)
	return s.evaluator.Evaluate(s.world, rng)
}
