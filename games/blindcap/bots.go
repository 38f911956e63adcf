package blindcap

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/bots"
)

func (blindcap) Bots() []game.BotSpec {
	return []game.BotSpec{{
		Name:    "peek",
		Summary: "greedy on the true hidden species, as in the published playtest; a control, for playtests only",
		New:     func(game.Settings, int) (game.Bot, error) { return &bots.Peek{}, nil },
	}}
}

func (blindcap) Rivals() []game.Rival {
	return []game.Rival{
		{Name: "Moth", Blurb: "Plants and crowns wherever it happens to land.", Bot: "random"},
		{Name: "Vole", Blurb: "Grabs whatever looks best just now.", Bot: "greedy"},
		{Name: "Hedgehog", Blurb: "Thinks ahead, and reads the pins.", Bot: "search:3000"},
		{Name: "Owl", Blurb: "Plays out many thousands of games before each move.", Bot: "search"},
	}
}
