package contract

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/verdict"
)

// In burnt, chance lays a card that nobody ever sees, and seat 0 guesses it.
type burnt struct{ alwaysImaginesRed bool }

var burntMoves = []string{"burn red", "burn black", "guess red", "guess black"}

func (burnt) Info() game.Info { return game.Info{Name: "burnt"} }

func (b burnt) Rules(game.Settings) (game.Rules, error) {
	return game.Rules{Moves: burntMoves, Reasons: []string{"guess"}, MaxLength: 2, Start: func() game.State { return &burntState{burnt: b} }}, nil
}

type burntState struct {
	burnt
	moves [2]game.Move
	made  int
}

func (s *burntState) Turn() game.Turn {
	return []game.Turn{game.TurnOf(game.Chance), game.TurnOf(0), game.Over}[s.made]
}

func (s *burntState) Legal(seat game.Seat, buf []game.Move) []game.Move {
	if !s.Turn().Includes(seat) {
		return buf
	}
	return append(buf, game.Move(2*s.made), game.Move(2*s.made+1))
}

func (s *burntState) Play(m game.Move) error {
	if !slices.Contains(s.Legal(s.Turn().Next(), nil), m) {
		return errors.New("not now")
	}
	s.moves[s.made] = m
	s.made++
	return nil
}

func (s *burntState) Result() game.Result {
	if s.Turn() != game.Over {
		return game.Result{}
	}
	return game.Result{Payoffs: game.Win(game.Seat(s.moves[0]+s.moves[1]) % 2), Reason: "guess"}
}

func (s *burntState) CopyFrom(other game.State) { *s = *other.(*burntState) }

func (s *burntState) View(seat game.Seat) game.View {
	v := burntView{viewer: seat, known: *s}
	v.known.moves[0] = 0
	return v
}

type burntView struct {
	viewer game.Seat
	known  burntState
}

func (v burntView) Seat() game.Seat { return v.viewer }

func (v burntView) History() []string {
	return []string{"burn ?", burntMoves[v.known.moves[1]]}[:v.known.made]
}

func (v burntView) Sample(world game.State, rng *game.Rand) {
	if v.known.made > 0 && !v.known.alwaysImaginesRed {
		v.known.moves[0] = game.Move(rng.IntN(2))
	}
	world.CopyFrom(&v.known)
}

func TestASamplerMustVaryWhatNeitherPlayerKnows(t *testing.T) {
	if got := checksOf(t, burnt{}, "samples")[0]; got.Verdict != verdict.Pass {
		t.Errorf("a fair sampler is %s: %s", got.Verdict, got.Detail)
	}
	got := checksOf(t, burnt{alwaysImaginesRed: true}, "samples")[0]
	if got.Verdict != verdict.Fail || !strings.Contains(got.Detail, `never imagined the world ["burn black"`) {
		t.Errorf("a fixed shuffle is %s with %q, want a failure that names the missing card", got.Verdict, got.Detail)
	}
}
