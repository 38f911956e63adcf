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

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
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

	// haste divides the work that is done unasked.
	haste int64
}

// The limits within which an exact answer is tried for unasked. Work is
// counted, not timed, so that every machine makes the same choice.
const (
	exactNodes     = 100_000
	exactSequences = 5000
	exactOddsBits  = 10_000
	exactWork      = 30_000_000
	// guessRounds of regret minimization spare the simplex method many pivots.
	guessRounds = 200
)

// Unasked, iteration stops at an exploitability of defaultShare of the range of
// payoffs, or after a few seconds' worth of visits to nodes.
const (
	defaultShare     = 1e-7
	defaultVisits    = 500_000_000
	fewestIterations = 300
	// finestShare is about what floating point can still certify.
	finestShare = 1e-12
)

// solveTree finds an equilibrium. If ctx ends during iteration, it returns the
// answer so far along with the error.
func solveTree(ctx context.Context, t *tree.Tree, o Options) (*Answer, error) {
	o = o.withDefaults()
	if err := errors.Join(t.CheckRecall(), t.CheckConstantSum()); err != nil {
		return nil, err
	}
	f := newForm(t)
	if o.Exact || o.Exploitability == 0 && isSmall(f) {
		answer, err := exactly(ctx, f, o)
		if o.Exact || !errors.Is(err, errTooMuchWork) && !errors.Is(err, errTooMuchMemory) {
			return answer, err
		}
	}
	return iteratively(ctx, f, o)
}

func isSmall(f *form) bool {
	return len(f.tree.Nodes) <= exactNodes && f.sequences() <= exactSequences && oddsBits(f.tree, 0) <= exactOddsBits
}

// oddsBits bounds the size of the denominator of any path's chance from a node.
func oddsBits(t *tree.Tree, node int32) (most int) {
	for action, child := range t.Children(node) {
		bits := oddsBits(t, child)
		if odds := t.Sets[t.Nodes[node].Set].Odds; odds != nil {
			bits += odds[action].Denom().BitLen()
		}
		most = max(most, bits)
	}
	return most
}

func (o Options) withDefaults() Options {
	if o.Memory == 0 {
		o.Memory = tree.DefaultMemory
	}
	o.haste = max(1, o.haste)
	if o.Progress == nil {
		o.Progress = progress.Silent
	}
	return o
}

func exactly(ctx context.Context, f *form, o Options) (*Answer, error) {
	guess := newSolver(f)
	for guess.Iterations() < guessRounds && ctx.Err() == nil {
		guess.Iterate()
	}
	work := exactWork / o.haste
	if o.Exact {
		work = math.MaxInt64
	}
	p, err := solveExactly(ctx, f, guess.Policy(0), work, o.Memory, o.Progress)
	if err != nil {
		return nil, err
	}
	return exactAnswer(f.tree, p)
}

func iteratively(ctx context.Context, f *form, o Options) (*Answer, error) {
	c, span, target := newSolver(f), payoffSpan(f.tree), o.Exploitability
	switch {
	case target == 0:
		iterate(ctx, c, defaultShare*span, max(fewestIterations, defaultVisits/float64(o.haste)/float64(len(f.tree.Nodes))), o.Progress)
		target = max(defaultShare*span, c.Exploitability()/headroom)
	case target < finestShare*span:
		return nil, fmt.Errorf("an exploitability of %g is too fine for floating point: ask for %.2g or more, or for an exact answer", target, finestShare*span)
	default:
		iterate(ctx, c, target, math.Inf(1), o.Progress)
	}
	if c.Iterations() == 0 {
		return nil, ctx.Err()
	}
	policies := [2][]float64{c.Policy(0), c.Policy(1)}
	mendRareSets(ctx, f, c, policies, min(10*target/span, 0.01), 0.999*target)
	answer, err := roundedAnswer(f.tree, profileOf(f, [2][]rounded{roundedOf(policies[0]), roundedOf(policies[1])}), target)
	if err != nil {
		return nil, err
	}
	answer.Iterations = c.Iterations()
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
