package cli

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/base/terminal"
	"github.com/foxfire-games/foxfire/internal/learn"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/exploit"
	"github.com/foxfire-games/foxfire/internal/prove/solve"
)

func (a *app) learnCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "learn GAME",
		GroupID: groupProve,
		Short:   "Train a strong player of any game by self-play",
		Long: `Train a policy and a value for a game by self-play, from its rules alone.

The model is saved in your data folder, where the bot expert, the coach and the standard
playtest find it. Ctrl-C keeps what has been learnt, and a later run goes on from there.`,
		Example: `  foxfire learn GAME
  foxfire playtest GAME --bots expert:200,search:200
  foxfire learn GAME --games 100000 --seed 1 --out game.model
  foxfire exploit GAME --bot model:game.model`,
		Args:              takes("GAME"),
		ValidArgsFunction: a.completeGame,
	}
	var course learn.Course
	set, seed, data, amount := setFlag(cmd), seedFlag(cmd), dataFlag(cmd), amountFlags(cmd, 3)
	flags := cmd.Flags()
	flags.StringVar(&course.Path, "out", "", "keep the model in FILE instead, to play as model:FILE")
	flags.BoolVar(&course.Afresh, "afresh", false, "start again, and replace the model that is there")
	flags.BoolVar(&course.AllOptions, "all-options", false, "also learn the game's presets, and each single change of an option")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if course.Options, err = amount(); err != nil {
			return err
		}
		v, err := a.variant(cmd.Context(), args[0], set)
		if err != nil {
			return err
		}
		inLibrary := course.Path == ""
		if inLibrary {
			course.Path, err = model.LibraryIn(data()).Place(v)
		}
		if err = cmp.Or(err, checkOutput(course.Path, args[0])); err != nil {
			return err
		}
		meter := progress.NewMeter(cmd.ErrOrStderr())
		course.Seed, course.Progress = seed(), meter.Report
		m, gained, stopped := course.Run(cmd.Context(), v)
		meter.Close()
		if m == nil {
			return stopped
		}
		result := learnt{Game: v.Info.Name, Set: v.Settings.Changed(), Model: course.Path, Games: m.Games, NewGames: gained, Seed: course.Seed}
		if bare, err := (bot.Roster{}).Lookup(v, "model:"+course.Path); err == nil && stopped == nil {
			if gain, known, _ := exploit.Exact(cmd.Context(), v, bare); known {
				result.Exploitability = &gain
			}
		}
		return cmp.Or(a.print(cmd, result, func(w io.Writer) { result.print(w, v, inLibrary) }), stopped)
	}
	return cmd
}

type learnt struct {
	Game  string         `json:"game"`
	Set   map[string]any `json:"set,omitempty"`
	Model string         `json:"model"`
	// Games counts all that the model has learnt from, and NewGames those of this run.
	Games    int64  `json:"games"`
	NewGames int64  `json:"new_games"`
	Seed     uint64 `json:"seed"`
	// Exploitability is that of the policy alone, where it can be computed exactly.
	Exploitability *float64 `json:"exploitability,omitempty"`
}

func (l learnt) print(w io.Writer, v *match.Variant, inLibrary bool) {
	fmt.Fprintf(w, "%s: learnt from %d games", v.Title(), l.NewGames)
	if l.Games > l.NewGames {
		fmt.Fprintf(w, ", which makes %d in all", l.Games)
	}
	fmt.Fprintf(w, ".\nThe model is %s\n", l.Model)
	if l.Exploitability != nil {
		fmt.Fprintf(w, "A best response gains %.4f a game against its policy, exactly.\n", *l.Exploitability)
	}
	switch asBot := terminal.Quote("model:" + l.Model); {
	case !inLibrary:
		fmt.Fprintf(w, "It plays as the bot %s\n", asBot)
	case bot.HasOwnExpert(v.Game):
		fmt.Fprintf(w, "This game keeps its own expert. The model plays as the bot %s\n", asBot)
	case solve.IsSmall(v):
		fmt.Fprintf(w, "This game is small enough to solve, and expert prefers that. The model plays as the bot %s\n", asBot)
	default:
		fmt.Fprintln(w, "The bot expert, the coach and the standard playtest now use it. Learn again to make it stronger.")
	}
}
