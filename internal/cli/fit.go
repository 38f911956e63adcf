package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/print/fitreport"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/verdict"
)

func (a *app) fitCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "fit GAME",
		GroupID: groupPrint,
		Short:   "Check that a game's parts fit, play by the rules and print",
		Long: `Check that a game's parts fit, play by the rules and print.

The meshes that "parts" would write are assembled, slid, dropped and looked at.
Each check gives its figure and its limit, and names the worst case. The exit
code is 1 if any check fails.`,
		Example: `  foxfire fit GAME
  foxfire fit GAME --clearance 0.2 --json`,
		Args:              takes("GAME"),
		ValidArgsFunction: a.completeGame,
	}
	clearance := clearanceFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, err := a.game(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		set, err := partset.Build(cmd.Context(), g, *clearance)
		if err != nil {
			return err
		}
		report, err := fitreport.Of(cmd.Context(), set)
		if err != nil {
			return err
		}
		if err := a.print(cmd, report, func(w io.Writer) { printFit(w, g.Info().Title, report) }); err != nil {
			return err
		}
		return failure(report.Checks)
	}
	return cmd
}

func printFit(w io.Writer, title string, report fitreport.Report) {
	fmt.Fprintf(w, "%s at a clearance of %g mm\n\n", title, report.Clearance)
	for _, note := range report.Notes() {
		fmt.Fprintf(w, "%s\n\n", note)
	}
	printChecks(w, report.Checks)
	fmt.Fprintf(w, "\n%d checks, %d failed. An overlap of up to %g mm counts as touching.\n%s\n",
		len(report.Checks), len(verdict.Failed(report.Checks)), fit.Tolerance, fitreport.Basis)
}
