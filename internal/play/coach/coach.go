// Package coach gives any game a [game.Coach], whose figures are estimates.
package coach

import (
	"context"
	"errors"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/expert"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/solve"
)

// For returns the best coach that a variant can have: one that rests on its equilibrium,
// or on a model that was learnt, or else on plain search.
func For(ctx context.Context, v *match.Variant, models model.Library) (game.Coach, error) {
	if equilibrium, err := solve.Equilibrium(ctx, v); err == nil {
		return newSolved(v.Rules, equilibrium), nil
	}
	switch m, err := models.Find(v); {
	case err == nil:
		return expert.NewCoach(v, m), nil
	case errors.Is(err, model.ErrNone):
		return newPlain(v.Rules), ctx.Err()
	default:
		return nil, err
	}
}
