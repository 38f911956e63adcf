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

// Exploits is how far the suite's strongest bot has been beaten under the published rules.
// Measure it again after any change to the model or the expert.
func (blindcap) Exploits(settings game.Settings) []game.Exploit {
	if len(settings.Changed()) > 0 {
		return nil
	}
	return []game.Exploit{{
		Bot: "expert:1000", Credit: 0.659, Low: 0.621, High: 0.695, Games: 600,
		Command: "foxfire exploit blindcap --bot expert:1000 --games 20000 --fresh-games 600 --seed 1",
	}}
}
