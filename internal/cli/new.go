package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/base/terminal"
	"github.com/foxfire-games/foxfire/internal/scaffold"
)

func (a *app) newCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "new NAME",
		GroupID: groupProve,
		Short:   "Start a game of your own, in Go",
		Long: `Write a small working game and its test into the new folder NAME, as a Go module
whose program has all of these commands. NAME may be a path.

Foxfire's module is unpublished, so the game builds against a clone of it: the
one given by --source, or else the one that this command runs in.`,
		Example: `  foxfire new coins
  foxfire new ~/games/coins --source ~/src/foxfire`,
		Args: takes("NAME"),
	}
	source := cmd.Flags().String("source", "", "build against the clone of Foxfire in DIR (default: the one you are in)")
	_ = cmd.MarkFlagDirname("source")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		clone, err := scaffold.FindClone(cmp.Or(*source, "."))
		if errors.Is(err, scaffold.ErrNoClone) && *source == "" {
			return errors.New("a new game needs a clone of Foxfire to build against, because its module is unpublished, " +
				"and this folder is not in one; name a clone with --source DIR")
		} else if err != nil {
			return err
		}
		made, err := scaffold.Write(args[0], clone)
		if err != nil {
			return err
		}
		return a.print(cmd, made, func(w io.Writer) {
			fmt.Fprintf(w, "Wrote %s in %s.\nIt builds against %s.\n\n", strings.Join(made.Files, ", "), made.Dir, made.Source)
			fmt.Fprintf(w, "  cd %s\n", terminal.Quote(made.Dir))
			fmt.Fprint(w, "  go test              # check the rules\n  go run .             # play in the browser\n  go run . playtest    # is it fair?\n\n")
			fmt.Fprintf(w, "The rules are in rules.go, and the guide is %s.\n", filepath.Join(made.Source, "docs", "your-own-game.md"))
		})
	}
	return cmd
}
