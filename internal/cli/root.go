// Package cli is the command line: one file a command, each only reading flags,
// calling the package that does the work, and printing.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/charmbracelet/fang"
	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/base/terminal"
	"github.com/foxfire-games/foxfire/internal/base/version"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/book"
	"github.com/foxfire-games/foxfire/internal/script"
)

// The headings of the help page.
const (
	groupPlay  = "play"
	groupProve = "prove"
	groupPrint = "print"
)

// app is what every command shares.
type app struct {
	games match.Catalog
	json  bool
	// library holds the revisions of scripts. A command that has --data may make records, so it keeps its own there.
	library      script.Library
	keepsScripts bool
}

// Run runs one command line and returns its exit code: 0 for success, 1 for a
// failed check or bad input, 2 for a wrong call.
func Run(ctx context.Context, games match.Catalog, args []string) int {
	a := &app{games: games}
	root := a.rootCommand()
	root.SetArgs(args)
	started := false
	beforeWork(root, func(cmd *cobra.Command) {
		// Cobra does not tell its own errors from a command's, but all of its own come before this.
		started = true
		a.library, a.keepsScripts = script.LibraryIn(dataOf(cmd)), cmd.Flag("data") != nil
		cmd.SetOut(terminal.NewWriter(cmd.OutOrStdout()))
		cmd.SetErr(terminal.NewWriter(cmd.ErrOrStderr()))
	})
	wrongCall := func(err error) bool {
		_, isUsage := errors.AsType[usageError](err)
		return isUsage || !started
	}
	err := fang.Execute(ctx, root,
		fang.WithVersion(version.String()),
		fang.WithErrorHandler(func(w io.Writer, _ fang.Styles, err error) {
			printError(terminal.NewWriter(w), root.Name(), err, wrongCall(err))
		}))
	switch {
	case err == nil:
		return 0
	case wrongCall(err):
		return 2
	default:
		return 1
	}
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   version.Program(),
		Short: "Play, prove and print two-player games of hidden information",
	}
	root.PersistentFlags().BoolVar(&a.json, "json", false, "print JSON instead of text")
	root.AddGroup(
		&cobra.Group{ID: groupPlay, Title: "Play"},
		&cobra.Group{ID: groupProve, Title: "Prove"},
		&cobra.Group{ID: groupPrint, Title: "Print"},
	)

	a.makeServe(root)
	root.AddCommand(
		a.serveCommand(), a.gameFileFlag(a.replayCommand()), a.gameFileFlag(a.reviewCommand()), a.botCommand(), a.gamesCommand(),
		a.newCommand(), a.guideCommand(), a.solveCommand(), a.exploitCommand(), a.exportCommand(), a.checkCommand(), a.exploreCommand(),
		a.learnCommand(), a.playtestCommand(), a.gameFileFlag(a.reportCommand()), a.mergeCommand(), a.sweepCommand(),
		a.partsCommand(), a.fitCommand(), a.inspectCommand(), a.rulebookCommand(), a.calibrateCommand(), a.printersCommand(), a.kitCommand(), a.verifyCommand(),
	)
	a.completeFlags(root)
	a.tailor(root)
	return root
}

// beforeWork has cmd, and each command below it, call prepare as it begins.
func beforeWork(cmd *cobra.Command, prepare func(*cobra.Command)) {
	if run := cmd.RunE; run != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
			defer match.CatchMistake(&err)
			prepare(cmd)
			return run(cmd, args)
		}
	}
	for _, child := range cmd.Commands() {
		beforeWork(child, prepare)
	}
}

// A usageError is a wrong call that a command finds for itself.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// printError leaves the message unstyled and unwrapped, so that file names
// keep their case and editors can jump to "file:line".
func printError(w io.Writer, program string, err error, wrongCall bool) {
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	fmt.Fprintf(w, "%s: %v\n", program, err)
	switch {
	case errors.Is(err, partset.ErrNoParts):
		fmt.Fprintf(w, "To add some, give a script a parts function, or a game in Go a Parts method: see docs/scripts.md or 'go doc %s/fit'.\n", version.Module)
	case errors.Is(err, book.ErrNone):
		fmt.Fprintln(w, "To add one, call Rulebook in a script, or give a game in Go a Rulebook method: see docs/rulebooks.md in Foxfire's source.")
	case wrongCall:
		fmt.Fprintf(w, "Run '%s --help' for usage.\n", program)
	}
}
