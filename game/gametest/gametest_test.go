package gametest_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/game/gametest"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
)

type withSuite struct{ game.Game }

func (*withSuite) Suite(game.Settings) []game.Matchup { return nil }

func TestAMissedInterfaceFailsTheGamesOwnTest(t *testing.T) {
	if found, err := gametest.Interfaces(&withSuite{kuhn.New()}); err != nil || !slices.Contains(found, "game.SuiteSource") {
		t.Errorf("found %v, %v; want game.SuiteSource among them", found, err)
	}
	if err := gametest.Check(withSuite{kuhn.New()}); !strings.Contains(fmt.Sprint(err), "its Suite has a pointer receiver") {
		t.Errorf("got %v, want the pointer receiver named", err)
	}
}
