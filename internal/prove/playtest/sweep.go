package playtest

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
)

const maxVariants = 200

// An Axis is an option to sweep, or "preset". With no values it takes the game's own.
type Axis struct {
	Option string
	Values []string
}

// Sweep plays one matchup, on the same seeds, under the variant's options and
// then under every combination of the axes. With no axes it changes each option
// in turn. With no bots it takes the middle level of the standard suite.
func Sweep(ctx context.Context, v *match.Variant, axes []Axis, request Request) (*report.Report, error) {
	sets, err := sweepSets(v, axes)
	if err != nil {
		return nil, err
	}
	if request.Bots == [2]string{} {
		slowest, slow := slowestOf(v, sets)
		level := middleLevel(slowest)
		if request.Bots = level.Bots; slow && request.Games == 0 {
			request.Games = min(level.Games, usualGames)
		}
	}
	var matchups []game.Matchup
	for _, set := range sets {
		matchups = append(matchups, game.Matchup{Bots: request.Bots, Purpose: game.Survey, Set: set})
	}
	p, err := newPlan(report.Sweep, v, request.withDefaults(), matchups)
	if err != nil {
		return nil, err
	}
	return p.run(ctx)
}

// slowestOf finds the rules that a sweep must be able to afford. Only a script says that it is slow.
func slowestOf(v *match.Variant, sets []match.Set) (slowest *match.Variant, slow bool) {
	slowest, most := v, 1
	for _, set := range sets {
		if varied, err := vary(v, set); err == nil && anygame.Slowness(varied.Rules.Start()) > most {
			slowest, most = varied, anygame.Slowness(varied.Rules.Start())
		}
	}
	return slowest, most > 1
}

func middleLevel(v *match.Variant) game.Matchup {
	suite, _ := baseSuite(v)
	levels := slices.DeleteFunc(slices.Clone(suite), func(m game.Matchup) bool { return m.Purpose != game.Level })
	if len(levels) == 0 {
		return game.Matchup{Bots: [2]string{"random", "random"}}
	}
	// A sweep plays many games, and the upper levels of a long suite are slow.
	const third = 2
	return levels[min(len(levels)/2, third)]
}

// sweepSets lists the distinct variants as changes from v, starting with none.
// It leaves out those that the game says cannot be played.
func sweepSets(v *match.Variant, axes []Axis) ([]match.Set, error) {
	if len(v.Info.Options) == 0 {
		return nil, fmt.Errorf("%s has no options to sweep", v.Info.Name)
	}
	candidates, err := combinations(v, axes)
	if err != nil {
		return nil, err
	}
	sets, base := []match.Set{nil}, v.Settings.All()
	refusal := errors.New("there is nothing to compare: every value given is the baseline's")
	for _, candidate := range candidates {
		varied, err := vary(v, spellOut(v, candidate))
		if err != nil {
			refusal = fmt.Errorf("there is nothing to compare: %w", err)
			continue
		}
		changed := varied.Settings.All()
		maps.DeleteFunc(changed, func(name string, value any) bool { return value == base[name] })
		if set := match.SetOf(changed); !slices.ContainsFunc(sets, func(s match.Set) bool { return maps.Equal(s, set) }) {
			sets = append(sets, set)
		}
	}
	if len(sets) == 1 {
		return nil, refusal
	}
	return sets, nil
}

func combinations(v *match.Variant, axes []Axis) (sets []match.Set, err error) {
	if len(axes) == 0 {
		for _, option := range v.Info.Options {
			for _, value := range v.ValuesOf(option) {
				sets = append(sets, match.Set{option.Name: value})
			}
		}
		return sets, nil
	}
	sets = []match.Set{{}}
	for _, axis := range axes {
		if axis, err = axis.resolve(v); err != nil {
			return nil, err
		}
		if _, repeated := sets[0][axis.Option]; repeated {
			return nil, fmt.Errorf("option %s is varied twice; give its values once, with commas", axis.Option)
		}
		if len(sets)*len(axis.Values) > maxVariants {
			return nil, fmt.Errorf("a sweep may have at most %d variants", maxVariants)
		}
		var wider []match.Set
		for _, set := range sets {
			for _, value := range axis.Values {
				wider = append(wider, maps.Clone(set))
				wider[len(wider)-1][axis.Option] = value
			}
		}
		sets = wider
	}
	return sets, nil
}

// resolve checks the axis against the game's options, and fills in its values.
func (a Axis) resolve(v *match.Variant) (Axis, error) {
	a.Option = match.Normalize(a.Option)
	i := slices.IndexFunc(v.Info.Options, func(o game.Option) bool { return o.Name == a.Option })
	switch {
	case len(a.Values) > 0:
	case i >= 0:
		a.Values = v.ValuesOf(v.Info.Options[i])
	case a.Option == game.PresetKey && len(v.Info.Presets) > 0:
		for _, preset := range v.Info.Presets {
			a.Values = append(a.Values, preset.Name)
		}
	default:
		a.Values = []string{""} // Configure will say which options there are.
	}
	for _, value := range a.Values {
		if _, err := game.Configure(v.Game, match.Set{a.Option: value}); err != nil {
			return a, err
		}
	}
	return a, nil
}
