package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/base/terminal"
	"github.com/foxfire-games/foxfire/internal/prove/solve"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

// insteadOfSolving takes the program and the game as its third and fourth arguments.
const insteadOfSolving = `These work on a game of any size:
  To train a strong player:           %[3]s learn %[4]s
  To see how far a bot can be beaten: %[3]s exploit %[4]s --bot NAME
  To measure balance and skill:       %[3]s playtest %[4]s
  To rate the moves of a played game: %[3]s review RECORD`

func (a *app) solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "solve GAME|FILE",
		GroupID: groupProve,
		Short:   "Find a game's value and an equilibrium",
		Long: `Find the value of a two-player constant-sum game, and a strategy that cannot be beaten.
A FILE is one of Gambit's: an .efg tree or an .nfg table.

A game with a solver of its own uses that. Any other is solved as one tree: exactly if it
is small, and otherwise by iteration. A separately written best response checks the answer.`,
		Example: `  foxfire solve poker.efg
  foxfire solve poker.efg --exploitability 0.0001 --save poker.json
  foxfire playtest poker.efg --bots strategy:poker.json,search:1000`,
		Args:              takes("GAME"),
		ValidArgsFunction: a.completeGame,
	}
	var options solve.Options
	set, memory := setFlag(cmd), memoryFlag(cmd)
	flags := cmd.Flags()
	flags.Float64Var(&options.Exploitability, "exploitability", 0, "iterate to exploitability E instead of solving exactly")
	flags.BoolVar(&options.Exact, "exact", false, "solve the tree in fractions, however long that takes")
	flags.BoolVar(&options.WholeTree, "tree", false, "solve as one tree even if the game has its own solver")
	save := flags.String("save", "", "solve as one tree, and write the strategy to FILE to play as strategy:FILE")
	all := flags.Bool("all", false, "print every information set, not only the likeliest")
	cmd.MarkFlagsMutuallyExclusive("exact", "exploitability")

	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if e := options.Exploitability; flags.Changed("exploitability") && (!(e > 0) || math.IsInf(e, 0)) {
			return usagef("--exploitability takes a number above 0, such as 0.0001; for 0, use --exact")
		}
		if options.Memory, err = memory(); err != nil {
			return err
		}
		v, err := a.variant(cmd.Context(), args[0], set)
		if err != nil {
			return err
		}
		if *save != "" {
			options.WholeTree = true
			if err := checkOutput(*save, args[0]); err != nil {
				return err
			}
		}
		meter := progress.NewMeter(cmd.ErrOrStderr())
		options.Progress = meter.Report
		answer, stopped := solve.Variant(cmd.Context(), v, options)
		meter.Close()
		if _, tooLarge := errors.AsType[*tree.TooLargeError](stopped); tooLarge {
			return fmt.Errorf("cannot solve %s: %w.\n"+insteadOfSolving, args[0], stopped, cmd.Root().Name(), terminal.Quote(args[0]))
		}
		if answer == nil {
			return fmt.Errorf("cannot solve %s: %w", args[0], stopped)
		}
		forPeople := answer.Print
		if *all {
			forPeople = answer.PrintAll
		}
		err = a.print(cmd, answer, forPeople)
		if err = cmp.Or(err, stopped, failure(answer.Checks)); err != nil || *save == "" {
			return err
		}
		if err := answer.Save(*save); err != nil {
			return err
		}
		fmt.Fprintf(cmd.ErrOrStderr(), "Saved the strategy. It plays as the bot %s\n", terminal.Quote("strategy:"+*save))
		return nil
	}
	return cmd
}

// memoryFlag adds --memory. The returned function gives its value in bytes.
func memoryFlag(cmd *cobra.Command) func() (int64, error) {
	megabytes := cmd.Flags().Int32("memory", tree.DefaultMemory>>20, "refuse a tree that needs more than MB of memory")
	return func() (int64, error) {
		if *megabytes < 1 {
			return 0, usagef("--memory takes a number of megabytes above 0")
		}
		return int64(*megabytes) << 20, nil
	}
}
