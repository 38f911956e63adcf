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
		Short:   "Start a game of your own, as a script or in Go",
		Long: `Write a small working game into the new folder NAME, which may be a path.

With --script it is one file, NAME.star, with a rulebook and a part to print.
That needs nothing but this program.

Otherwise it is a Go module whose program has all of these commands. Foxfire's
module is unpublished, so it builds against a clone: the one given by --source,
or else the one that this command runs in.`,
		Example: `  foxfire new coins --script
  foxfire new ~/games/coins --source ~/src/foxfire`,
		Args: takes("NAME"),
	}
	source := cmd.Flags().String("source", "", "build against the clone of Foxfire in DIR (default: the one you are in)")
	_ = cmd.MarkFlagDirname("source")
	asScript := cmd.Flags().Bool("script", false, "write one script, and no Go")
	cmd.MarkFlagsMutuallyExclusive("script", "source")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *asScript {
			return a.newScript(cmd, args[0])
		}
		clone, err := scaffold.FindClone(cmp.Or(*source, "."))
		if errors.Is(err, scaffold.ErrNoClone) && *source == "" {
			return errors.New("a new game needs a clone of Foxfire to build against, because its module is unpublished, " +
				"and this folder is not in one; name a clone with --source DIR, or add --script for a game with no Go")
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
			fmt.Fprintf(w, "The rules are in rules.go, and the guide is %s.\n", filepath.Join(made.Source, "docs", "games-in-go.md"))
		})
	}
	return cmd
}

func (a *app) newScript(cmd *cobra.Command, dir string) error {
	made, err := scaffold.WriteScript(dir)
	if err != nil {
		return err
	}
	return a.print(cmd, made, func(w io.Writer) {
		program, file := cmd.Root().Name(), made.Files[0]
		fmt.Fprintf(w, "Wrote %s.\n\n  cd %s\n", filepath.Join(made.Dir, file), terminal.Quote(made.Dir))
		fmt.Fprintf(w, "  %s serve %s       # play in the browser, while you edit\n", program, file)
		fmt.Fprintf(w, "  %s check %s       # do any secrets leak?\n", program, file)
		fmt.Fprintf(w, "  %s playtest %s    # is it fair?\n\n", program, file)
		fmt.Fprintf(w, "'%s guide' describes the language.\n", program)
	})
}
