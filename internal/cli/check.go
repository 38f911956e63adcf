package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/prove/contract"
	"github.com/foxfire-games/foxfire/verdict"
)

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check GAME",
		Short: "Check a game's rules for mistakes, and for secrets that leak",
		Long: "Play random games and check that they end, that moves survive being written down, that illegal moves\n" +
			"change nothing, that copies share nothing, that views keep secrets, and that bots imagine fair worlds.\n" +
			"For a game in Go, list the optional interfaces that it has, and flag a method that just misses one.",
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
		variant, err := a.variant(cmd.Context(), args[0], set)
		if err != nil {
			return err
		}
		meter := progress.NewMeter(cmd.ErrOrStderr())
		plan := contract.Plan{Games: *games, Seed: seed(), Progress: meter.Report}
		checks, err := contract.Check(cmd.Context(), variant, plan)
		found, methods := contract.Interfaces(cmd.Context(), variant)
		meter.Close()
		if err := cmp.Or(err, cmd.Context().Err()); err != nil {
			return err
		}
		script, scripted := variant.Game.(interface{ Checks() []verdict.Check })
		if scripted {
			checks = append(checks, script.Checks()...)
		} else {
			checks = append(checks, methods)
		}
		if err := a.print(cmd, struct {
			Game       string          `json:"game"`
			Set        map[string]any  `json:"set,omitempty"`
			Seed       uint64          `json:"seed"`
			Checks     []verdict.Check `json:"checks"`
			Interfaces []string        `json:"interfaces"`
		}{variant.Info.Name, variant.Settings.Changed(), plan.Seed, checks, found}, func(w io.Writer) {
			fmt.Fprintf(w, "%v, %d random games from seed %d:\n", variant, plan.Games, plan.Seed)
			printChecks(w, checks)
			if !scripted {
				printInterfaces(w, found)
			} else if len(verdict.Failed(checks)) == 0 {
				fmt.Fprintln(w, "\nNo fault was found. A check is undecided if the game has nothing of its kind, or if it needs more --games.")
			}
		}); err != nil {
			return err
		}
		return failure(checks)
	}
	return cmd
}

func printInterfaces(w io.Writer, names []string) {
	const perLine = 5
	fmt.Fprintf(w, "\nFound %s.\n", counted(len(names), "optional interface"))
	for line := range slices.Chunk(names, perLine) {
		fmt.Fprintf(w, "  %s\n", strings.Join(line, "  "))
	}
}
