package playtest

import (
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A cost sizes the general suite. It comes from the rules and not from the clock,
// so that a seed gives the same suite on every machine.
type cost struct {
	// length and choices are the moves of a random game, and those where a player had a choice.
	length, choices float64
	// steps is how many of the rules' moves one matchup may spend.
	steps float64
}

const (
	// usualSteps is for a game in Go, and slowSteps for one that reports how much
	// slower it is. Each keeps a suite to a minute or two on two cores.
	usualSteps, slowSteps = 200e6, 90e6
	// overhead is what a simulation costs besides its moves, in steps.
	overhead = 20

	// fewestGames is played whatever it costs.
	fewestGames = 40
	// tellingGames can show a seat edge a little over the limit. The search is
	// made weaker before its games are made fewer.
	tellingGames = 120
)

func costOf(v *match.Variant) cost {
	const sample = 32
	tally := randomGames(v, sample)
	c := cost{length: float64(max(1, v.Rules.MaxLength)), steps: usualSteps}
	c.choices = c.length
	if lengths := tally.Endings().Lengths; lengths.Total() == sample {
		c.length, c.choices = max(1, lengths.Mean()), max(1, float64(tally.Forced.Whole-tally.Forced.Part)/sample)
	}
	if slowness := anygame.Slowness(v.Rules.Start()); slowness > 1 {
		c.steps = slowSteps / float64(slowness)
	}
	return c
}

// ladder is the strongest that the game can afford.
func (c cost) ladder() ladder {
	for _, l := range ladders {
		if c.searchedGames(l.strong) >= tellingGames {
			return l
		}
	}
	return ladders[len(ladders)-1]
}

// searchedGames is the most games at an effort. For each choice, a search plays
// out what is left of the game, half of it on average, so many times.
func (c cost) searchedGames(simulations int) int64 {
	return c.games(float64(simulations)*c.choices*(c.length/2+overhead), 4000)
}

// plainGames is for bots that do not search. A trace plays each game again.
func (c cost) plainGames() int64 { return c.games(4*c.length, 10_000) }

func (c cost) games(stepsEach, most float64) int64 {
	return int64(min(max(c.steps/stepsEach, fewestGames), most)) / 20 * 20
}
