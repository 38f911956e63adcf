package game_test

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
)

type withOptions struct{ game.Game }

func (withOptions) Info() game.Info {
	return game.Info{Name: "dice", Options: []game.Option{
		game.IntOption("sides", 6, 2, 20, ""),
		game.BoolOption("wild", false, ""),
		game.ChoiceOption("order", []string{"turn", "snake"}, ""),
	}, Presets: []game.Preset{
		{Name: "party", Set: map[string]string{"sides": "12", "wild": "true"}},
		{Name: "broken", Set: map[string]string{"sides": "1"}},
	}}
}

func TestOptionsOverrideAPreset(t *testing.T) {
	s, err := game.Configure(withOptions{}, map[string]string{"Preset": " PARTY", "order": "snake", "sides": "6"})
	if err != nil || s.String() != "wild=true order=snake" {
		t.Errorf("got %q (%v), want wild=true order=snake", s, err)
	}
}

func TestConfigure(t *testing.T) {
	s, err := game.Configure(withOptions{}, map[string]string{" Sides": "8 ", "wild": "no", "order": "SNAKE"})
	if err != nil || s.Int("sides") != 8 || s.Bool("wild") || s.String() != "sides=8 order=snake" {
		t.Errorf("got %q (%v), want sides=8 order=snake", s, err)
	}
	for pair, want := range map[string]string{
		"preset=fete":   "it has party, broken",
		"preset=broken": "preset broken: option sides",
		"sides=21":      "from 2 to 20",
		"sides=6.5":     "whole number",
		"wild=maybe":    "true or false",
		"order=any":     "turn or snake",
		"side=6":        "it has sides, wild, order",
	} {
		name, value, _ := strings.Cut(pair, "=")
		if _, err := game.Configure(withOptions{}, map[string]string{name: value}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", pair, err, want)
		}
	}
}

// A seed must give the same games in every release.
func TestRandIsFrozen(t *testing.T) {
	if got := [2]uint64{game.NewRand(0).Uint64(), game.NewRand(7, 3, 1).Uint64()}; got != [2]uint64{0xa706dd2f4d197e6f, 0x38d631f086479420} {
		t.Errorf("got %#x", got)
	}
}

type loadedDie struct{ game.State }

func (loadedDie) Weight(m game.Move) int64 { return 1 + int64(m) }

func TestChanceFollowsItsWeights(t *testing.T) {
	faces := []game.Move{0, 1, 2}
	var drawn [3]float64
	rng := game.NewRand(1)
	const draws = 60_000
	for range draws {
		drawn[game.Draw(loadedDie{}, faces, rng)]++
	}
	for face, odds := range game.Odds(loadedDie{}, faces) {
		want := big.NewRat(int64(face+1), 6)
		if share, _ := want.Float64(); odds.Cmp(want) != 0 || math.Abs(drawn[face]/draws-share) > 0.01 {
			t.Errorf("face %d has odds %v and came up %v times, want %v", face, odds, drawn[face], want)
		}
	}
}

func TestWorldsAndRecall(t *testing.T) {
	rules, _ := kuhn.New().Rules(game.Settings{})
	worlds, err := game.Worlds(rules, 1, []string{"deal ?", "deal queen", "bet"})
	if err != nil || len(worlds) != 2 || worlds[0].Moves[0] != "deal jack" || worlds[1].Moves[0] != "deal king" {
		t.Errorf("got %v (%v), want a jack or a king", worlds, err)
	}
	for history, want := range map[string]string{
		"deal ?,deal queen,raise": `entry 3, "raise"`,
		"deal king,deal queen":    "shows a secret",
	} {
		if _, err := game.Recall(rules, 1, strings.Split(history, ",")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", history, err, want)
		}
	}
}
