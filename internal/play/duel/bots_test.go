package duel_test

import (
	"slices"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/duel"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

func TestBotsUseWhatTheySawLateInAMatch(t *testing.T) {
	v, err := match.NewVariant(duel.New(), match.Set{"rounds": "12"})
	if err != nil {
		t.Fatal(err)
	}
	// The loser leads, so playing the moon loses one round after another: 11 all.
	lost := []string{"aside fox", "draw owl", "draw toad", "draw moon", "play moon"}
	won := []string{"aside fox", "draw owl", "draw toad", "draw fox", "play fox toad"}
	moves := slices.Concat(slices.Repeat(lost, 11), won, slices.Repeat(lost, 10))
	// Seat 1 gives away a stag for a fox. Seat 0 plays the toad, so still holds the stag.
	moves = append(moves, "aside fox", "draw stag", "draw fox", "draw magpie", "play magpie", "draw toad", "play toad", "draw owl")
	m := v.Start()
	for _, move := range moves {
		if err := m.Play(move); err != nil {
			t.Fatalf("%s: %v", move, err)
		}
	}
	for _, name := range []string{"greedy", "search:1000"} {
		spec, err := bot.Roster{}.Lookup(v, name)
		if err != nil {
			t.Fatal(err)
		}
		player, _ := spec.New()
		move, err := bot.Ask(t.Context(), player, v, game.Decision{View: m.View(1), Legal: m.State().Legal(1, nil), Rand: game.NewRand(1)})
		if got := v.Rules.Moves[move]; err != nil || got != "play fox stag" {
			t.Errorf("%s chose %q (%v), want it to name the stag that it gave away", name, got, err)
		}
	}
}
