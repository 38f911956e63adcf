package anygame_test

import (
	"strconv"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/duel"
)

func rulesOf(t testing.TB, g game.Game, changes map[string]string) game.Rules {
	t.Helper()
	settings, err := game.Configure(g, changes)
	if err != nil {
		t.Fatal(err)
	}
	rules, err := g.Rules(settings)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func duelRules(t testing.TB, rounds int) game.Rules {
	return rulesOf(t, duel.New(), map[string]string{"rounds": strconv.Itoa(rounds)})
}
