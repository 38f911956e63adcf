// Package bots holds Blindcap's own players.
package bots

import (
	"context"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// Peek is the policy of the published playtest: it takes the largest lead one
// move ahead, looking at the true species. It is a control, never an opponent.
type Peek struct {
	truth rules.State
}

// Peek shows the bot the secrets.
func (p *Peek) Peek(truth game.State) { p.truth.CopyFrom(truth) }

// Choose picks the move that leads by most in the state last shown.
func (p *Peek) Choose(_ context.Context, d game.Decision) (game.Move, error) {
	leads := make([]float64, len(d.Legal))
	for i, move := range d.Legal {
		after := p.truth
		if err := after.Play(move); err != nil {
			return 0, err
		}
		scores, seat := after.Result().Scores, d.View.Seat()
		leads[i] = float64(scores[seat] - scores[seat.Rival()])
	}
	return d.Best(leads), nil
}
