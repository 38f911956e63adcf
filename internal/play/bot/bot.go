// Package bot holds the players that suit any game, finds bots by name, and
// speaks the bot protocol. Every bot here works from a view alone.
package bot

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/expert"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/strategy"
)

// DefaultBudget is the time for a move where nobody has chosen one.
const DefaultBudget = 100 * time.Millisecond

// maxEffort is a few minutes of search for one move.
const maxEffort = 100_000_000

// A Spec is a named bot for one variant.
type Spec struct {
	// Name is as users type it, with any effort.
	Name    string
	Summary string
	// Timed means that its moves depend on the clock, so do not repeat.
	Timed bool
	// Peeks means that it is a [game.Peeker].
	Peeks bool
	// Model is the one that it plays by, if any.
	Model *model.Model
	// New makes one player.
	New func() (game.Bot, error)
}

// A Roster finds bots by name. The zero value knows of no model that a user has learnt.
type Roster struct{ Models model.Library }

// RosterIn returns the roster of a data folder.
func RosterIn(data string) Roster { return Roster{model.LibraryIn(data)} }

// All lists the general bots, then the game's own.
func (r Roster) All(v *match.Variant) []game.BotSpec {
	specs := []game.BotSpec{{
		Name:    "random",
		Summary: "plays any legal move",
		New:     func(game.Settings, int) (game.Bot, error) { return random{}, nil },
	}, {
		Name:    "greedy",
		Summary: "takes the largest lead one move ahead, over the worlds it imagines",
		New:     func(game.Settings, int) (game.Bot, error) { return newGreedy(v.Rules), nil },
	}, {
		Name:        "search",
		Summary:     "information-set Monte Carlo tree search; search:N runs N simulations",
		TakesEffort: true,
		Timed:       true,
		New:         func(_ game.Settings, effort int) (game.Bot, error) { return newSearcher(v.Rules, effort), nil },
	}}
	if !HasOwnExpert(v.Game) {
		specs = append(specs, r.expertSpec(v))
	}
	if source, ok := v.Game.(game.BotSource); ok {
		specs = append(specs, source.Bots()...)
	}
	return specs
}

// Lookup finds an honest bot by a name such as "greedy" or "search:1000".
func (r Roster) Lookup(v *match.Variant, name string) (Spec, error) {
	spec, err := r.LookupAny(v, name)
	if err == nil && spec.Peeks {
		return Spec{}, fmt.Errorf("%s sees its rival's secrets, so it plays only in a playtest", spec.Name)
	}
	return spec, err
}

// LookupAny is [Roster.Lookup] for a playtest, where a bot may peek.
func (r Roster) LookupAny(v *match.Variant, name string) (Spec, error) {
	if kind, path, _ := strings.Cut(name, ":"); saved[match.Normalize(kind)] != nil {
		return saved[match.Normalize(kind)](v, strings.TrimSpace(path))
	}
	name = match.Normalize(name)
	base, effortText, hasEffort := strings.Cut(name, ":")
	specs := r.All(v)
	i := slices.IndexFunc(specs, func(s game.BotSpec) bool { return s.Name == base })
	if i < 0 {
		var names []string
		for _, s := range specs {
			names = append(names, s.Name)
		}
		return Spec{}, fmt.Errorf("%s has no bot %.40q; it has %s", v.Info.Name, name, strings.Join(names, ", "))
	}
	found := specs[i]
	effort, err := strconv.Atoi(effortText)
	switch {
	case hasEffort && !found.TakesEffort:
		return Spec{}, fmt.Errorf("bot %s takes no effort after its name", base)
	case hasEffort && (err != nil || effort < 1 || effort > maxEffort):
		return Spec{}, fmt.Errorf("the effort in %.40q must be a whole number from 1 to %d", name, maxEffort)
	}
	spec := Spec{Name: name, Summary: found.Summary, Timed: found.Timed && !hasEffort}
	spec.New = func() (game.Bot, error) { return found.New(v.Settings, effort) }
	sample, err := spec.New()
	if err != nil {
		return Spec{}, fmt.Errorf("bot %s: %w", name, err)
	}
	switch sample := sample.(type) {
	case game.Peeker:
		spec.Peeks = true
	case *expert.Expert:
		spec.Model = sample.Model()
	case *strategy.Strategy:
		spec.Timed = false
	}
	return spec, nil
}

// Rivals lists the opponents that a game's page offers, gentlest first.
func Rivals(g game.Game) []game.Rival {
	if source, ok := g.(game.RivalSource); ok {
		return source.Rivals()
	}
	return []game.Rival{
		{Name: "Moth", Blurb: "Flutters about at random.", Bot: "random"},
		{Name: "Hedgehog", Blurb: "Thinks a little way ahead.", Bot: "search:100"},
		{Name: "Owl", Blurb: "Plays out thousands of games before each move.", Bot: "search"},
		{Name: "Fox", Blurb: "The expert. It has solved the game, or learnt it by playing itself.", Bot: Expert},
	}
}

// Ask gets a legal move from a bot. Here the budget is the time to answer in,
// and the view may be seat 1's while both seats are choosing.
func Ask(ctx context.Context, b game.Bot, v *match.Variant, d game.Decision) (game.Move, error) {
	if d.View.Seat() == 1 {
		var err error
		if d.View, err = AfterRivalsHalf(v.Rules, d.View); err != nil {
			return 0, err
		}
	}
	d.Budget = ThinkingTime(d.Budget)
	move, err := b.Choose(ctx, d)
	if err == nil && !slices.Contains(d.Legal, move) {
		err = fmt.Errorf("the bot chose move %d, which is not legal", move)
	}
	return move, err
}

// ThinkingTime is the part of a budget that a bot may use up. The rest is for
// the answer to arrive on a busy machine.
func ThinkingTime(budget time.Duration) time.Duration {
	return max(budget/2, budget-budget/10-10*time.Millisecond)
}

// AfterRivalsHalf moves seat 1's view past seat 0's half of a simultaneous turn,
// so that bots need not know of such turns. Any move of seat 0's looks the same.
func AfterRivalsHalf(rules game.Rules, view game.View) (game.View, error) {
	world, err := anygame.AnyWorld(rules, view)
	if err != nil || world.Turn() != game.Both {
		return view, err
	}
	if err := world.Play(world.Legal(0, nil)[0]); err != nil {
		return nil, err
	}
	return world.View(1), nil
}

type random struct{}

func (random) Choose(_ context.Context, d game.Decision) (game.Move, error) {
	return d.Legal[d.Rand.IntN(len(d.Legal))], nil
}

func (random) Policy(_ context.Context, d game.Decision) ([]float64, error) {
	return slices.Repeat([]float64{1 / float64(len(d.Legal))}, len(d.Legal)), nil
}
