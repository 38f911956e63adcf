package blindcap

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rulebook"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// Rulebook returns the illustrated rules.
func (b blindcap) Rulebook(settings game.Settings) (game.Rulebook, error) {
	// What it says of balance was measured under the published rules alone.
	if len(settings.Changed()) > 0 {
		return rulebook.New(rules.New(settings), nil)
	}
	tournament, err := game.Configure(b, rules.Tournament.Set)
	if err != nil {
		return game.Rulebook{}, err
	}
	return rulebook.New(rules.New(settings), rules.New(tournament))
}
