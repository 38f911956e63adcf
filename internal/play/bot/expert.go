package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/version"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/expert"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/solve"
)

// Expert names a game's strongest bot.
const Expert = "expert"

// HasOwnExpert reports whether a game brings its own, which a user's model does not replace.
func HasOwnExpert(g game.Game) bool {
	source, ok := g.(game.BotSource)
	return ok && slices.ContainsFunc(source.Bots(), func(s game.BotSpec) bool { return s.Name == Expert })
}

// ModelOf returns a model of the variant: the game's own, or the user's, or else nil.
func (r Roster) ModelOf(v *match.Variant) *model.Model {
	if HasOwnExpert(v.Game) {
		if spec, _ := r.Lookup(v, Expert); spec.Model != nil {
			return spec.Model
		}
	}
	m, _ := r.Models.Find(v)
	return m
}

// expertSpec is the expert of a game that has none of its own.
func (r Roster) expertSpec(v *match.Variant) game.BotSpec {
	return game.BotSpec{
		Name: Expert, Summary: "plays an equilibrium if the game is small, and otherwise searches on the model that learn saved",
		TakesEffort: true, Timed: true,
		New: func(_ game.Settings, effort int) (game.Bot, error) {
			if equilibrium, err := solve.Equilibrium(context.Background(), v); err == nil {
				return equilibrium, nil
			}
			m, err := r.Models.Find(v)
			if errors.Is(err, model.ErrNone) {
				err = fmt.Errorf("%w, and it cannot be solved; %q trains one in a few minutes", err, learnCommand(v))
			}
			if err != nil {
				return nil, err
			}
			return expert.New(v, m, expert.Standard, effort), nil
		},
	}
}

func learnCommand(v *match.Variant) string {
	return strings.Join(append([]string{version.Program() + " learn GAME"}, strings.Fields(v.Settings.String())...), " --set ")
}
