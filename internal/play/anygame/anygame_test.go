package anygame_test

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
)

type loadedDie struct{ game.State }

func (loadedDie) Weight(m game.Move) int64 { return 1 + int64(m) }

func TestChanceFollowsItsWeights(t *testing.T) {
	faces := []game.Move{0, 1, 2}
	var drawn [3]float64
	rng := game.NewRand(1)
	const draws = 60_000
	for range draws {
		drawn[anygame.Draw(loadedDie{}, faces, rng)]++
	}
	for face, odds := range anygame.Odds(loadedDie{}, faces) {
		want := big.NewRat(int64(face+1), 6)
		if share, _ := want.Float64(); odds.Cmp(want) != 0 || math.Abs(drawn[face]/draws-share) > 0.01 {
			t.Errorf("face %d has odds %v and came up %v times, want %v", face, odds, drawn[face], want)
		}
	}
}

func TestWorldsAndRecall(t *testing.T) {
	rules, _ := kuhn.New().Rules(game.Settings{})
	worlds, err := anygame.Worlds(rules, 1, []string{"deal ?", "deal queen", "bet"})
	if err != nil || len(worlds) != 2 || rules.Moves[worlds[0].Moves[0]] != "deal jack" || rules.Moves[worlds[1].Moves[0]] != "deal king" {
		t.Errorf("got %v (%v), want a jack or a king", worlds, err)
	}
	for history, want := range map[string]string{
		"deal ?,deal queen,raise": `entry 3, "raise"`,
		"deal king,deal queen":    "shows a secret",
	} {
		if _, err := anygame.Recall(rules, 1, strings.Split(history, ",")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", history, err, want)
		}
	}
}
