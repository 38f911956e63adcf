package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/review"
)

func (a *app) reviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review FILE...",
		Short: "Have the coach review a game, or a player's habits",
		Long: "Judge each move of a recorded game by what its player could know then, chart the winning chances,\n" +
			"and show the costliest decisions with better ones. Of several games, the first is reviewed unless --number\n" +
			"picks another; a player's habits are read from all of them.",
		Example: "  foxfire review friday.txt\n  foxfire review friday.txt --move 12\n  foxfire review games/*.jsonl --player Zoë",
		GroupID: groupPlay,
		Args:    takes("FILE..."),
	}
	var request review.Request
	set, roster := setFlag(cmd), rosterFlag(cmd)
	cmd.Flag("set").Usage = "assume a rule option, as key=value, where a record does not state it (repeatable)"
	cmd.Flags().IntVar(&request.Number, "number", 1, "review game N of those read")
	cmd.Flags().Uint64Var(&request.Seed, "seed", review.DefaultSeed, "seed the coach's search; the Review page uses the default")
	move := cmd.Flags().Int("move", 0, "explain only move N")
	player := cmd.Flags().String("player", "", "show only the habits of the player with this NAME, over all their games")
	cmd.MarkFlagsMutuallyExclusive("player", "number")
	cmd.MarkFlagsMutuallyExclusive("player", "move")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request.Models = roster().Models
		var games review.Games
		for _, path := range args {
			if err := a.readGames(cmd, &games, path, set); err != nil {
				return err
			}
		}
		if cmd.Flags().Changed("player") {
			return a.printHabits(cmd, games, *player)
		}
		return a.printReview(cmd, games, request, *move)
	}
	return cmd
}

func (a *app) readGames(cmd *cobra.Command, games *review.Games, path string, set match.Set) error {
	_, err := readInput(cmd.Context(), path, func(in io.Reader, name string) (*review.Games, error) {
		if err := games.Read(in, a.games, set); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return games, nil
	})
	return err
}

func (a *app) printReview(cmd *cobra.Command, games review.Games, request review.Request, move int) error {
	g, err := games.Pick(request.Number)
	if err != nil {
		return err
	}
	oneMove := cmd.Flags().Changed("move")
	if length := len(g.Moves()); oneMove && (move < 1 || move > length) {
		return fmt.Errorf("there is no move %d in a game of %d", move, length)
	}
	if len(games) > 1 && !cmd.Flags().Changed("number") {
		fmt.Fprintf(cmd.ErrOrStderr(), "Reviewing the first of %d games; --number picks another.\n", len(games))
	}
	meter := progress.NewMeter(cmd.ErrOrStderr())
	request.Pace = func(done, total int, work func() error) error {
		meter.Report("reviewing", int64(done), int64(total))
		return work()
	}
	result, err := games.Review(cmd.Context(), request)
	meter.Close()
	switch {
	case err != nil:
		return err
	case oneMove:
		return a.print(cmd, result.Moves[move-1], func(w io.Writer) { result.PrintMove(w, move) })
	default:
		return a.print(cmd, result, result.Print)
	}
}

func (a *app) printHabits(cmd *cobra.Command, games review.Games, player string) error {
	all, err := games.HabitsOf(cmd.Context(), player)
	if err != nil {
		return err
	}
	return a.print(cmd, map[string]any{"habits": all}, func(w io.Writer) {
		for _, habits := range all {
			habits.Print(w)
		}
	})
}
