package record

import (
	"fmt"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/textfile"
)

// Title names the game, its options and its players.
func (r *Replayed) Title(players [2]string) string {
	return fmt.Sprintf("%s, %s against %s", r.Variant.Heading(), players[0], players[1])
}

// Describe shows the final position and the result, for people.
func (r *Replayed) Describe(players [2]string) string {
	position := strings.Join(r.Moves(), "\n")
	if describer, ok := r.State().(game.Describer); ok {
		position = describer.Describe(players)
	}
	var lines []string
	for line := range strings.Lines(position) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	return fmt.Sprintf("%s\n\n%s\n\n%s\n", r.Title(players), strings.Join(lines, "\n"), r.Result(players))
}

// Result says in a sentence how the game came out.
func (r *Replayed) Result(players [2]string) string {
	outcome := r.Outcome()
	score := func(first game.Seat) string {
		if outcome.Scores == [2]int{} {
			return ""
		}
		return fmt.Sprintf(" (%d-%d)", outcome.Scores[first], outcome.Scores[first.Rival()])
	}
	switch ending := r.Ending(); {
	case ending != nil:
		return strings.TrimSpace(fmt.Sprintf("Winner: %s, as %s %ss. %s", players[*outcome.Winner], players[ending.Seat], ending.Kind, textfile.OneLine(ending.Reason)))
	case !outcome.Finished:
		mover := r.Turn().Next().String()
		if seat := r.Turn().Next(); seat.IsPlayer() {
			mover = players[seat]
		}
		return fmt.Sprintf("Unfinished%s, with %s to move.", score(0), mover)
	case outcome.Winner == nil:
		return fmt.Sprintf("The win is shared%s.", score(0))
	default:
		return fmt.Sprintf("Winner: %s%s, decided by %s.", players[*outcome.Winner], score(*outcome.Winner), r.Variant.ReasonWords(outcome.DecidedBy))
	}
}
