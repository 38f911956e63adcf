package main

import "github.com/foxfire-games/foxfire/game"

// Suite replaces the standard playtest, which would blame the rules for a
// weakness of the search bot: it learns nothing of a die from its owner's bids.
func (Game) Suite(game.Settings) []game.Matchup {
	return []game.Matchup{
		{Purpose: game.Level, Bots: [2]string{"random", "random"}, Games: 10_000},
		{Purpose: game.Rung, Bots: [2]string{"search:100", "random"}, Games: 1000},
		{Purpose: game.Rung, Bots: [2]string{"search:1000", "search:10"}, Games: 400},
		{Purpose: game.Survey, Bots: [2]string{"search:1000", "search:1000"}, Games: 400,
			Note: "Search reads nothing into a bid, which skews the seats. The solve command gives the true edge."},
	}
}
