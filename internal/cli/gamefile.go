package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/efg"
)

// loadGame reads a Gambit file, or standard input for "-", and adds its game to
// the list unless it is there already.
func (a *app) loadGame(ctx context.Context, path string) (game.Game, error) {
	g, err := readInput(ctx, path, efg.Load)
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
	paths := cmd.Flags().StringArray("game", nil, "a Gambit `FILE`, .efg or .nfg, that the records were played on (repeatable)")
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		for _, path := range *paths {
			if _, err := a.variant(cmd.Context(), path, nil); err != nil {
				return err
			}
		}
		err := run(cmd, args)
		if unknown, ok := errors.AsType[*match.UnknownGameError](err); ok && len(*paths) == 0 && efg.IsGameName(unknown.Name) {
			return fmt.Errorf("%w; that game came from a Gambit file, so name it with --game FILE.efg", err)
		}
		return err
	}
	return cmd
}
