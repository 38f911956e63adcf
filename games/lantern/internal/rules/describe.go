package rules

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/foxfire-games/foxfire/game"
)

// Describe lists the exchanges that are done, and where the leaves stand.
func (s *State) Describe(players [2]string) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\tCaller\tFlew\tClaimed\tReply\tOutcome\tScore")
	for i, e := range s.View(game.Spectator).(*View).Exchanges {
		fmt.Fprintf(table, "%d\t%s\t", i+1, players[e.Caller])
		for _, route := range [...]*Route{e.Flown, e.Claim, e.Reply} {
			if route == nil {
				fmt.Fprint(table, "-\t")
			} else {
				fmt.Fprint(table, route, "\t")
			}
		}
		fmt.Fprintf(table, "%s, %d to %s\t%d-%d\n",
			e.Award.Kind, e.Award.Sparks, players[e.Award.Scorer], e.Award.Scores[0], e.Award.Scores[1])
	}
	_ = table.Flush()
	for seat, name := range players {
		fmt.Fprintf(&text, "The leaf of %s is on post %d and points to %v.\n", name, s.Scores[seat], s.Last[seat])
	}
	return text.String()
}
