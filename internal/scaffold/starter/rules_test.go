package main

import (
	"testing"

	"github.com/foxfire-games/foxfire/game/gametest"
)

func TestContract(t *testing.T) {
	if err := gametest.Check(Game{}); err != nil {
		t.Fatal(err)
	}
}

func TestWhoTakesTheCoins(t *testing.T) {
	for guess, want := range map[string][2]int{"guess 1": {2, 0}, "guess 2": {0, 2}} {
		s, err := gametest.Play(Game{}, []string{"hide 2", guess})
		if err != nil {
			t.Fatal(err)
		}
		if got := s.Result().Scores; got != want {
			t.Errorf("after hide 2 and %s the scores are %v, want %v", guess, got, want)
		}
	}
}
