package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/internal/prove/stats"
	"github.com/foxfire-games/foxfire/verdict"
)

// A rule that was never seen to matter is called dead once its interval shows
// that it matters in less than these shares of its chances.
const (
	// ofItsChances is for the ties that reach a row, or the swaps of a move.
	ofItsChances = 0.05
	// ofAllGames is for a row that is never reached, or a move never played.
	ofAllGames = 0.001
)

// sharedReason is no tiebreak but the lack of one, so a game that never needs it is none the worse.
const sharedReason = "shared"

// neverIn reports whether nothing in so many trials bounds a share. It halves
// the trials, as if the games of each pair went together.
func neverIn(trials int64, bound float64) bool {
	return stats.Wilson(0, float64(trials)/2).High < bound
}

// deadCheck warns of what is dead, and is undecided about what is only unseen.
func deadCheck(name, unit string, dead, unseen []string, alive string) verdict.Check {
	switch {
	case len(dead) > 0:
		return verdict.AtMost(name, float64(len(dead)), 0, unit, "Never mattered in these games: "+list(dead)+".").Advisory()
	case len(unseen) > 0:
		return undecided(name, "Not yet seen to matter, in too little play to tell: "+list(unseen)+".")
	default:
		return verdict.AtMost(name, 0, 0, unit, alive)
	}
}

// checkDeadTiebreaks pools matchups of one variant. The rules consult their
// reasons in order, so a game reached every reason up to the one that decided it.
func checkDeadTiebreaks(matchups []*Matchup) verdict.Check {
	var decided stats.Histogram
	var fixture Fixture
	for _, m := range matchups {
		fixture = m.fixture
		if !m.Repeats {
			decided.Merge(m.tally.Endings().Reasons)
		}
	}
	games := decided.Total()
	if games == 0 {
		return undecided(deadTiebreaks, "No varied games were played out.")
	}
	var dead, unseen, idle []string
	reached := games
	for i, reason := range fixture.Reasons {
		switch {
		case decided.Count(i) > 0:
			reached -= decided.Count(i)
		case reason == sharedReason:
		case slices.Contains(fixture.Decisive, reason):
			idle = append(idle, reason)
		case neverIn(reached, ofItsChances):
			dead = append(dead, fmt.Sprintf("%s, which was reached in %s of %s and decided none", reason, count(reached), plural(games, "game")))
		case neverIn(games, ofAllGames):
			dead = append(dead, fmt.Sprintf("%s, which came up too seldom to be tested, in %s of %s", reason, count(reached), plural(games, "game")))
		default:
			unseen = append(unseen, fmt.Sprintf("%s (reached in %s)", reason, plural(reached, "game")))
		}
	}
	check := deadCheck(deadTiebreaks, "rules", dead, unseen, "Every way to decide a game can decide one.")
	if len(idle) > 0 {
		check.Detail += " Alive in random play, though not in these games: " + list(idle) + "."
	}
	return check
}

// checkDeadMoves looks for kinds of choice that change nothing, and for moves
// that nobody ever makes.
func (r *Report) checkDeadMoves(matchups []*Matchup) verdict.Check {
	found := r.Evidence.Audit
	if found == nil {
		return r.notAudited(deadMoves)
	}
	if len(found.Kinds) == 0 && len(found.Unplayed) == 0 {
		return undecided(deadMoves, "No player had a choice in random play.")
	}
	var dead, unseen []string
	for _, kind := range found.Kinds {
		switch {
		case kind.Mattered:
		case neverIn(kind.Swaps, ofItsChances):
			dead = append(dead, fmt.Sprintf("%q, which changed no result in %s for another move", kind.Name, plural(kind.Swaps, "swap")))
		default:
			unseen = append(unseen, fmt.Sprintf("%q (%s)", kind.Name, plural(kind.Swaps, "swap")))
		}
	}
	var played stats.Histogram
	games := found.RandomGames
	for _, m := range matchups {
		games += evidenceIn(m)
		played.Merge(m.tally.Moves)
	}
	for _, move := range found.Unplayed {
		var times int64
		for i := range 1 + move.More {
			times += played.Count(int(move.Index) + i)
		}
		switch {
		case times > 0:
		case neverIn(games, ofAllGames):
			dead = append(dead, fmt.Sprintf("%q, which was played in none of %s", move.Name, plural(games, "game")))
		default:
			unseen = append(unseen, fmt.Sprintf("%q (never played)", move.Name))
		}
	}
	return deadCheck(deadMoves, "moves", dead, unseen,
		fmt.Sprintf("Here or in %s, every move was played and every kind of choice changed a result.", plural(found.RandomGames, "random game")))
}

func list(items []string) string {
	const most = 5
	if len(items) > most {
		return fmt.Sprintf("%s; and %d more", strings.Join(items[:most], "; "), len(items)-most)
	}
	return strings.Join(items, "; ")
}
