package cli

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
)

func (a *app) sweepCommand() *cobra.Command {
	var axes []playtest.Axis
	cmd := &cobra.Command{
		Use:     "sweep GAME",
		GroupID: groupProve,
		Short:   "Compare rule options side by side, on the same seeds",
		Long: `Compare rule options side by side, on the same seeds.

The baseline is the game under --set. Without --vary, each option is changed in
turn; with it, every combination of the values is played. Without --bots, a bot of
middling strength from the standard suite plays itself.`,
		Example: `  foxfire sweep GAME
  foxfire sweep GAME --vary OPTION --vary OTHER=2,3,4 --bots greedy,greedy --out sweep`,
		Args:              takes("GAME"),
		ValidArgsFunction: a.completeGame,
	}
	set, flags := setFlag(cmd), addPlayFlags(cmd)
	cmd.Flags().Func("vary", "an option to compare, as key or key=a,b,c (repeatable)", func(text string) error {
		axes = append(axes, playtest.ParseAxis(text))
		return nil
	})
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := flags.finish(cmd); err != nil {
			return err
		}
		// Several values after --set can only mean --vary.
		for _, name := range slices.Sorted(maps.Keys(set)) {
			if strings.Contains(set[name], ",") {
				axes = append(axes, playtest.ParseAxis(name+"="+set[name]))
				delete(set, name)
			}
		}
		variant, err := a.variant(cmd.Context(), args[0], set)
		if err != nil {
			return err
		}
		return a.runPlaytest(cmd, flags.reportFlags, func(ctx context.Context, request playtest.Request) (*report.Report, error) {
			return playtest.Sweep(ctx, variant, axes, request)
		})
	}
	return cmd
}
