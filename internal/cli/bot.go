package cli

import (
	"github.com/spf13/cobra"
)

func (a *app) botCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bot GAME NAME",
		Short: "Run a bot that speaks JSON on standard input and output",
		Long: "Answer each line of standard input, a JSON request, with a line that holds a move, until input ends.\n" +
			"Each request stands alone, and carries its own options. \"foxfire games\" lists the bots.\n" +
			"With exec:COMMAND as the name, your own program answers, and each of its answers is checked.",
		Example:           `  echo '{"game":"GAME","seat":0,"history":[],"budget_ms":100}' | foxfire bot GAME search`,
		GroupID:           groupPlay,
		Args:              takes("GAME", "NAME"),
		ValidArgsFunction: a.completeGame,
	}
	set, seed, roster := setFlag(cmd), seedFlag(cmd), rosterFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		variant, err := a.variant(cmd.Context(), args[0], set)
		if err != nil {
			return err
		}
		server, err := roster().NewServer(variant, args[1], seed())
		if err != nil {
			return err
		}
		defer server.Close()
		return server.Serve(cmd.Context(), interruptible(cmd.Context(), cmd.InOrStdin()), cmd.OutOrStdout())
	}
	return cmd
}
