package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/prove/contract"
	"github.com/foxfire-games/foxfire/verdict"
)

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check GAME",
		Short: "Check that a game's code keeps the contract",
		Long: "Play random games and check that they end, that moves survive being written down, that illegal moves\n" +
			"change nothing, that copies share nothing, that views keep secrets, and that bots imagine fair worlds.",
		Example:           "  foxfire check GAME\n  foxfire check GAME --games 2000 --seed 7",
		GroupID:           groupProve,
		Args:              takes("GAME"),
		ValidArgsFunction: a.completeGame,
	}
	set, seed := setFlag(cmd), seedFlag(cmd)
	games := cmd.Flags().Int("games", contract.DefaultGames, "random games for each check")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *games < 1 {
			return usagef("--games must be at least 1")
		}
		variant, err := a.variant(args[0], set)
		if err != nil {
			return err
		}
		meter := progress.NewMeter(cmd.ErrOrStderr())
		plan := contract.Plan{Games: *games, Seed: seed(), Progress: meter.Report}
		checks, err := contract.Check(cmd.Context(), variant, plan)
		meter.Close()
		if err != nil {
			return err
		}
		if err := a.print(cmd, struct {
			Game   string          `json:"game"`
			Set    map[string]any  `json:"set,omitempty"`
			Seed   uint64          `json:"seed"`
			Checks []verdict.Check `json:"checks"`
		}{variant.Info.Name, variant.Settings.Changed(), plan.Seed, checks}, func(w io.Writer) {
			fmt.Fprintf(w, "%v, %d random games from seed %d:\n", variant, plan.Games, plan.Seed)
			printChecks(w, checks)
		}); err != nil {
			return err
		}
		return failure(checks)
	}
	return cmd
}
