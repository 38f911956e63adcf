package lantern

import (
	"context"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern/internal/coach"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
)

// Coach returns a teacher that rests on the equilibrium.
func (lantern) Coach(ctx context.Context, settings game.Settings) (game.Coach, error) {
	return coach.New(ctx, rules.New(settings))
}
