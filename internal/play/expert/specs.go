package expert

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// Specs describes the bots that search on a model, which open finds.
func Specs(open func(game.Settings) (*match.Variant, *model.Model, error)) []game.BotSpec {
	spec := func(name string, style Style, summary string) game.BotSpec {
		return game.BotSpec{Name: name, Summary: summary, TakesEffort: true, Timed: true,
			New: func(settings game.Settings, effort int) (game.Bot, error) {
				v, m, err := open(settings)
				if err != nil {
					return nil, err
				}
				return New(v, m, style, effort), nil
			}}
	}
	return []game.BotSpec{
		spec("expert", Standard, "reads the rival's moves, searches with a learned model, and solves the endgame"),
		spec("maverick", Maverick, "the expert, trusting its search more and its model less; a sparring partner"),
		spec("reader", Reader, "built to exploit the expert: it knows the model, and plays a best response to it"),
	}
}
