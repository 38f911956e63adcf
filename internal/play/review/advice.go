// Package review turns a game's coach into hints, reviews of whole games, and
// accounts of a player's habits. The command line and the pages share it.
package review

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/coach"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// DefaultSeed is the seed of every hint and of the page's reviews, so that the
// command line prints the figures that the page shows.
const DefaultSeed = 1

// listedChoices is how many of a decision's moves are shown, beside the one played.
const listedChoices = 3

// coachOf returns the game's own coach, or else the general one.
func coachOf(ctx context.Context, v *match.Variant, models model.Library) (game.Coach, error) {
	if source, ok := v.Game.(game.CoachSource); ok {
		return source.Coach(ctx, v.Settings)
	}
	return coach.For(ctx, v, models)
}

// A Choice is a [game.Rating] by name.
type Choice struct {
	Move   string  `json:"move"`
	Chance float64 `json:"chance"`
	Share  float64 `json:"share"`
	Reason string  `json:"reason"`
}

// Advice is what a coach makes of one decision.
type Advice struct {
	// Chance is the mover's, if they follow the advice.
	Chance float64 `json:"chance"`
	// Choices are the leading moves, the one to play most often first.
	Choices []Choice `json:"choices"`
	// Even means that no legal move is measurably worse than another.
	Even   bool   `json:"even"`
	Exact  bool   `json:"exact"`
	Method string `json:"method"`

	all       []Choice
	tolerance float64
}

func advise(ctx context.Context, coach game.Coach, v *match.Variant, d game.Decision) (Advice, error) {
	given, err := coach.Advise(ctx, d)
	if err != nil {
		return Advice{}, err
	}
	a := Advice{Exact: given.Exact, Method: given.Method, tolerance: given.Tolerance}
	for _, move := range d.Legal {
		i := slices.IndexFunc(given.Ratings, func(r game.Rating) bool { return r.Move == move })
		if i < 0 {
			return Advice{}, fmt.Errorf("the coach of %s did not rate the legal move %q", v.Info.Title, v.Rules.Moves[move])
		}
		r := given.Ratings[i]
		a.all = append(a.all, Choice{Move: v.Rules.Moves[move], Chance: r.Chance, Share: r.Share, Reason: r.Reason})
		// The highest of many noisy chances would flatter the best move.
		a.Chance += r.Share * r.Chance
	}
	slices.SortStableFunc(a.all, func(x, y Choice) int {
		return cmp.Or(cmp.Compare(y.Share, x.Share), cmp.Compare(y.Chance, x.Chance))
	})
	a.Choices = a.all[:min(listedChoices, len(a.all))]
	a.Even = !slices.ContainsFunc(a.all, func(c Choice) bool { return a.Chance-c.Chance > a.tolerance })
	return a, nil
}

// A Hint is advice in the middle of a game.
type Hint struct {
	Advice
	Insight game.Insight `json:"insight"`
}

// HintFor advises a player who is to move. It depends on nothing but its arguments.
func HintFor(ctx context.Context, v *match.Variant, models model.Library, view game.View, legal []game.Move) (*Hint, error) {
	coach, err := coachOf(ctx, v, models)
	if err != nil {
		return nil, err
	}
	hint := &Hint{Insight: coach.Assess(view)}
	if view.Seat() == 1 {
		if view, err = bot.AfterRivalsHalf(v.Rules, view); err != nil {
			return nil, err
		}
	}
	hint.Advice, err = advise(ctx, coach, v, decisionOf(view, legal, DefaultSeed))
	return hint, err
}

// decisionOf gives each move its own stream, so that a review of part of a game
// agrees with that of the whole, and with the hints.
func decisionOf(view game.View, legal []game.Move, seed uint64) game.Decision {
	return game.Decision{View: view, Legal: legal, Rand: game.NewRand(seed, uint64(len(view.History())))}
}
