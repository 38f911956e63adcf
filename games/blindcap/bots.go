package blindcap

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/bots"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/expert"
)

func (blindcap) Bots() []game.BotSpec {
	return []game.BotSpec{{
		Name:    "peek",
		Summary: "greedy on the true hidden species, as in the published playtest; a control, for playtests only",
		New:     func(game.Settings, int) (game.Bot, error) { return &bots.Peek{}, nil },
	},
		expertSpec("expert", "reads the rival's moves, searches with a learned model, and solves the endgame", expert.Standard),
	}
}

func expertSpec(name, summary string, temperament expert.Settings) game.BotSpec {
	return game.BotSpec{Name: name, Summary: summary, TakesEffort: true, Timed: true,
		New: func(_ game.Settings, effort int) (game.Bot, error) {
			model, err := expert.Trained()
			if err != nil {
				return nil, err
			}
			return expert.New(model, temperament, effort), nil
		}}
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
