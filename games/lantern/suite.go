package lantern

import (
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// Suite plays the published 16 ordered pairs of four policies, 100 games each.
// Those are too few to judge, so longer levels and a ladder follow. A policy
// that is a level plays itself only there, since a run starts with the games of
// any shorter one. Nothing beats the equilibrium or loses to it, so the ladder
// is one of reading habits.
func (lantern) Suite(game.Settings) (suite []game.Matchup) {
	const orderedPair, long = 100, 4000
	const published = "the published 1,600 games: 100 for each ordered pair of four policies."
	add := func(purpose game.Purpose, a, b string, games int64, note string) {
		suite = append(suite, game.Matchup{Purpose: purpose, Bots: [2]string{a, b}, Games: games, Note: note})
	}
	policies := []string{"optimizing", "social", "exploratory", "adversarial"}
	levels := []string{"random", "adversarial", "optimizing", "expert"}
	for i, a := range policies {
		if !slices.Contains(levels, a) {
			add(game.Survey, a, a, orderedPair, "Part of "+published)
		}
		for _, b := range policies[i+1:] {
			// Swapping seats makes this two ordered pairs.
			add(game.Survey, a, b, 2*orderedPair, "Part of "+published)
		}
	}
	for _, bot := range levels {
		note := ""
		if slices.Contains(policies, bot) {
			note = "Its first 100 games are part of " + published
		}
		add(game.Level, bot, bot, long, note)
	}
	add(game.Rung, "adversarial", "social", long, "")
	add(game.Rung, "expert", "social", long, "")
	return suite
}
