package cli

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/playtest"
)

// takes accepts exactly the named arguments. A last name that ends in "..."
// takes one or more.
func takes(names ...string) cobra.PositionalArgs {
	repeats := len(names) > 0 && strings.HasSuffix(names[len(names)-1], "...")
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < len(names):
			return fmt.Errorf("%s needs %s", cmd.Name(), strings.Join(names[len(args):], " and "))
		case len(args) > len(names) && !repeats:
			return fmt.Errorf("%s does not take the argument %q", cmd.Name(), args[len(names)])
		}
		return nil
	}
}

// variant resolves a GAME argument under the options of --set.
func (a *app) variant(ctx context.Context, name string, set match.Set) (*match.Variant, error) {
	g, err := a.game(ctx, name)
	if err != nil {
		return nil, err
	}
	return match.NewVariant(g, set)
}

// setFlag adds --set and --preset, which fill the returned set.
func setFlag(cmd *cobra.Command) match.Set {
	set := match.Set{}
	cmd.Flags().Func("set", "change a rule option, as key=value (repeatable)", set.Add)
	cmd.Flags().Func("preset", "start from the rule options of this name; foxfire games lists them", func(name string) error {
		return set.Add(game.PresetKey + "=" + name)
	})
	return set
}

// seedFlag adds --seed. The returned function gives its value, or a fresh seed
// short enough to type again.
func seedFlag(cmd *cobra.Command) func() uint64 {
	seed := cmd.Flags().Uint64("seed", 0, "fix the randomness (default: a fresh seed)")
	return func() uint64 {
		if !cmd.Flags().Changed("seed") {
			return rand.Uint64N(1e9)
		}
		return *seed
	}
}

// maxMinutes is a month.
const maxMinutes = 30 * 24 * 60

// amountFlags add --minutes, --games and --workers. The returned function checks them.
func amountFlags(cmd *cobra.Command, usualMinutes float64) func() (learn.Options, error) {
	var o learn.Options
	flags := cmd.Flags()
	minutes := flags.Float64("minutes", usualMinutes, "learn for this long")
	flags.Int64Var(&o.Games, "games", 0, "learn from this many games instead, which repeats with --seed")
	flags.IntVar(&o.Workers, "workers", 0, "games to play at once (default: one a core)")
	cmd.MarkFlagsMutuallyExclusive("minutes", "games")
	return func() (learn.Options, error) {
		switch given := flags.Changed; {
		case !(*minutes > 0 && *minutes <= maxMinutes):
			return o, usagef("--minutes takes a number above 0, up to %d", maxMinutes)
		case given("games") && (o.Games < 1 || o.Games > playtest.MaxGames):
			return o, usagef("--games takes a number from 1 to %d", playtest.MaxGames)
		case given("workers") && (o.Workers < 1 || o.Workers > playtest.MaxWorkers):
			return o, usagef("--workers takes a number from 1 to %d", playtest.MaxWorkers)
		}
		o.Duration = time.Duration(*minutes * float64(time.Minute))
		return o, nil
	}
}
