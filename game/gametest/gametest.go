// Package gametest checks that a game meets the contract in package game. It
// runs the checks of "foxfire check", for a game's own tests:
//
//	func TestContract(t *testing.T) {
//		if err := gametest.Check(mygame.New()); err != nil {
//			t.Fatal(err)
//		}
//	}
package gametest

import (
	"context"
	"errors"
	"fmt"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/contract"
	"github.com/foxfire-games/foxfire/verdict"
)

// Check plays seeded random games under the given options, each written as
// "name=value", and returns every broken promise with the moves that show it.
// A method that has an optional interface's name, but the wrong signature or
// receiver, is one of those.
func Check(g game.Game, options ...string) error {
	variant, err := configure(g, options)
	if err != nil {
		return err
	}
	checks, err := contract.Check(context.Background(), variant, contract.Plan{Games: contract.DefaultGames})
	faults := []error{err}
	_, methods := contract.Interfaces(context.Background(), variant)
	for _, check := range verdict.Failed(append(checks, methods)) {
		faults = append(faults, fmt.Errorf("%v fails %s: %s", variant, check.Name, check.Detail))
	}
	return errors.Join(faults...)
}

// Interfaces names the optional interfaces that Foxfire finds on a game and on
// its states, views, bots and coach, as in "game.Stepper" and "fit.Printable".
// The options are as for [Check].
func Interfaces(g game.Game, options ...string) ([]string, error) {
	variant, err := configure(g, options)
	if err != nil {
		return nil, err
	}
	found, _ := contract.Interfaces(context.Background(), variant)
	return found, nil
}

// Play returns the state after the named moves, chance's included, for tests of
// particular positions. The options are as for [Check].
func Play(g game.Game, moves []string, options ...string) (game.State, error) {
	variant, err := configure(g, options)
	if err != nil {
		return nil, err
	}
	m := variant.Start()
	for i, move := range moves {
		if err := m.Play(move); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return m.State(), nil
}

func configure(g game.Game, options []string) (*match.Variant, error) {
	set := match.Set{}
	for _, option := range options {
		if err := set.Add(option); err != nil {
			return nil, err
		}
	}
	return match.NewVariant(g, set)
}
