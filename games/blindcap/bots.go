package blindcap

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/bots"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/expert"
)

func (blindcap) Bots() []game.BotSpec {
	with := func(settings expert.Settings) func(*expert.Model, int) *expert.Expert {
		return func(model *expert.Model, effort int) *expert.Expert { return expert.New(model, settings, effort) }
	}
	return []game.BotSpec{
		learned("expert", "reads the rival's moves, searches with a learned model, and solves the endgame", with(expert.Standard)),
		learned("maverick", "the expert with other settings, as a sparring partner", with(expert.Maverick)),
		learned("reader", "built to exploit the expert, by running it on every hand that its rival could hold", expert.NewReader),
		{
			Name:    "peek",
			Summary: "greedy on the true hidden species, as in the published playtest; a control, for playtests only",
			New:     func(game.Settings, int) (game.Bot, error) { return &bots.Peek{}, nil },
		},
	}
}

// learned describes a bot that plays with the trained model.
func learned(name, summary string, build func(model *expert.Model, effort int) *expert.Expert) game.BotSpec {
	return game.BotSpec{Name: name, Summary: summary, TakesEffort: true, Timed: true,
		New: func(_ game.Settings, effort int) (game.Bot, error) {
			model, err := expert.Trained()
			if err != nil {
				return nil, err
			}
			return build(model, effort), nil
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
