package expert

import (
	"context"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

// A guide is a model as a search's evaluator.
type guide struct {
	*model.Evaluator
	seat game.Seat
	// known holds the policy at the past decisions of the worlds that were imagined,
	// by fingerprint. Most are met again at the next move.
	known map[uint64][]float64
	// counted is how many of the evaluator's evaluations have been paid for.
	counted int64
}

// maxKnown is a few games' worth of decisions.
const maxKnown = 1 << 13

func (g *guide) sit(ctx context.Context, v game.View) error {
	if v.Seat() != g.seat && g.Model != g.Rival {
		clear(g.known)
	}
	g.seat = v.Seat()
	err := g.Sit(ctx, v)
	g.counted = g.Evaluations()
	return err
}

// cost is the work of the latest simulation.
func (g *guide) cost() int64 {
	evaluations := g.Evaluations() - g.counted
	g.counted += evaluations
	return simulationCost * (1 + evaluations)
}

func (g *guide) Prior(buf []float64, s game.State) []float64 { return nn.Softmax(buf, g.Logits(s)) }

func (g *guide) Evaluate(s game.State, _ *game.Rand) (margins [2]float64, _ error) {
	seat, value := s.Turn().Next(), g.Value(s)
	margins[seat], margins[seat.Rival()] = value, -value
	return margins, nil
}

// remembered is Prior for a past decision.
func (g *guide) remembered(s game.State) []float64 {
	seat := s.Turn().Next()
	key := game.Hash(anygame.Fingerprint(s, seat), uint64(seat))
	policy, ok := g.known[key]
	if !ok {
		if len(g.known) >= maxKnown {
			clear(g.known)
		}
		policy = g.Prior(nil, s)
		g.known[key] = policy
	}
	return policy
}
