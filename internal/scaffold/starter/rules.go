package main

import (
	"errors"

	"github.com/foxfire-games/foxfire/game"
)

// Game is a guessing game. The hider closes a fist on one to four coins, and
// the other player guesses how many. A right guess takes the coins, and a wrong
// one leaves them to the hider. Whoever takes them hides next. After the last
// round, the richer player wins.
type Game struct{}

// Info introduces the game, and lists the rules that --set and sweep can vary.
func (Game) Info() game.Info {
	return game.Info{
		Name:    "starter",
		Title:   "Starter",
		Summary: "Hide up to four coins, and keep them unless your rival guesses how many.",
		Options: []game.Option{
			game.IntOption("rounds", 4, 2, maxRounds, "how many times coins are hidden"),
		},
	}
}

// Rules settles the options.
func (Game) Rules(settings game.Settings) (game.Rules, error) {
	rounds := settings.Int("rounds")
	return game.Rules{
		Moves:     moves,
		Reasons:   []string{"score", "draw"},
		MaxLength: 2 * rounds,
		Start:     func() game.State { return &state{rounds: rounds} },
	}, nil
}

const (
	maxRounds = 6
	fistful   = 4
)

// A game.Move is an index into moves.
var moves = []string{
	"hide 1", "hide 2", "hide 3", "hide 4",
	"guess 1", "guess 2", "guess 3", "guess 4",
}

func hide(coins int) game.Move  { return game.Move(coins - 1) }
func guess(coins int) game.Move { return game.Move(fistful + coins - 1) }

// A state is the whole truth. It has no slice or map, so assignment copies it.
type state struct {
	rounds int
	scores [2]int
	hider  game.Seat
	fist   int // 0 until the hider has chosen.
	past   [maxRounds]round
	played int
}

type round struct {
	Hider, Taker    game.Seat
	Hidden, Guessed int
}

func (s *state) Turn() game.Turn {
	switch {
	case s.played == s.rounds:
		return game.Over
	case s.fist == 0:
		return game.TurnOf(s.hider)
	default:
		return game.TurnOf(s.hider.Rival())
	}
}

var (
	errTurn  = errors.New("it is not that seat's turn")
	errHide  = errors.New("the hider must hide some coins")
	errGuess = errors.New("the coins are hidden, and must be guessed")
)

// refusal names the rule that a move would break. Legal and Play both ask it,
// so they cannot disagree.
func (s *state) refusal(seat game.Seat, m game.Move) error {
	switch {
	case !s.Turn().Includes(seat):
		return errTurn
	case seat == s.hider && (m < hide(1) || m > hide(fistful)):
		return errHide
	case seat != s.hider && (m < guess(1) || m > guess(fistful)):
		return errGuess
	}
	return nil
}

func (s *state) Legal(seat game.Seat, buf []game.Move) []game.Move {
	for m := range game.Move(len(moves)) {
		if s.refusal(seat, m) == nil {
			buf = append(buf, m)
		}
	}
	return buf
}

func (s *state) Play(m game.Move) error {
	if err := s.refusal(s.Turn().Next(), m); err != nil {
		return err
	}
	if s.fist == 0 {
		s.fist = int(m-hide(1)) + 1
	} else {
		s.reveal(int(m-guess(1)) + 1)
	}
	return nil
}

func (s *state) reveal(guessed int) {
	taker := s.hider
	if guessed == s.fist {
		taker = s.hider.Rival()
	}
	s.scores[taker] += s.fist
	s.past[s.played] = round{Hider: s.hider, Taker: taker, Hidden: s.fist, Guessed: guessed}
	s.played++
	s.fist = 0
	s.hider = taker
}

func (s *state) Result() game.Result {
	result := game.Result{Scores: s.scores}
	switch {
	case s.Turn() != game.Over:
	case s.scores[0] > s.scores[1]:
		result.Payoffs, result.Reason = game.Win(0), "score"
	case s.scores[1] > s.scores[0]:
		result.Payoffs, result.Reason = game.Win(1), "score"
	default:
		result.Payoffs, result.Reason = [2]float64{0.5, 0.5}, "draw"
	}
	return result
}

func (s *state) CopyFrom(other game.State) { *s = *other.(*state) }
