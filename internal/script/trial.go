package script

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// Try plays a few random games under the standard options, and returns the first [*match.Mistake].
func (s *Script) Try() error {
	_, _, err := s.standard.playAtRandom()
	return err
}

// playAtRandom plays the same few games every time, and counts their steps and moves.
func (r *rules) playAtRandom() (steps, moves int, err error) {
	defer match.CatchMistake(&err)
	const games, enough = 20, 2 * maxSteps
	rng := game.NewRand(0)
	for k := 0; k < games && steps < enough; k++ {
		for s := (&state{rules: r, node: r.root}); s.turn != game.Over; moves++ {
			s.Step(anygame.Draw(s, s.legal, rng))
			steps += s.steps
		}
	}
	return steps, moves, nil
}

// measure returns the [anygame.Slowness] of the rules.
func (r *rules) measure() int {
	// A move in Go takes about four steps' time, and a script's costs this much with no steps at all.
	const stepsPerMove, overhead = 4, 20
	// Whoever plays will meet a mistake soon enough.
	steps, moves, _ := r.playAtRandom()
	return overhead + steps/max(1, moves)/stepsPerMove
}
