package bot

import (
	"errors"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/strategy"
)

// saved is the bot "strategy:FILE". It reads a file, so a server must not take
// its name from a visitor.
func saved(v *match.Variant, path string) (Spec, error) {
	if path == "" {
		return Spec{}, errors.New(`bot strategy needs a file that "solve --save" wrote, as in strategy:game.json`)
	}
	s, err := strategy.Load(path, v)
	if err != nil {
		return Spec{}, err
	}
	return Spec{Name: "strategy:" + path, Summary: "plays a saved strategy", New: func() (game.Bot, error) { return s, nil }}, nil
}
