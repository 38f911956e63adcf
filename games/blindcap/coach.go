package blindcap

import (
	"context"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/coach"
)

// Coach returns a teacher that rests on the expert.
func (blindcap) Coach(_ context.Context, settings game.Settings) (game.Coach, error) {
	figures, err := model.Coach(settings)
	if err != nil {
		return nil, err
	}
	return coach.Coach{Coach: figures}, nil
}
