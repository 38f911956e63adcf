package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/print/kit"
)

func (a *app) verifyCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "verify DIR",
		GroupID: groupPrint,
		Short:   "Check a kit against its manifest",
		Long: `Names every file of a kit that is changed, missing or extra, checks the meshes
and plates again, and replays the playtest's games. The kit may have been moved
or zipped.`,
		Example: `  foxfire verify kit
  foxfire verify kit.zip --json`,
		Args: takes("DIR"),
		RunE: func(cmd *cobra.Command, args []string) error {
			stored, err := kit.Open(args[0])
			if err != nil {
				return err
			}
			defer stored.Close()
			meter := progress.NewMeter(cmd.ErrOrStderr())
			result, err := stored.Verify(cmd.Context(), a.games, meter.Report)
			meter.Close()
			if err != nil {
				return err
			}
			if err := a.print(cmd, result, func(w io.Writer) {
				fmt.Fprintf(w, "%s, a %s for %s\n", stored.Title, stored.Status, stored.Printer.Title)
				printChecks(w, result.Checks)
			}); err != nil {
				return err
			}
			return failure(result.Checks)
		},
	}
}
