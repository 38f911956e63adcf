package contract

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/verdict"
)

// A role is one of the kinds of value that a game hands to Foxfire.
type role int

const (
	onGame role = iota
	onState
	onView
	onBot
	onCoach
	roles
)

// optional lists every interface that Foxfire looks for with a type assertion,
// by the value that may have it.
var optional = [roles][]reflect.Type{
	onGame: {
		reflect.TypeFor[game.BotSource](), reflect.TypeFor[game.RivalSource](), reflect.TypeFor[game.CoachSource](),
		reflect.TypeFor[game.SuiteSource](), reflect.TypeFor[game.Solver](), reflect.TypeFor[game.Exploiter](), reflect.TypeFor[game.ExploitSource](),
		reflect.TypeFor[game.Encoder](), reflect.TypeFor[game.RangeEncoder](),
		reflect.TypeFor[game.TableSource](), reflect.TypeFor[game.RulebookSource](),
		reflect.TypeFor[fit.Printable](), reflect.TypeFor[fit.Measurer](), reflect.TypeFor[fit.Stager](), reflect.TypeFor[fit.Calibrator](),
	},
	onState: {
		reflect.TypeFor[game.Weigher](), reflect.TypeFor[game.Describer](), reflect.TypeFor[game.Referee](),
		reflect.TypeFor[game.Stepper](), reflect.TypeFor[game.Fingerprinter](), reflect.TypeFor[game.Counter](), reflect.TypeFor[game.Dealer](),
	},
	onView:  {reflect.TypeFor[game.Sampler](), reflect.TypeFor[game.TabletopView]()},
	onBot:   {reflect.TypeFor[game.Peeker](), reflect.TypeFor[game.PolicyBot]()},
	onCoach: {reflect.TypeFor[game.Revealer](), reflect.TypeFor[game.HabitReader]()},
}

// Interfaces names the optional interfaces that a game has, as in "game.Stepper".
// The check flags a method that was meant for one and misses it, which Go would
// pass over in silence.
func Interfaces(ctx context.Context, v *match.Variant) (found []string, check verdict.Check) {
	found = []string{}
	var slips, halves []string
	for role, types := range typesOf(ctx, v) {
		for _, wanted := range optional[role] {
			if slices.ContainsFunc(types, func(t reflect.Type) bool { return t.Implements(wanted) }) {
				found = append(found, wanted.String())
			}
			for _, t := range types {
				switch miss, sure := nearMiss(t, wanted); {
				case sure:
					slips = append(slips, miss)
				case miss != "":
					halves = append(halves, miss)
				}
			}
		}
	}
	misses := slices.Concat(slips, halves)
	check = verdict.AtMost("interfaces", float64(len(misses)), 0, "faults",
		cmp.Or(strings.Join(misses, "; "), "no method misses an optional interface by its signature or receiver"))
	if len(slips) == 0 {
		check = check.Advisory()
	}
	return found, check
}

// nearMiss says how t just fails to be the wanted interface, if it does. It is
// sure of a slip when t has all of the interface's names; one of two, such as
// Count, may be there for a purpose of its own.
func nearMiss(t, wanted reflect.Type) (miss string, sure bool) {
	var faults, missing []string
	for want := range wanted.Methods() {
		got, has := t.MethodByName(want.Name)
		_, pointerHas := reflect.PointerTo(t).MethodByName(want.Name)
		switch {
		case has && signature(got) != want.Type:
			faults = append(faults, fmt.Sprintf("its %s is %v, and must be %v", want.Name, signature(got), want.Type))
		case !has && pointerHas:
			faults = append(faults, fmt.Sprintf("its %s has a pointer receiver, but the value is not a pointer", want.Name))
		case !has:
			missing = append(missing, "it has no "+want.Name)
		}
	}
	if len(faults)+len(missing) == 0 || len(missing) == wanted.NumMethod() {
		return "", false
	}
	return fmt.Sprintf("%v is not a %v: %s", t, wanted, strings.Join(append(faults, missing...), ", and ")), len(missing) == 0
}

// signature is a method's type without its receiver, as an interface states it.
func signature(m reflect.Method) reflect.Type {
	return reflect.FuncOf(slices.Collect(m.Type.Ins())[1:], slices.Collect(m.Type.Outs()), m.Type.IsVariadic())
}

// typesOf gathers the types that play each role. A game may have several kinds
// of view, so it looks through some random games.
func typesOf(ctx context.Context, v *match.Variant) (types [roles][]reflect.Type) {
	const games = 8
	note := func(r role, value any) {
		if t := reflect.TypeOf(value); t != nil && !slices.Contains(types[r], t) {
			types[r] = append(types[r], t)
		}
	}
	note(onGame, v.Game)
	// Other checks report rules that break, and a playtest a bot that does.
	t := newTrial(v)
	for k := range uint64(games) {
		t.rng = game.NewRand(0, k)
		_ = t.try(rule{test: func(t *trial) error {
			return t.walk(func(s game.State) error {
				note(onState, s)
				for _, seat := range viewers {
					note(onView, s.View(seat))
				}
				return ctx.Err()
			})
		}})
	}
	defer func() { _ = recover() }()
	if source, ok := v.Game.(game.CoachSource); ok {
		if coach, err := source.Coach(ctx, v.Settings); err == nil {
			note(onCoach, coach)
		}
	}
	if source, ok := v.Game.(game.BotSource); ok {
		for _, spec := range source.Bots() {
			if bot, err := spec.New(v.Settings, 0); err == nil {
				note(onBot, bot)
			}
		}
	}
	return types
}
