package match

import (
	"fmt"

	"github.com/foxfire-games/foxfire/game"
)

// The ways a game ends early.
const (
	Resign  = "resign"
	Forfeit = "forfeit"
)

// An Ending finishes a game early, against Seat.
type Ending struct {
	Kind   string    `json:"kind"`
	Seat   game.Seat `json:"seat"`
	Reason string    `json:"reason,omitempty"`
}

// End finishes the match early.
func (m *Match) End(e Ending) error {
	switch {
	case e.Kind != Resign && e.Kind != Forfeit:
		return fmt.Errorf("a game ends early by %s or %s, not %.40q", Resign, Forfeit, e.Kind)
	case !e.Seat.IsPlayer():
		return fmt.Errorf("only seat 0 or seat 1 can %s, not %d", e.Kind, int(e.Seat))
	case m.Turn() == game.Over:
		return fmt.Errorf("%v cannot %s: %w", e.Seat, e.Kind, ErrOver)
	}
	m.ending, m.early = &e, ""
	return nil
}

// Ending returns how the match ended early, or nil if it did not.
func (m *Match) Ending() *Ending { return m.ending }

// An Outcome is a result as records and commands state it. Before the end its
// scores may depend on secrets, so a table must not show it.
type Outcome struct {
	Finished bool   `json:"finished"`
	Scores   [2]int `json:"scores"`
	// Winner is nil for a shared win or an unfinished game.
	Winner    *game.Seat `json:"winner"`
	DecidedBy string     `json:"decided_by"`
}

// Outcome is the result so far.
func (m *Match) Outcome() Outcome {
	result := m.state.Result()
	outcome := Outcome{Finished: m.Turn() == game.Over, Scores: result.Scores}
	switch {
	case m.ending != nil:
		outcome.Winner, outcome.DecidedBy = new(m.ending.Seat.Rival()), m.ending.Kind
	case outcome.Finished:
		outcome.DecidedBy = result.Reason
		if winner, ok := result.Winner(); ok {
			outcome.Winner = &winner
		}
	}
	return outcome
}
