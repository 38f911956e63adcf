package playtest

import (
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A ladder is the three efforts of the general suite's search.
type ladder struct{ weak, middling, strong int }

// ladders go from the usual one down to that of the slowest games. Under ten simulations
// a search has habits of its own, which would pass for a seat edge.
var ladders = []ladder{{10, 100, 1000}, {10, 60, 300}, {10, 30, 100}, {10, 20, 30}}

func search(simulations int) string { return fmt.Sprint("search:", simulations) }

// learntExpert is the top of the ladder in a game too large to solve.
func (l ladder) learntExpert() string { return fmt.Sprint(bot.Expert, ":", l.middling) }

// generalSuite has the bots that need no preparing.
func generalSuite(c cost) []game.Matchup {
	l := c.ladder()
	level := func(effort int) game.Matchup {
		return game.Matchup{Purpose: game.Level, Bots: [2]string{search(effort), search(effort)}, Games: c.searchedGames(effort)}
	}
	return []game.Matchup{
		{Purpose: game.Level, Bots: [2]string{"random", "random"}, Games: c.plainGames()},
		level(l.weak),
		level(l.middling),
		{Purpose: game.Rung, Bots: [2]string{search(l.middling), "random"}, Games: c.searchedGames(l.middling)},
		{Purpose: game.Rung, Bots: [2]string{search(l.strong), search(l.weak)}, Games: c.searchedGames(l.strong)},
		level(l.strong),
	}
}

// baseSuite returns the game's own suite, or else the general one.
func baseSuite(v *match.Variant) (suite []game.Matchup, own bool) {
	if source, ok := v.Game.(game.SuiteSource); ok {
		return source.Suite(v.Settings), true
	}
	return generalSuite(costOf(v)), false
}

// suiteOf puts the expert at the top of the general suite. It may solve the game to do so.
func suiteOf(v *match.Variant, roster bot.Roster) []game.Matchup {
	if source, ok := v.Game.(game.SuiteSource); ok {
		return source.Suite(v.Settings)
	}
	c := costOf(v)
	suite, l := generalSuite(c), c.ladder()
	// A simulation on a model costs about as much as the strong search's several.
	games := c.searchedGames(l.strong)
	switch top, err := roster.Lookup(v, l.learntExpert()); {
	case err != nil:
		suite[len(suite)-1].Note = "The ladder ends here, since " + err.Error() + "."
		return suite
	case top.Model != nil || bot.HasOwnExpert(v.Game):
		return append(suite,
			game.Matchup{Purpose: game.Rung, Bots: [2]string{top.Name, search(l.middling)}, Games: games},
			game.Matchup{Purpose: game.Level, Bots: [2]string{top.Name, top.Name}, Games: games})
	default:
		return append(suite,
			game.Matchup{Purpose: game.Survey, Bots: [2]string{bot.Expert, search(l.strong)}, Games: max(fewestGames, games/4*2),
				Note: "The expert plays an equilibrium. That cannot be beaten, but it need not punish a mistake."},
			game.Matchup{Purpose: game.Level, Bots: [2]string{bot.Expert, bot.Expert}, Games: c.plainGames()})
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
	if own {
		return names
	}
	// A slow game's suite has weaker bots, but the usual ones can still be asked for.
	usual := ladders[0]
	for _, name := range []string{costOf(v).ladder().learntExpert(), search(usual.weak), search(usual.middling), search(usual.strong), usual.learntExpert()} {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
