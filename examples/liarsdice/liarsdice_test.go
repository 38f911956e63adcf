package main

import (
	"errors"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/game/gametest"
	"github.com/foxfire-games/foxfire/verdict"
)

func TestContract(t *testing.T) {
	for _, option := range []string{"sides=6", "sides=2", "wild=false"} {
		if err := gametest.Check(Game{}, option); err != nil {
			t.Error(err)
		}
	}
}

func TestWhoWinsTheCall(t *testing.T) {
	for _, c := range []struct {
		moves, option string
		winner        game.Seat
	}{
		{"roll 2, roll 3, bid one 3, liar", "wild=true", 0},            // A bid counts both dice.
		{"roll 2, roll 3, bid one 4, liar", "wild=true", 1},            // Neither is a 4.
		{"roll 3, roll 3, bid one 1, bid one 3, liar", "wild=true", 1}, // Two are at least one.
		{"roll 3, roll 6, bid two 3, liar", "wild=true", 0},            // The 6 is a second 3,
		{"roll 3, roll 6, bid two 3, liar", "wild=false", 1},           // but only if it is wild.
	} {
		s, err := gametest.Play(Game{}, strings.Split(c.moves, ", "), c.option)
		if err != nil {
			t.Fatal(err)
		}
		if got, want := s.Result().Payoffs, game.Win(c.winner); got != want {
			t.Errorf("%s with %s pays %v, want %v", c.moves, c.option, got, want)
		}
	}
}

func TestABidMustRise(t *testing.T) {
	_, err := gametest.Play(Game{}, []string{"roll 1", "roll 1", "bid two 1", "bid one 6"})
	if !errors.Is(err, errRaise) {
		t.Errorf("a bid of fewer dice gives %v, want %v", err, errRaise)
	}
}

func TestADieTumblesInTheCupButNotInANarrowOne(t *testing.T) {
	for width, want := range map[float64]verdict.Verdict{1: verdict.Pass, 0.6: verdict.Fail} {
		set, err := fit.Build([]fit.Part{{Name: "cup", Shape: cup().Scale(width, 1, 1)}}, fit.DefaultClearance)
		if err != nil {
			t.Fatal(err)
		}
		report, err := Game{}.Measure(t.Context(), set)
		if err != nil {
			t.Fatal(err)
		}
		if check := report.Checks[0]; check.Verdict != want {
			t.Errorf("at %v of its width, the cup gets %s, want %s: %s", width, check.Verdict, want, check.Detail)
		}
	}
}
