package blindcap

import (
	_ "embed"

	"github.com/foxfire-games/foxfire/expert"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/bots"
)

//go:embed blindcap.model
var trained []byte

// model is made by the command in docs/expert.md.
var model = expert.NewModel(blindcap{}, trained)

func (blindcap) Bots() []game.BotSpec {
	return append(model.Bots(), game.BotSpec{
		Name:    "peek",
		Summary: "greedy on the true hidden species, as in the published playtest; a control, for playtests only",
		New:     func(game.Settings, int) (game.Bot, error) { return &bots.Peek{}, nil },
	})
}

func (blindcap) Rivals() []game.Rival {
	return []game.Rival{
		{Name: "Moth", Blurb: "Plants and crowns wherever it happens to land.", Bot: "random"},
		{Name: "Vole", Blurb: "Grabs whatever looks best just now.", Bot: "greedy"},
		{Name: "Hedgehog", Blurb: "Thinks ahead, and reads the pins.", Bot: "search:1000"},
		{Name: "Owl", Blurb: "Reads your moves as well as the pins.", Bot: "expert:500"},
		{Name: "Fox", Blurb: "The expert. It bluffs, and plays the last turns all but perfectly.", Bot: "expert"},
	}
}
