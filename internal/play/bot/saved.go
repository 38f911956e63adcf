package bot

import (
	"errors"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/expert"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/strategy"
)

// saved holds the bots that are named KIND:FILE. They read a file, so a server must not
// take their names from a visitor.
var saved = map[string]func(v *match.Variant, path string) (Spec, error){"strategy": savedStrategy, "model": savedModel}

func savedStrategy(v *match.Variant, path string) (Spec, error) {
	if path == "" {
		return Spec{}, errors.New(`bot strategy needs a file that "solve --save" wrote, as in strategy:game.json`)
	}
	s, err := strategy.Load(path, v)
	if err != nil {
		return Spec{}, err
	}
	return Spec{Name: "strategy:" + path, Summary: "plays a saved strategy", New: func() (game.Bot, error) { return s, nil }}, nil
}

func savedModel(v *match.Variant, path string) (Spec, error) {
	if path == "" {
		return Spec{}, errors.New(`bot model needs a file that "learn" wrote, as in model:game.model`)
	}
	m, err := model.Load(path, v)
	if err != nil {
		return Spec{}, err
	}
	return Spec{
		Name: "model:" + path, Summary: "plays a saved model's policy, with no search", Model: m,
		New: func() (game.Bot, error) { return expert.NewBare(v, m), nil },
	}, nil
}
