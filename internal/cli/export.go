package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/prove/efg"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

// exported is what export reports. It holds the text unless that went to a file.
type exported struct {
	Game  string `json:"game"`
	Nodes int    `json:"nodes"`
	Path  string `json:"path,omitempty"`
	EFG   string `json:"efg,omitempty"`
}

func (a *app) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "export GAME",
		GroupID: groupProve,
		Short:   "Write a small game as a Gambit .efg file",
		Long:    "Write a game's whole tree in Gambit's .efg format, with every number an exact fraction.",
		Example: `  foxfire export GAME --out game.efg
  foxfire export GAME | foxfire solve -`,
		Args:              takes("GAME"),
		ValidArgsFunction: a.completeGame,
	}
	set := setFlag(cmd)
	out := cmd.Flags().String("out", "-", "write to FILE instead of standard output")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		v, err := a.variant(cmd.Context(), args[0], set)
		if err != nil {
			return err
		}
		if *out != "-" {
			if err := checkOutput(*out, args[0]); err != nil {
				return err
			}
		}
		meter := progress.NewMeter(cmd.ErrOrStderr())
		t, err := tree.Build(cmd.Context(), v, tree.DefaultMemory, meter.Report)
		meter.Close()
		if err != nil {
			return fmt.Errorf("cannot export %s: %w", args[0], err)
		}
		text, err := efg.Encode(t)
		if err != nil {
			return err
		}
		switch {
		case *out == "-" && a.json:
			return a.print(cmd, exported{Game: v.Info.Name, Nodes: len(t.Nodes), EFG: string(text)}, nil)
		case *out == "-":
			_, err := cmd.OutOrStdout().Write(text)
			return err
		}
		if err := atomicfile.Write(*out, text); err != nil {
			return err
		}
		return a.print(cmd, exported{Game: v.Info.Name, Nodes: len(t.Nodes), Path: *out}, func(w io.Writer) {
			fmt.Fprintf(w, "Wrote %s: %d nodes.\n", *out, len(t.Nodes))
		})
	}
	return cmd
}
