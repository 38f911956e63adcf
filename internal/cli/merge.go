package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
)

func (a *app) mergeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "merge DIR...",
		GroupID: groupProve,
		Short:   "Add up the shards of a playtest or sweep into one report",
		Long: `Add up the shards of a playtest or sweep into one report.

The report and the traces are exactly those that one unsharded run would give.
Shards that are missing, repeated, interrupted or from another run are refused.`,
		Example: `  parallel foxfire playtest GAME --seed 1 --shard {}/4 --out shards/{} ::: 1 2 3 4
  foxfire merge shards/* --out report`,
		Args: takes("DIR..."),
	}
	flags := addReportFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, dirs []string) error {
		return a.runPlaytest(cmd, flags, func(ctx context.Context, request playtest.Request) (*report.Report, error) {
			return playtest.Merge(ctx, dirs, request)
		})
	}
	return cmd
}
