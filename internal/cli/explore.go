package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/prove/explore"
)

func (a *app) exploreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explore GAME",
		Short: "Walk every state of a game, and count them",
		Long: "Walk every state and transition through the real rules, which proves that no game stalls or runs on.\n" +
			"A game too large to walk is refused, with an estimate of its size.",
		Example:           "  foxfire explore GAME\n  foxfire explore poker.efg --json",
		GroupID:           groupProve,
		Args:              takes("GAME"),
		ValidArgsFunction: a.completeGame,
	}
	set := setFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		variant, err := a.variant(cmd.Context(), args[0], set)
		if err != nil {
			return err
		}
		meter := progress.NewMeter(cmd.ErrOrStderr())
		census, err := explore.Walk(cmd.Context(), variant, meter.Report)
		meter.Close()
		if err != nil {
			return err
		}
		return a.print(cmd, struct {
			Game string         `json:"game"`
			Set  map[string]any `json:"set,omitempty"`
			explore.Census
		}{variant.Info.Name, variant.Settings.Changed(), census}, func(w io.Writer) {
			english := message.NewPrinter(language.English)
			english.Fprintf(w, "%v: %d states and %d transitions", variant, census.States, census.Transitions)
			if census.Openings > 1 {
				fmt.Fprintf(w, ", from %d openings", census.Openings)
			}
			length := english.Sprintf("%d", census.Shortest)
			if census.Longest > census.Shortest {
				length += english.Sprintf(" to %d", census.Longest)
			}
			english.Fprintf(w, ".\n%d states end the game. Every game ends, after %s moves.\n", census.Finished, length)
			for _, reason := range variant.Rules.Reasons {
				english.Fprintf(w, "  decided by %s: %d\n", reason, census.DecidedBy[reason])
			}
		})
	}
	return cmd
}
