package blindcap

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rulebook"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// Rulebook returns the illustrated rules.
func (blindcap) Rulebook(settings game.Settings) (game.Rulebook, error) {
	return rulebook.New(rules.New(settings))
}
