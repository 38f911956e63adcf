package playtest

import (
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// The efforts of the general suite.
const weak, middling, strong = 10, 100, 1000

// learntExpert is the top of the ladder in a game too large to solve.
var learntExpert = fmt.Sprint(bot.Expert, ":", middling)

func search(simulations int) string { return fmt.Sprint("search:", simulations) }

// baseSuite returns the game's own suite, or else one of the bots that need no preparing.
func baseSuite(v *match.Variant) (suite []game.Matchup, own bool) {
	if source, ok := v.Game.(game.SuiteSource); ok {
		return source.Suite(v.Settings), true
	}
	games := func(simulations int) int64 { return affordableGames(v.Rules.MaxLength, simulations) }
	return []game.Matchup{
		{Purpose: game.Level, Bots: [2]string{"random", "random"}, Games: 10_000},
		{Purpose: game.Level, Bots: [2]string{search(weak), search(weak)}, Games: games(weak)},
		{Purpose: game.Level, Bots: [2]string{search(middling), search(middling)}, Games: games(middling)},
		{Purpose: game.Rung, Bots: [2]string{search(middling), "random"}, Games: games(middling)},
		{Purpose: game.Rung, Bots: [2]string{search(strong), search(weak)}, Games: games(strong)},
		{Purpose: game.Level, Bots: [2]string{search(strong), search(strong)}, Games: games(strong)},
	}, false
}

// suiteOf puts the expert at the top of the general suite. It may solve the game to do so.
func suiteOf(v *match.Variant, roster bot.Roster) []game.Matchup {
	suite, own := baseSuite(v)
	if own {
		return suite
	}
	// A simulation on a model costs about as much as ten random ones.
	games := affordableGames(v.Rules.MaxLength, strong)
	switch top, err := roster.Lookup(v, learntExpert); {
	case err != nil:
		suite[len(suite)-1].Note = "The ladder ends here, since " + err.Error() + "."
		return suite
	case top.Model != nil || bot.HasOwnExpert(v.Game):
		return append(suite,
			game.Matchup{Purpose: game.Rung, Bots: [2]string{top.Name, search(middling)}, Games: games},
			game.Matchup{Purpose: game.Level, Bots: [2]string{top.Name, top.Name}, Games: games})
	default:
		return append(suite,
			game.Matchup{Purpose: game.Survey, Bots: [2]string{bot.Expert, search(strong)}, Games: games,
				Note: "The expert plays an equilibrium. That cannot be beaten, but it need not punish a mistake."},
			game.Matchup{Purpose: game.Level, Bots: [2]string{bot.Expert, bot.Expert}, Games: 10_000})
	}
}

// SuiteBots names the bots that a variant's standard suite may have, levels first.
func SuiteBots(v *match.Variant) (names []string) {
	suite, own := baseSuite(v)
	for _, purpose := range []game.Purpose{game.Level, game.Rung, game.Survey} {
		for _, matchup := range suite {
			for _, name := range matchup.Bots {
				if matchup.Purpose == purpose && !slices.Contains(names, name) {
					names = append(names, name)
				}
			}
		}
	}
	if !own {
		names = append(names, learntExpert)
	}
	return names
}

// affordableGames sizes a matchup from the rules, not the clock, so that a seed
// gives the same suite everywhere. A search plays out what is left of the game,
// half of it on average, so many times for each move.
func affordableGames(length, simulations int) int64 {
	const (
		steps        = 150e6
		overhead     = 20 // What a simulation costs besides its moves, in steps.
		fewest, most = 40, 2000
	)
	perGame := float64(simulations) * float64(max(1, length)) * (float64(length)/2 + overhead)
	return int64(min(max(steps/perGame, fewest), most)) / 20 * 20
}
