package expert

import (
	"context"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A Bare bot plays a model's policy as it stands, with no search.
type Bare struct {
	evaluator *model.Evaluator
	greedy    bool
}

// NewBare returns the bot "model:FILE".
func NewBare(v *match.Variant, m *model.Model) *Bare {
	return &Bare{evaluator: model.NewEvaluator(v, m, m)}
}

// NewGreedy returns one that always makes the policy's likeliest move, as a best response may.
func NewGreedy(v *match.Variant, m *model.Model) *Bare {
	return &Bare{evaluator: model.NewEvaluator(v, m, m), greedy: true}
}

// Model returns the model that it plays by.
func (b *Bare) Model() *model.Model { return b.evaluator.Model }

// Policy is exact, and the same every time.
func (b *Bare) Policy(ctx context.Context, d game.Decision) ([]float64, error) {
	logits, err := b.evaluator.LogitsAt(ctx, d)
	if err != nil {
		return nil, err
	}
	if !b.greedy {
		return nn.Softmax(nil, logits), nil
	}
	policy := make([]float64, len(logits))
	policy[slices.Index(logits, slices.Max(logits))] = 1
	return policy, nil
}

// Choose draws a move from the policy.
func (b *Bare) Choose(ctx context.Context, d game.Decision) (game.Move, error) {
	policy, err := b.Policy(ctx, d)
	if err != nil {
		return 0, err
	}
	return d.Draw(policy), nil
}
