package lantern

import "github.com/foxfire-games/foxfire/game"

// Suite plays the published 16 ordered pairs of four policies, 100 games each.
// Those are too few to judge, so longer levels and a ladder follow. Nothing
// beats the equilibrium or loses to it, so the ladder is one of reading habits.
func (lantern) Suite(game.Settings) (suite []game.Matchup) {
	const orderedPair, long = 100, 4000
	notes := map[game.Purpose]string{game.Survey: "Part of the published 1,600 games: 100 for each ordered pair of four policies."}
	add := func(purpose game.Purpose, a, b string, games int64) {
		suite = append(suite, game.Matchup{Purpose: purpose, Bots: [2]string{a, b}, Games: games, Note: notes[purpose]})
	}
	policies := []string{"optimizing", "social", "exploratory", "adversarial"}
	for i, a := range policies {
		add(game.Survey, a, a, orderedPair)
		for _, b := range policies[i+1:] {
			// Swapping seats makes this two ordered pairs.
			add(game.Survey, a, b, 2*orderedPair)
		}
	}
	for _, bot := range []string{"random", "adversarial", "optimizing", "expert"} {
		add(game.Level, bot, bot, long)
	}
	add(game.Rung, "adversarial", "social", long)
	add(game.Rung, "expert", "social", long)
	return suite
}
