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
	"github.com/foxfire-games/foxfire/internal/contract"
	"github.com/foxfire-games/foxfire/internal/match"
	"github.com/foxfire-games/foxfire/verdict"
)

// Check plays seeded random games under the given options, each written as
// "name=value", and returns every broken promise with the moves that show it.
func Check(g game.Game, options ...string) error {
	set := match.Set{}
	for _, option := range options {
		if err := set.Add(option); err != nil {
			return err
		}
	}
	variant, err := match.NewVariant(g, set)
	if err != nil {
		return err
	}
	checks, err := contract.Check(context.Background(), variant, contract.Plan{Games: contract.DefaultGames})
	faults := []error{err}
	for _, check := range verdict.Failed(checks) {
		faults = append(faults, fmt.Errorf("%v fails %s: %s", variant, check.Name, check.Detail))
	}
	return errors.Join(faults...)
}
