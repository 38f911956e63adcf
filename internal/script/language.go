package script

import (
	"errors"
	"fmt"
	"maps"

	"go.starlark.net/lib/math"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/foxfire-games/foxfire/internal/script/shapes"
)

// This file lists the names that a script may use. They are part of the language's
// version, so none may go or change its meaning.

// declarations belong at the top of a script.
var declarations = map[string]func(*spec, starlark.Tuple, []starlark.Tuple) (declaration, error){
	"Game": (*spec).declareGame, "Option": (*spec).declareOption, "Preset": (*spec).declarePreset, "Rulebook": (*spec).declareRulebook,
	"Card": (*spec).declareCard, "Piece": (*spec).declarePiece,
	"Deck": (*spec).declareDeck, "Hand": (*spec).declareHand, "Pile": (*spec).declarePile, "Dice": (*spec).declareDice,
	"Grid": (*spec).declareGrid, "Track": (*spec).declareTrack, "Action": (*spec).declareAction,
}

// verbs belong in play.
var verbs = map[string]method[*runner]{
	"ask": (*runner).ask, "ask_both": (*runner).askBoth,
	"reveal": (*runner).reveal, "say": (*runner).say, "announce": (*runner).announce, "count": (*runner).count,
	"win": (*runner).win, "tie": (*runner).tie, "settle": (*runner).settleStakes,
}

var chance starlark.Value = starlark.String("chance")

// universal names work anywhere.
var universal = starlark.StringDict{
	"EVERYONE": starlark.String(byEveryone), "OWNER": starlark.String(byOwner), "NOBODY": starlark.String(byNobody),
	"CHANCE": chance, "SEATS": starlark.Tuple{starlark.MakeInt(0), starlark.MakeInt(1)},
	"rival":    ofSeat("rival", func(s seat) starlark.Value { return starlark.MakeInt(int(1 - s)) }),
	"name":     ofSeat("name", func(s seat) starlark.Value { return starlark.String(s.name()) }),
	"sum":      starlark.NewBuiltin("sum", sum),
	"range":    starlark.NewBuiltin("range", boundedRange),
	"math":     math.Module,
	"solid":    shapes.Module,
	"Part":     starlark.NewBuiltin("Part", declarePart),
	factorName: starlark.NewBuiltin("*", newFactor),
	textName:   starlark.NewBuiltin("text", newText),
	trueName:   starlark.True,
	guardName:  &guard{}, plainGuardName: &guard{plain: true},
}

func isPredeclared(name string) bool {
	return name == rememberName || universal.Has(name) || declarations[name] != nil || verbs[name] != nil
}

func (r *runner) notPlaying() error {
	if r.testing {
		return errors.New("a test in where may only look at the table")
	}
	return errors.New("the top of the file only lays out the table; this belongs in play(), or in a function that it calls")
}

// predeclared returns every name, bound to this runner.
func (r *runner) predeclared() starlark.StringDict {
	names := maps.Clone(universal)
	add := func(name string, f func(starlark.Tuple, []starlark.Tuple) (starlark.Value, error)) {
		names[name] = starlark.NewBuiltin(name, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			return f(args, kwargs)
		})
	}
	for name, verb := range verbs {
		add(name, func(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			if !r.playing {
				return nil, r.notPlaying()
			}
			return verb(r, args, kwargs)
		})
	}
	declared := 0
	for name, declare := range declarations {
		add(name, func(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			if r.globals != nil {
				return nil, fmt.Errorf("%s belongs at the top of the file, outside any function", name)
			}
			if !r.sealed {
				d, err := declare(r.spec, args, kwargs)
				if err != nil {
					return nil, err
				}
				r.declared, r.world = append(r.declared, d), draft{world: r.start}
			}
			declared++
			return r.spec.declared[declared-1].bind(r), nil
		})
	}
	add(rememberName, func(args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		return &remembered{args[0].(starlark.Callable), r}, nil
	})
	return names
}

func ofSeat(name string, f func(seat) starlark.Value) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		var s seat
		err := starlark.UnpackPositionalArgs(name, args, kwargs, 1, &s)
		return f(s), err
	})
}

func sum(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var numbers starlark.Iterable
	if err := starlark.UnpackPositionalArgs("sum", args, kwargs, 1, &numbers); err != nil {
		return nil, err
	}
	return sumOf(numbers)
}

func sumOf(numbers starlark.Iterable) (total starlark.Value, err error) {
	total = starlark.MakeInt(0)
	for number := range elements(numbers) {
		if truth, ok := number.(starlark.Bool); ok && bool(truth) {
			number = starlark.MakeInt(1)
		} else if ok {
			continue
		}
		if total, err = starlark.Binary(syntax.PLUS, total, number); err != nil {
			return nil, fmt.Errorf("sum adds numbers, and %.40s is not one", number)
		}
	}
	return total, nil
}
