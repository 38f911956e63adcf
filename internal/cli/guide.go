package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/docs"
)

func (a *app) guideCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "guide",
		Short:   "Describe the language of game scripts",
		Example: "  foxfire guide | less\n  foxfire guide > guide.md",
		GroupID: groupProve,
		Args:    takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.print(cmd, map[string]string{"guide": docs.Scripts}, func(w io.Writer) { fmt.Fprint(w, docs.Scripts) })
		},
	}
}
