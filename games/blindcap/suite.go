package blindcap

import "github.com/foxfire-games/foxfire/game"

// Suite repeats the published playtest, and sets honest play beside it.
func (blindcap) Suite(settings game.Settings) []game.Matchup {
	level := func(bot string, games int64) game.Matchup {
		return game.Matchup{Purpose: game.Level, Bots: [2]string{bot, bot}, Games: games}
	}
	rung := func(stronger, weaker string, games int64) game.Matchup {
		return game.Matchup{Purpose: game.Rung, Bots: [2]string{stronger, weaker}, Games: games}
	}
	published := game.Matchup{
		Purpose: game.Survey, Bots: [2]string{"peek", "peek"}, Games: 400,
		Note: "The published playtest: one move ahead, on the true hidden species.",
	}
	suite := []game.Matchup{published}
	if settings.Int("tiebreaks") > 3 {
		published.Set = map[string]string{"tiebreaks": "3"}
		published.Note = "The same games without the last two tiebreaks."
		suite = append(suite, published)
	}
	return append(suite,
		level("random", 10_000),
		level("greedy", 10_000),
		rung("greedy", "random", 400),
		level("search:100", 2000),
		rung("search:1000", "greedy", 400),
		level("search:1000", 600),
		rung("search:10000", "search:1000", 100),
		level("search:10000", 200),
		rung("expert:1000", "search:10000", 60),
		level("expert:1000", 300),
	)
}
