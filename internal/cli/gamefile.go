package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/efg"
	"github.com/foxfire-games/foxfire/internal/script"
)

// game resolves a GAME argument: a name, a script, a Gambit file, or "-" for one of those on
// standard input. A file joins the list of games, so that records of it can be replayed.
func (a *app) game(ctx context.Context, name string) (game.Game, error) {
	g, err := a.games.Find(name)
	switch {
	case err == nil:
		return g, nil
	case script.IsFile(name):
		g, err = readInput(ctx, name, a.loadScript)
	case efg.IsFile(name):
		g, err = readInput(ctx, name, efg.Load)
	}
	if err != nil {
		return nil, err
	}
	// A file comes first, in case it has the name of a game that is built in.
	a.games = append(match.Catalog{g}, a.games...)
	return g, nil
}

func (a *app) loadScript(in io.Reader, file string) (game.Game, error) {
	s, err := script.Load(in, file, a.library)
	if err != nil {
		return nil, err
	}
	if a.keepsScripts {
		// A record can still be replayed with the file itself, so this is no reason to stop.
		_ = s.Keep()
	}
	return s.Game(), s.Try()
}

// gameFileFlag adds --game to a command that finds its games named in records.
// A record holds no rules, so one of a script or a Gambit game needs its file.
func (a *app) gameFileFlag(cmd *cobra.Command) *cobra.Command {
	paths := cmd.Flags().StringArray("game", nil, "the script or Gambit `FILE` that the records were played on (repeatable)")
	if cmd.Flag("data") == nil {
		dataFlag(cmd)
	}
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		for _, path := range *paths {
			if _, err := a.game(cmd.Context(), path); err != nil {
				return err
			}
		}
		err := run(cmd, args)
		switch unknown, ok := errors.AsType[*match.UnknownGameError](err); {
		case !ok || len(*paths) > 0:
		case efg.IsGameName(unknown.Name):
			return fmt.Errorf("%w; that game came from a Gambit file, so name it with --game FILE.efg", err)
		case strings.Contains(unknown.Name, match.RevisionMark):
			return fmt.Errorf("%w; that game came from a script, so name it with --game FILE.star", err)
		}
		return err
	}
	return cmd
}
