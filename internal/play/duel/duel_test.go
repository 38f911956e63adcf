package duel_test

import (
	"testing"

	"github.com/foxfire-games/foxfire/game/gametest"
	"github.com/foxfire-games/foxfire/internal/play/duel"
)

func TestContract(t *testing.T) {
	if err := gametest.Check(duel.New(), "rounds=1"); err != nil {
		t.Error(err)
	}
}
