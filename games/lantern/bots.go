package lantern

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern/internal/bots"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
)

func (lantern) Bots() []game.BotSpec {
	spec := func(name string, style bots.Style, summary string) game.BotSpec {
		return game.BotSpec{Name: name, Summary: summary, New: func(settings game.Settings, _ int) (game.Bot, error) {
			return bots.New(rules.New(settings), style)
		}}
	}
	expert := spec("expert", bots.Expert, "starts from the equilibrium, and leans toward a best response as habits show")
	// It needs no search, so every effort gives the same player.
	expert.TakesEffort = true
	return []game.BotSpec{
		spec("optimizing", bots.Optimizing, "plays the equilibrium"),
		spec("social", bots.Social, "mostly tells the truth, and mostly trusts"),
		spec("exploratory", bots.Exploratory, "favours what it has tried least"),
		spec("adversarial", bots.Adversarial, "learns its rival's habits from revealed exchanges, and best-responds"),
		expert,
	}
}

func (lantern) Rivals() []game.Rival {
	return []game.Rival{
		{Name: "Dormouse", Blurb: "Honest and trusting, nearly always.", Bot: "social"},
		{Name: "Moth", Blurb: "Restless. Whatever it did last, it wants to try the other thing.", Bot: "exploratory"},
		{Name: "Stoat", Blurb: "Pounces on any habit that you show, and can be baited.", Bot: "adversarial"},
		{Name: "Owl", Blurb: "Plays the perfect mix. Nobody can beat it in the long run, and it never learns.", Bot: "optimizing"},
		{Name: "Fox", Blurb: "Starts from the perfect mix, then leans on your habits as they show.", Bot: "expert"},
	}
}
