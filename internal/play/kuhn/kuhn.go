// Package kuhn is Kuhn poker, the smallest game with chance, secrets and
// bluffing. Tests use it because its solution is known: the first player loses
// 1/18 of a chip a hand (H. W. Kuhn, "A simplified two-person poker", 1950).
//
// It implements only what the contract requires, so it also proves that the
// optional interfaces are optional.
package kuhn

import (
	"errors"
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// The moves. A pass after a bet folds, and a bet after a bet calls.
const (
	jack game.Move = iota
	queen
	king
	pass
	bet
)

var names = []string{"deal jack", "deal queen", "deal king", "pass", "bet"}

// New returns the game.
func New() game.Game { return kuhn{} }

type kuhn struct{}

func (kuhn) Info() game.Info {
	return game.Info{Name: "kuhn", Title: "Kuhn poker", Summary: "One card each from three, and one bet.", FewChoices: true}
}

func (kuhn) Rules(game.Settings) (game.Rules, error) {
	return game.Rules{
		Moves:     names,
		Reasons:   []string{"fold", "showdown"},
		MaxLength: len(state{}.moves),
		Start:     func() game.State { return &state{} },
	}, nil
}

// A state is its moves: seat 0's card, seat 1's card, and the betting.
type state struct {
	moves [5]game.Move
	made  int
}

func (s *state) Turn() game.Turn {
	switch {
	case s.made < 2:
		return game.TurnOf(game.Chance)
	case s.made < 4, s.made == 4 && s.moves[2] == pass && s.moves[3] == bet:
		return game.TurnOf(game.Seat(s.made % 2))
	default:
		return game.Over
	}
}

func (s *state) Legal(seat game.Seat, buf []game.Move) []game.Move {
	switch {
	case !s.Turn().Includes(seat):
		return buf
	case seat != game.Chance:
		return append(buf, pass, bet)
	}
	for card := range king + 1 {
		if s.made == 0 || card != s.moves[0] {
			buf = append(buf, card)
		}
	}
	return buf
}

func (s *state) Play(m game.Move) error {
	var buf [3]game.Move
	if !slices.Contains(s.Legal(s.Turn().Next(), buf[:0]), m) {
		return errors.New("two different cards are dealt, and then the players pass or bet")
	}
	s.moves[s.made] = m
	s.made++
	return nil
}

func (s *state) Result() game.Result {
	if s.Turn() != game.Over {
		return game.Result{}
	}
	last, before := s.moves[s.made-1], s.moves[s.made-2]
	winner, chips, reason := game.Seat(0), 1.0, "showdown"
	if s.moves[1] > s.moves[0] {
		winner = 1
	}
	switch {
	case last == bet:
		chips = 2
	case before == bet:
		winner, reason = game.Seat(s.made%2), "fold"
	}
	result := game.Result{Reason: reason}
	result.Payoffs[winner], result.Payoffs[winner.Rival()] = chips, -chips
	return result
}

func (s *state) CopyFrom(other game.State) { *s = *other.(*state) }

func (s *state) View(seat game.Seat) game.View {
	v := view{Viewer: seat, Seen: []string{}}
	shown := s.Result().Reason == "showdown"
	for i, m := range s.moves[:s.made] {
		if i < 2 && game.Seat(i) != seat && !shown {
			v.Seen = append(v.Seen, "deal ?")
		} else {
			v.Seen = append(v.Seen, names[m])
		}
	}
	return v
}

type view struct {
	Viewer game.Seat `json:"seat"`
	Seen   []string  `json:"seen"`
}

func (v view) Seat() game.Seat   { return v.Viewer }
func (v view) History() []string { return v.Seen }
