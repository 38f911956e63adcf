package match

import (
	"errors"
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// Errors for a move that is refused whatever it is.
var (
	ErrOver        = errors.New("the game is over")
	ErrNotYourTurn = errors.New("it is not your turn")
)

// A Match is one game in progress. A method that returns an error has changed
// nothing, unless that is a [Mistake].
type Match struct {
	Variant *Variant

	state game.State
	moves []string
	// early is seat 1's half of a simultaneous turn, until seat 0's arrives.
	early  string
	ending *Ending
}

// Start returns a new match before its first move.
func (v *Variant) Start() *Match {
	return &Match{Variant: v, state: v.Rules.Start()}
}

// State is the true position, which the caller must not change.
func (m *Match) State() game.State { return m.state }

// Moves are the names of the moves and rulings so far, in record order.
func (m *Match) Moves() []string { return slices.Clone(m.moves) }

// View is what a player or the spectator has seen.
func (m *Match) View(seat game.Seat) game.View { return m.state.View(seat) }

// Turn is who still has a move to send.
func (m *Match) Turn() game.Turn {
	switch {
	case m.ending != nil:
		return game.Over
	case m.early != "":
		return game.TurnOf(0)
	default:
		return m.state.Turn()
	}
}

// Legal lists what seat may send now.
func (m *Match) Legal(seat game.Seat) []game.Move {
	if !m.Turn().Includes(seat) {
		return nil
	}
	return m.state.Legal(seat, nil)
}

// Held returns the simultaneous move that seat has sent ahead of its rival's,
// if any. It is that seat's secret, and not yet in any view.
func (m *Match) Held(seat game.Seat) string {
	if seat != 1 {
		return ""
	}
	return m.early
}

// Play takes the next line of a record: a move by whoever is next, or a ruling.
func (m *Match) Play(text string) error {
	turn := m.Turn()
	if turn == game.Over {
		return &IllegalError{Text: text, Cause: ErrOver}
	}
	if referee, ok := m.state.(game.Referee); ok {
		ruling := Normalize(text)
		switch ruled, err := referee.Rule(ruling); {
		case err != nil:
			return m.illegal(turn.Next(), text, err)
		case ruled:
			m.moves = append(m.moves, ruling)
			return nil
		}
	}
	move, err := m.Variant.Parse(m.state, text)
	if err == nil {
		err = m.play(move)
	}
	if err != nil {
		return m.illegal(turn.Next(), text, err)
	}
	return nil
}

// Submit takes a move as it arrives at a table, and returns its name. The two
// halves of a simultaneous turn may arrive in either order.
//
// Unlike Play it takes only names. A record's "probe d2 1 low" is refused when
// the probe would rest high, which would let a player test a guess for free.
func (m *Match) Submit(seat game.Seat, text string) (string, error) {
	turn := m.Turn()
	switch {
	case turn == game.Over:
		return "", &IllegalError{Text: text, Cause: ErrOver}
	case !turn.Includes(seat):
		return "", &IllegalError{Text: text, Cause: ErrNotYourTurn}
	}
	move, ok := m.Variant.Named(text)
	var err error
	switch {
	case !ok:
		err = m.Variant.noSuchMove()
	case seat == turn.Next():
		err = m.play(move)
	case slices.Contains(m.Legal(seat), move):
		m.early = m.Variant.Rules.Moves[move]
	default:
		err = errors.New("that move is not open to you now")
	}
	if err != nil {
		return "", m.illegal(seat, text, err)
	}
	return m.Variant.Rules.Moves[move], nil
}

func (m *Match) play(move game.Move) (err error) {
	defer CatchMistake(&err)
	if err := m.state.Play(move); err != nil {
		return err
	}
	m.moves = append(m.moves, m.Variant.Rules.Moves[move])
	if held := m.early; held != "" {
		m.early = ""
		if _, err := m.Submit(1, held); err != nil {
			if mistake, ok := errors.AsType[*Mistake](err); ok {
				return mistake
			}
			panic(fmt.Sprintf("%v broke the contract: seat 0's simultaneous move made seat 1's illegal: %v", m.Variant, err))
		}
	}
	return nil
}

func (m *Match) illegal(seat game.Seat, text string, cause error) error {
	if mistake, ok := errors.AsType[*Mistake](cause); ok {
		return mistake
	}
	return &IllegalError{Text: text, Cause: cause, Legal: m.Variant.Names(m.Legal(seat))}
}
