package cli

import (
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/docs"
	"github.com/foxfire-games/foxfire/examples"
)

func (a *app) guideCommand() *cobra.Command {
	var names []string
	shelves := map[string]fs.FS{}
	for _, shelf := range []fs.FS{docs.Pages, examples.Scripts} {
		files, _ := fs.Glob(shelf, "*") // The pattern is valid.
		for _, file := range files {
			names, shelves[file] = append(names, file), shelf
		}
	}
	return &cobra.Command{
		Use:       "guide [PAGE]",
		Short:     "Show the language of game scripts, or another page of the manual",
		Long:      "Print a page of the manual, or an example. With no name, it is the one on game scripts.\n\nThe pages are " + strings.Join(names, ", ") + ".",
		Example:   "  foxfire guide | less\n  foxfire guide your-own-game\n  foxfire guide candlewick.star > candlewick.star",
		GroupID:   groupProve,
		ValidArgs: names,
		Args:      cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			// A link may be given just as a page has it.
			name, _, _ := strings.Cut(path.Base(append(args, "scripts")[0]), "#")
			for _, file := range []string{name, name + ".md", name + ".star"} {
				if shelf := shelves[file]; shelf != nil {
					text, _ := fs.ReadFile(shelf, file) // It is embedded.
					return a.print(cmd, map[string]string{"page": file, "text": string(text)}, func(w io.Writer) { fmt.Fprintf(w, "%s", text) })
				}
			}
			return usagef("there is no page %.60q; the pages are %s", name, strings.Join(names, ", "))
		},
	}
}
