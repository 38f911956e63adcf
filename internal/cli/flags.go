package cli

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/efg"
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

// variant resolves a GAME argument under the options of --set. A Gambit file
// joins the list of games, so that records of it can be replayed.
func (a *app) variant(ctx context.Context, name string, set match.Set) (*match.Variant, error) {
	if _, unknown := a.games.Find(name); unknown != nil && efg.IsFile(name) {
		g, err := a.loadGame(ctx, name)
		if err != nil {
			return nil, err
		}
		return match.NewVariant(g, set)
	}
	return a.games.Variant(name, set)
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
