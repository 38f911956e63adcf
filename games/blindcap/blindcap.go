// Package blindcap is Blindcap: Duel, a game of deduction whose rules were
// published by Autonomous Workshop.
package blindcap

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/encoder"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// New returns the game.
func New() game.Game { return blindcap{} }

type blindcap struct{ encoder.Encoder }

func (blindcap) Info() game.Info {
	return game.Info{
		Name:     "blindcap",
		Title:    "Blindcap: Duel",
		Summary:  "Plant mushrooms of secret species, probe your rival's, and crown the groves that you believe in.",
		Options:  rules.Options,
		Presets:  []game.Preset{rules.Tournament},
		Glossary: rules.Glossary,
	}
}

func (blindcap) Rules(settings game.Settings) (game.Rules, error) {
	return rules.New(settings).Contract(), nil
}
