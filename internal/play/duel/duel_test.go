package duel_test

import (
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/game/gametest"
	"github.com/foxfire-games/foxfire/internal/play/duel"
)

func TestContract(t *testing.T) {
	if err := gametest.Check(duel.New(), "rounds=3"); err != nil {
		t.Error(err)
	}
}

func TestWhatEachCardShows(t *testing.T) {
	// Seat 0 holds a stag and seat 1 a toad. Then seat 0 draws a card and plays it.
	for _, c := range []struct{ drawn, play, own, rivals, spectators string }{
		{"fox", "play fox moon", "", "", ""},
		{"fox", "play fox toad", " won by 0", " won by 0", " won by 0"},
		{"owl", "play owl", " sees toad", "", ""},
		{"stag", "play stag", " sees toad won by 1", " sees stag won by 1", " won by 1"},
		{"magpie", "play magpie", " sees stag gets toad", " sees toad gets stag", ""},
		{"gale", "play gale", " discards toad", " discards toad", " discards toad"},
		{"moon", "play moon", " won by 1", " won by 1", " won by 1"},
	} {
		s, err := gametest.Play(duel.New(), []string{"aside owl", "draw stag", "draw toad", "draw " + c.drawn, c.play})
		if err != nil {
			t.Fatal(err)
		}
		for seat, shown := range map[game.Seat]string{0: c.own, 1: c.rivals, game.Spectator: c.spectators} {
			if got := s.View(seat).History()[4]; got != c.play+shown {
				t.Errorf("%v saw %q, want %q", seat, got, c.play+shown)
			}
		}
	}
}

func TestTheToadForbidsAGale(t *testing.T) {
	_, err := gametest.Play(duel.New(), []string{"aside owl", "draw toad", "draw fox", "draw gale", "play gale"})
	if err == nil || !strings.Contains(err.Error(), "toad") {
		t.Errorf("got %v, want a refusal that names the toad", err)
	}
}
