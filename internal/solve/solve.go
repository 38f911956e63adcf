// Package solve finds an equilibrium of any two-player constant-sum game with
// perfect recall that fits in memory as a [tree.Tree].
//
// A small tree is solved exactly, by linear programming in fractions, and a
// larger one by regret minimization to a stated exploitability. Either way, a
// best response that shares nothing with the method measures the answer.
package solve

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/foxfire-games/foxfire/internal/progress"
	"github.com/foxfire-games/foxfire/internal/tree"
)

// Options say how to solve. The zero value chooses for itself.
type Options struct {
	// Exploitability, if positive, asks for iteration down to that figure.
	Exploitability float64
	// Exact asks for fractions however long they take.
	Exact bool
	// WholeTree passes over a game's own solver, as the two options above do.
	WholeTree bool
	// Memory is the limit in bytes, if not [tree.DefaultMemory].
	Memory int64
	// Progress may be nil.
	Progress progress.Func
}

// The limits within which an exact answer is tried for unasked. Work is
// counted, not timed, so that every machine makes the same choice.
const (
	exactNodes     = 100_000
	exactSequences = 5000
	exactWork      = 30_000_000
	// guessRounds of regret minimization spare the simplex method many pivots.
	guessRounds = 200
)

// Default exploitabilities, as shares of the range of payoffs.
const (
	fineShare   = 1e-7
	coarseShare = 1e-4
	// finestShare is about what floating point can still certify.
	finestShare = 1e-12
)

// Tree solves a tree. If ctx ends during iteration, it returns the answer so
// far along with the error.
func Tree(ctx context.Context, t *tree.Tree, o Options) (*Answer, error) {
	o = o.withDefaults()
	if err := errors.Join(t.CheckRecall(), t.CheckConstantSum()); err != nil {
		return nil, err
	}
	f := newForm(t)
	players := newPlayers(f)
	small := len(t.Nodes) <= exactNodes && f.sequences() <= exactSequences
	if o.Exact || o.Exploitability == 0 && small {
		answer, err := exactly(ctx, f, players, o)
		if o.Exact || !errors.Is(err, errTooMuchWork) && !errors.Is(err, errTooMuchMemory) {
			return answer, err
		}
	}
	span := payoffSpan(t)
	switch {
	case o.Exploitability == 0 && small:
		o.Exploitability = powerOfTenBelow(fineShare * span)
	case o.Exploitability == 0:
		o.Exploitability = powerOfTenBelow(coarseShare * span)
	case o.Exploitability < finestShare*span:
		return nil, fmt.Errorf("an exploitability of %g is too fine for floating point: ask for %.2g or more, or for an exact answer", o.Exploitability, finestShare*span)
	}
	return iteratively(ctx, f, players, span, o)
}

func (o Options) withDefaults() Options {
	if o.Memory == 0 {
		o.Memory = tree.DefaultMemory
	}
	if o.Progress == nil {
		o.Progress = progress.Silent
	}
	return o
}

func exactly(ctx context.Context, f *form, players [2]*player, o Options) (*Answer, error) {
	guess := newCFR(players)
	for guess.iterations < guessRounds && ctx.Err() == nil {
		guess.iterate()
	}
	work := int64(exactWork)
	if o.Exact {
		work = math.MaxInt64
	}
	p, err := solveExactly(ctx, f, guess.average()[0], work, o.Memory, o.Progress)
	if err != nil {
		return nil, err
	}
	return exactAnswer(f.tree, p)
}

func iteratively(ctx context.Context, f *form, players [2]*player, span float64, o Options) (*Answer, error) {
	c := newCFR(players)
	c.run(ctx, o.Exploitability, o.Progress)
	policies := c.average()
	mendRareSets(ctx, players, policies, min(10*o.Exploitability/span, 0.01), 0.999*o.Exploitability)
	answer, err := roundedAnswer(f.tree, profileOf(f, policies), o.Exploitability)
	if err != nil {
		return nil, err
	}
	answer.Iterations = c.iterations
	return answer, ctx.Err()
}

// payoffSpan is the range of seat 0's payoffs, or 1 if they are all alike.
func payoffSpan(t *tree.Tree) float64 {
	lowest, highest := math.Inf(1), math.Inf(-1)
	for _, payoff := range t.Payoffs {
		lowest, highest = min(lowest, tree.Float(payoff[0])), max(highest, tree.Float(payoff[0]))
	}
	if lowest == highest {
		return 1
	}
	return highest - lowest
}

// powerOfTenBelow goes through text, to give 1e-06 rather than a neighbour.
func powerOfTenBelow(x float64) float64 {
	power, _ := strconv.ParseFloat(fmt.Sprintf("1e%d", max(-300, int(math.Floor(math.Log10(x)+1e-9)))), 64)
	return power
}
