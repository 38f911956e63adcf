package explore

import (
	"errors"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

func walk(t *testing.T, g game.Game, change func(*game.Rules)) (Census, error) {
	t.Helper()
	v, err := match.NewVariant(g, nil)
	if err != nil {
		t.Fatal(err)
	}
	change(&v.Rules)
	return Walk(t.Context(), v, progress.Silent)
}

func TestEverySequenceIsAStateByDefault(t *testing.T) {
	// The root, 3 first cards, and for each of 6 deals 4 decisions and 5 endings.
	got, err := walk(t, kuhn.New(), func(*game.Rules) {})
	if err != nil || got.States != 1+3+6*9 || got.Transitions != got.States-1 || got.Finished != 30 || got.DecidedBy["fold"] != 12 {
		t.Errorf("got %+v (%v), want 58 states, of which 30 end the game and 12 by a fold", got, err)
	}
}

func TestAGameThatRunsOnIsReportedWithItsMoves(t *testing.T) {
	_, err := walk(t, kuhn.New(), func(r *game.Rules) { r.MaxLength = 4 })
	if err == nil || !strings.Contains(err.Error(), `"deal jack" "deal queen" "pass" "bet"`) {
		t.Errorf("got %v, want the first line that is too long", err)
	}
}

func TestAVastGameIsRefusedWithItsSize(t *testing.T) {
	_, err := walk(t, blindcap.New(), func(*game.Rules) {})
	if tooLarge, ok := errors.AsType[*TooLargeError](err); !ok || tooLarge.Estimate < 1e20 {
		t.Errorf("got %v, want a refusal with a vast estimate", err)
	}
}

func TestAnEndWithoutAKeyIsAStateOfItsOwn(t *testing.T) {
	got, err := walk(t, kuhn.New(), func(r *game.Rules) {
		r.Position = func(game.State) (string, bool) { return "", false }
	})
	if err != nil || got.Finished != 30 || got.DecidedBy["fold"] != 12 {
		t.Errorf("got %+v (%v), want 30 ends, of which 12 are by a fold", got, err)
	}
}

// The walk meets Lantern's scores first by their shortest routes.
func TestALongWayToAKnownStateCountsAgainstMaxLength(t *testing.T) {
	_, err := walk(t, lantern.New(), func(r *game.Rules) {
		withExchanges := r.Position
		r.Position = func(s game.State) (string, bool) {
			key, counts := withExchanges(s)
			return key[:len(key)-1], counts
		}
		r.MaxLength = 26
	})
	if err == nil || !strings.Contains(err.Error(), "past its MaxLength of 26") {
		t.Errorf("got %v, want a game of 27 moves to be found", err)
	}
}
