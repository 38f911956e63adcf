package lantern

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rulebook"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
)

// Rulebook returns the illustrated rules.
func (lantern) Rulebook(settings game.Settings) (game.Rulebook, error) {
	return rulebook.New(rules.New(settings))
}
