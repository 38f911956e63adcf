package cfr

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

// probes is how many random games an estimate plays.
const probes = 64

// A tariff gives the work of unfolding a game, in about nanoseconds.
type tariff struct{ step, choice, leaf int64 }

// tariffOf charges a state that lacks the fast interfaces for listing its moves,
// and for building a view at every choice.
func tariffOf(s game.State) tariff {
	t := tariff{step: 30, choice: 80, leaf: 90}
	if _, ok := s.(game.Stepper); !ok {
		t.step += 80
	}
	if _, ok := s.(game.Fingerprinter); !ok {
		t.choice += 600
	}
	// Each branch costs a slow game a replay.
	t.step += 400 * int64(anygame.Slowness(s)-1)
	return t
}

// Size estimates the work that [Unfold] or [NewSubgame] would spend, in a few dozen random
// games and the same way every time. It is right on average, but low where a few
// lines run very long.
func Size(rules game.Rules, roots []Root) float64 {
	work, _ := estimate(rules, roots)
	return work
}

// estimate uses Knuth's method: a random game that passes choices of 3 and then
// 2 moves stands for a tree of 3×2 leaves.
func estimate(rules game.Rules, roots []Root) (work, leaves float64) {
	if len(roots) == 0 {
		return 0, 0
	}
	rng, state := game.NewRand(0), rules.Start()
	stepper, cost := anygame.Stepping(state), tariffOf(state)
	for probe := range probes {
		root := roots[probe*len(roots)/probes]
		if root.Weight <= 0 {
			continue
		}
		state.CopyFrom(root.State)
		width := float64(len(roots)) / probes
		for count, length := stepper.Count(), 0; count > 0 && length < rules.MaxLength; length++ {
			work += float64(width * float64(cost.choice+cost.step*int64(count)))
			width = float64(width * float64(count))
			_, _, count = stepper.Step(rng.IntN(count))
		}
		work += float64(width * float64(cost.leaf))
		leaves += width
	}
	return work, leaves
}
