package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/efg"
)

// loadGame reads a Gambit file, or standard input for "-", and adds its game to
// the list unless it is there already.
func (a *app) loadGame(path string) (game.Game, error) {
	in, name, err := openInput(path)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	g, err := efg.Load(in, name)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(a.games.Names(), g.Info().Name) {
		a.games = append(slices.Clip(a.games), g)
	}
	return g, nil
}

// gameFileFlag adds --game to a command that finds its games named in records.
// A record holds no rules, so one of a Gambit game needs its file.
func (a *app) gameFileFlag(cmd *cobra.Command) *cobra.Command {
	paths := cmd.Flags().StringArray("game", nil, "a Gambit `FILE.efg` that the records were played on (repeatable)")
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		for _, path := range *paths {
			if _, err := a.variant(path, nil); err != nil {
				return err
			}
		}
		err := run(cmd, args)
		if err != nil && len(*paths) == 0 && efg.MentionsGame(err.Error()) {
			return fmt.Errorf("%w; that game came from a Gambit file, so name it with --game FILE.efg", err)
		}
		return err
	}
	return cmd
}
