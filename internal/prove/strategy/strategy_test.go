package strategy

import (
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// frozen must load for as long as version 1 is read.
const frozen = "testdata/kuhn-v1.json"

func variant(tb testing.TB, g game.Game) *match.Variant {
	tb.Helper()
	v, err := match.NewVariant(g, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return v
}

func TestVersion1PlaysItsOdds(t *testing.T) {
	v := variant(t, kuhn.New())
	s, err := Load(frozen, v)
	if err != nil {
		t.Fatal(err)
	}
	for card, want := range map[string]float64{"jack": 0.25, "queen": 0, "king": 0.75} {
		view, err := anygame.Recall(v.Rules, 0, []string{"deal " + card, "deal ?"})
		if err != nil {
			t.Fatal(err)
		}
		pass, _ := v.Named("pass")
		bet, _ := v.Named("bet")
		d := game.Decision{View: view, Legal: []game.Move{pass, bet}, Rand: game.NewRand(1)}
		const hands = 10_000
		bets := 0.0
		for range hands {
			if move, err := s.Choose(t.Context(), d); err != nil {
				t.Fatal(err)
			} else if move == bet {
				bets++
			}
		}
		if math.Abs(bets/hands-want) > 0.02 {
			t.Errorf("bet a %s with frequency %v, want %v", card, bets/hands, want)
		}
		if _, err := (&Strategy{moves: s.moves}).Choose(t.Context(), d); err == nil {
			t.Error("a strategy with no odds here still moved")
		}
	}

	path := filepath.Join(t.TempDir(), "again.json")
	if err := s.Save(path); err != nil {
		t.Fatal(err)
	}
	if again, err := Load(path, v); err != nil || !reflect.DeepEqual(again, s) {
		t.Errorf("saved and loaded, got %+v, %v; want %+v", again, err, s)
	}
}

func TestRefusals(t *testing.T) {
	const start = `{"strategy_version": 1, "game": "lantern", `
	for text, want := range map[string]string{
		`{"odds": [], "strategy_version": 2}`:     "needs a newer Foxfire",
		`{"value": 0.5}`:                          "no \"strategy_version\"",
		`EFG 2 R`:                                 "not a strategy: byte 1",
		`{"strategy_version": 1, "game": "kuhn"}`: `for the game "kuhn", not lantern`,
		start + `"odds": 3}`:                      "not a strategy",
		start + `"set": {"target": 3}}`:           `for "lantern target=3", not "lantern"`,
		start + `"odds": {"k": {"fly moon": 1}}}`: `no move "fly moon"`,
		start + `"odds": {"k": {"Fly arch": 1}}}`: `no move "Fly arch"`,
		start + `"odds": {"k": {"fly arch": 2}}}`: "add up to 2",

		start + `"odds": {"k": {"fly arch": 2, "fly reed": -1}}}`: "negative",
	} {
		if _, err := read(strings.NewReader(text), variant(t, lantern.New())); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	text, err := os.ReadFile(frozen)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(text))
	v := variant(f, kuhn.New())
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := read(strings.NewReader(text), v); err == nil && (s.Version != Version || s.Game != "kuhn") {
			t.Errorf("accepted version %d of %q", s.Version, s.Game)
		}
	})
}
