package solve

import (
	"context"
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/internal/base/progress"
)

// A cfr runs discounted counterfactual regret minimization (Brown and Sandholm
// 2019) with its usual exponents, 1.5, 0 and 2. The seats update in turn.
type cfr struct {
	learners   [2]learner
	iterations int
}

type learner struct {
	*player
	regrets, policy, plan []rounded
	// total is the weighted sum of all plans so far. It is what converges.
	total []rounded
}

func newCFR(players [2]*player) *cfr {
	c := &cfr{}
	for seat, p := range players {
		policy := p.policyOf(p.vector())
		c.learners[seat] = learner{player: p, regrets: p.vector(), policy: policy, plan: p.realize(policy, 0, p.vector()), total: p.vector()}
	}
	return c
}

// headroom stops a run a little past its target, so that rounding and
// [mendRareSets] have something to spend.
const headroom = 0.95

// run iterates until the exploitability is under target, most iterations are
// done, or ctx ends.
func (c *cfr) run(ctx context.Context, target, most float64, report progress.Func) {
	for measureAt := 1; float64(c.iterations) < most && ctx.Err() == nil; {
		if c.iterate(); c.iterations < measureAt {
			continue
		}
		now := c.exploitability()
		if now <= headroom*target {
			return
		}
		measureAt += 5 + c.iterations/50
		// Exploitability falls about as fast as the iterations grow.
		report("iterating", int64(c.iterations), int64(min(float64(c.iterations)*now/(headroom*target), most, 1e15)))
	}
}

func (c *cfr) iterate() {
	c.iterations++
	t := float64(c.iterations)
	power := t * math.Sqrt(t)
	for seat := range c.learners {
		c.learners[seat].update(c.learners[seat^1].plan, rounded(power/(power+1)), rounded(t*t))
	}
}

func (l *learner) update(rivalPlan []rounded, keep, weight rounded) {
	values := l.collect(rivalPlan)
	for _, c := range slices.Backward(l.choices) {
		earned, regrets, policy := values[c.first:c.end], l.regrets[c.first:c.end], l.policy[c.first:c.end]
		expected := dot(policy, earned)
		values[c.parent] += expected
		for i, regret := range regrets {
			regret += earned[i] - expected
			switch {
			case regret > 0:
				regret *= keep
			case regret < -1e-200:
				regret /= 2
			default: // Halving on would reach subnormal numbers, which are slow.
				regret = 0
			}
			regrets[i] = regret
		}
		proportions(policy, regrets)
	}
	for i, p := range l.realize(l.policy, 0, l.plan) {
		l.total[i] += weight * p
	}
}

func (c *cfr) exploitability() float64 {
	first, second := &c.learners[0], &c.learners[1]
	return float64(first.bestAgainst(second.total)/second.total[0]+second.bestAgainst(first.total)/first.total[0]) / 2
}

// average returns each seat's average policy.
func (c *cfr) average() (policies [2][]rounded) {
	for seat, l := range c.learners {
		policies[seat] = l.policyOf(l.total)
	}
	return policies
}
