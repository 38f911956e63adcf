package game_test

import (
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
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
	s, err := game.Configure(withOptions{}, map[string]string{"Sides": " 8 ", "wild": "no", "order": "SNAKE"})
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
