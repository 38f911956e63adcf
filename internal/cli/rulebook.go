package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
	"github.com/foxfire-games/foxfire/internal/print/rulebook"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/pdf"
)

type rulebookResult struct {
	Game  string         `json:"game"`
	Set   map[string]any `json:"set,omitempty"`
	Draft bool           `json:"draft"`
	Files []string       `json:"files"`
}

func (a *app) rulebookCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "rulebook GAME",
		GroupID: groupPrint,
		Short:   "Write a game's illustrated rules as a PDF",
		Long: `Write a game's illustrated rules as a PDF, in A4 and in Letter.

The text and the worked example follow any options that you set. Files of the
same names in the folder are replaced.`,
		Example: `  foxfire rulebook GAME
  foxfire rulebook GAME --paper a4 --out my-set
  foxfire rulebook GAME --set KEY=VALUE --draft`,
		Args:              takes("GAME"),
		ValidArgsFunction: a.completeGame,
	}
	out := cmd.Flags().String("out", ".", "the folder to write to")
	paperNames := cmd.Flags().StringSlice("paper", []string{"a4", "letter"}, "a list from a4 and letter")
	draft := cmd.Flags().Bool("draft", false, "mark every page as a draft to keep private")
	set := setFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var papers []pdf.Paper
		for _, name := range *paperNames {
			paper, err := pdf.FindPaper(name)
			if err != nil {
				return usageError{err}
			}
			papers = append(papers, paper)
		}
		if papers == nil {
			return usagef("--paper needs a4 or letter")
		}
		v, err := a.variant(cmd.Context(), args[0], set)
		if err != nil {
			return err
		}
		result := rulebookResult{Game: v.Info.Name, Set: v.Settings.Changed(), Draft: *draft}
		for _, paper := range papers {
			file, err := rulebook.PDF(v, paper, *draft)
			if err != nil {
				return err
			}
			path := filepath.Join(*out, file.Name)
			if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
				return fmt.Errorf("cannot make the folder %s: %w", *out, err)
			}
			if err := atomicfile.Write(path, file.Data); err != nil {
				return err
			}
			result.Files = append(result.Files, path)
		}
		return a.print(cmd, result, func(w io.Writer) {
			for _, path := range result.Files {
				fmt.Fprintln(w, "Wrote", path)
			}
		})
	}
	return cmd
}
