// Package lantern is False Lantern, a game of bluffing whose rules were
// published by Autonomous Workshop.
package lantern

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
)

// New returns the game.
func New() game.Game { return lantern{} }

type lantern struct{}

func (lantern) Info() game.Info {
	return game.Info{
		Name:       "lantern",
		Title:      "False Lantern",
		Summary:    "Fly one route in secret, claim any you like, and see whether your rival believes you.",
		Options:    rules.Options,
		Glossary:   rules.Glossary,
		FewChoices: true,
	}
}

func (lantern) Rules(settings game.Settings) (game.Rules, error) {
	return rules.New(settings).Contract(), nil
}
