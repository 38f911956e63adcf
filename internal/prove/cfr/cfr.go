// Package cfr finds equilibria of two-player zero-sum games by counterfactual
// regret minimization. A [Solver] takes a game in sequence form, and a [Subgame]
// makes that form from any game's rules and a belief about where play stands.
//
// Answers have the same bits on every processor. Go may fuse a product with a
// sum unless the product is converted first, so each such one is in float64().
package cfr

import (
	"math"
	"slices"
)

// The work of an iteration, in about nanoseconds, for each leaf that it reaches
// and for each sequence.
const leafWork, sequenceWork = 3, 20

// A Solver runs discounted CFR (Brown and Sandholm 2019) with its usual
// exponents, 1.5, 0 and 2. The seats update in turn.
type Solver struct {
	players    [2]player
	iterations int
}

type player struct {
	Side
	payoffs               *Matrix
	regrets, policy, plan []float64
	// total is the weighted sum of all plans so far. It is what converges.
	total []float64
	// values is scratch space.
	values []float64
}

// New returns a solver that starts from even play.
func New(sides [2]Side, leaves []Leaf) *Solver {
	s := &Solver{}
	for seat, side := range sides {
		policy := side.PolicyOf(side.Vector())
		s.players[seat] = player{
			Side: side, payoffs: NewMatrix(seat, sides[seat^1], leaves),
			regrets: side.Vector(), policy: policy, plan: side.Realize(policy, 0, side.Vector()),
			total: side.Vector(), values: side.Vector(),
		}
	}
	return s
}

// Iterations counts the calls to [Solver.Iterate].
func (s *Solver) Iterations() int { return s.iterations }

// Iterate improves each seat's strategy once, and returns the work that took, in
// units of about a nanosecond. Work is counted, not timed, so that it repeats.
func (s *Solver) Iterate() (work int64) {
	s.iterations++
	t := float64(s.iterations)
	power := float64(t * math.Sqrt(t))
	for seat := range s.players {
		p := &s.players[seat]
		reached := p.payoffs.Times(s.players[seat^1].plan, p.values)
		p.learn(power / (power + 1))
		for i, reach := range p.Realize(p.policy, 0, p.plan) {
			p.total[i] += float64(t * t * reach)
		}
		work += leafWork*int64(reached) + sequenceWork*int64(len(p.plan))
	}
	return work
}

// learn turns the values into regrets and a new policy. It keeps the given share
// of each positive regret, and half of each negative one.
func (p *player) learn(keep float64) {
	for _, c := range slices.Backward(p.Choices) {
		earned, regrets, policy := p.values[c.First:c.End], p.regrets[c.First:c.End], p.policy[c.First:c.End]
		expected := Expectation(policy, earned)
		p.values[c.Parent] += expected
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
		Proportions(policy, regrets)
	}
}

// Policy returns a seat's average policy, which is the answer so far.
func (s *Solver) Policy(seat int) []float64 { return s.players[seat].PolicyOf(s.players[seat].total) }

// Payoffs returns a seat's payoffs.
func (s *Solver) Payoffs(seat int) *Matrix { return s.players[seat].payoffs }

// Exploitability is half the sum of what best responses gain against the answer
// so far. It costs about as much as the first iteration.
func (s *Solver) Exploitability() float64 {
	first, firstScale := s.respond(0)
	second, secondScale := s.respond(1)
	return max(0, first[0]/firstScale+second[0]/secondScale) / 2
}

// respond returns the most that each of a seat's sequences earns against the
// rival's average plan, times scale. The values last until the next call.
func (s *Solver) respond(seat int) (values []float64, scale float64) {
	p, rivalPlan := &s.players[seat], s.players[seat^1].total
	if s.iterations == 0 {
		rivalPlan = s.players[seat^1].plan
	}
	p.payoffs.Times(rivalPlan, p.values)
	p.Respond(p.values)
	return p.values, rivalPlan[0]
}
