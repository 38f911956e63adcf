package match_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

func start(t *testing.T) *match.Match {
	t.Helper()
	v, err := match.Catalog{blindcap.New()}.Variant("Blindcap:  DUEL", nil)
	if err != nil {
		t.Fatal(err)
	}
	return v.Start()
}

func TestSimultaneousMovesAreRecordedInSeatOrder(t *testing.T) {
	m := start(t)
	if _, err := m.Submit(1, "Seed  Hollow"); err != nil {
		t.Fatal(err)
	}
	if m.Turn() != game.TurnOf(0) || m.Held(1) != "seed hollow" || m.Held(0) != "" || len(m.Moves()) != 0 {
		t.Errorf("seat 1's early move is not simply held: turn %v, held %q, moves %q", m.Turn(), m.Held(1), m.Moves())
	}
	if _, err := m.Submit(1, "seed inkcap"); !errors.Is(err, match.ErrNotYourTurn) {
		t.Errorf("a second early move gave %v", err)
	}
	if _, err := m.Submit(0, "seed bracket"); err != nil || !slices.Equal(m.Moves(), []string{"seed bracket", "seed hollow"}) {
		t.Errorf("got %q (%v), want both seeds with seat 0's first", m.Moves(), err)
	}
}

func TestATableWillNotTestAGuess(t *testing.T) {
	m := start(t)
	for _, move := range []string{"seed bracket", "seed hollow", "plant inkcap a1"} {
		if err := m.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	for _, guess := range []string{"probe d2 1 low", "probe d2 1 high"} {
		_, err := m.Submit(0, guess)
		if illegal, ok := errors.AsType[*match.IllegalError](err); !ok || illegal.Cause.Error() != "blindcap has no such move" {
			t.Errorf("%q gave %v, want the same refusal whatever the species", guess, err)
		}
	}
}

func TestAnEarlyEndGoesToTheRival(t *testing.T) {
	m := start(t)
	if err := m.End(match.Ending{Kind: "draw"}); err == nil {
		t.Error("a game ended by a draw")
	}
	if err := m.End(match.Ending{Kind: match.Resign, Seat: 0}); err != nil {
		t.Fatal(err)
	}
	if got := m.Outcome(); !got.Finished || *got.Winner != 1 || got.DecidedBy != "resign" {
		t.Errorf("got %+v, want a win for seat 1 by resign", got)
	}
	if err := m.Play("seed hollow"); !errors.Is(err, match.ErrOver) {
		t.Errorf("a move after the end gave %v", err)
	}
}

func TestSummarizeIsExact(t *testing.T) {
	got := match.Summarize([]string{"plant x a1", "plant x b1", "plant y a1", "plant y b1", "probe d2 1", "probe e2 1", "probe e2 2"})
	if want := "plant {x,y} {a1,b1}, probe d2 1, probe e2 {1,2}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
