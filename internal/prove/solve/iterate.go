package solve

import (
	"context"

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/prove/cfr"
)

// headroom stops a run a little past its target, so that rounding and
// [mendRareSets] have something to spend.
const headroom = 0.95

func newSolver(f *form) *cfr.Solver {
	return cfr.New([2]cfr.Side{f.sides[0].Side, f.sides[1].Side}, f.leaves(func(chance, payoff rounded) rounded { return chance * payoff }))
}

// iterate runs until the exploitability is under target, most iterations are
// done, or ctx ends.
func iterate(ctx context.Context, s *cfr.Solver, target, most float64, report progress.Func) {
	for measureAt := 1; float64(s.Iterations()) < most && ctx.Err() == nil; {
		s.Iterate()
		done := s.Iterations()
		if done < measureAt {
			continue
		}
		now := s.Exploitability()
		if now <= headroom*target {
			return
		}
		measureAt += 5 + done/50
		// Exploitability falls about as fast as the iterations grow.
		report("iterating", int64(done), int64(min(float64(done)*now/(headroom*target), most, 1e15)))
	}
}
