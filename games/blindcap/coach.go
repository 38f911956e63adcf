package blindcap

import (
	"context"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/coach"
)

// Coach returns a teacher that rests on the expert.
func (blindcap) Coach(context.Context, game.Settings) (game.Coach, error) { return coach.New() }
