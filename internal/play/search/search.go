// Package search is information-set Monte Carlo tree search (Cowling, Powley and
// Whitehouse, 2012). Each simulation draws a world from a belief, follows the tree
// while the mover's view is in it, adds one view, and asks an evaluator what that
// position is worth.
//
// With no policy to go on, both seats choose by UCB1, and so both adapt. With one, the
// searcher draws from that policy as its results improve it, and the rival just
// follows it: a rival who adapted would learn secrets that it cannot know, since every
// world holds the searcher's real ones.
package search

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

// An Evaluator judges the positions at which simulations stop.
type Evaluator interface {
	// Evaluate returns what each seat can expect from a world where a player is to
	// move. It may play on in that world.
	Evaluate(world game.State, rng *game.Rand) ([2]float64, error)
}

// A Guide is an [Evaluator] with a policy. It rates a position by each seat's margin,
// its payoff less the other's.
type Guide interface {
	// Prior appends the probability of each legal move of the player to move.
	Prior(buf []float64, world game.State) []float64
	// Follow is told of each move, by its index, just before it is made. Rewind is told
	// that the next world starts from the root again.
	Follow(world game.State, choice int)
	Rewind()
}

// A Belief deals the worlds that a search imagines.
type Belief interface {
	// Deal overwrites world, and returns how often the rival there moves at random.
	// A belief that lists its worlds should deal the one at this quantile, from 0 to
	// 1, which spreads each move's simulations over them more evenly than chance.
	Deal(world game.State, quantile float64, rng *game.Rand) (tremble float64)
}

// Sampled is the belief of a sampler.
type Sampled struct{ game.Sampler }

// Deal draws a world at random.
func (s Sampled) Deal(world game.State, _ float64, rng *game.Rand) float64 {
	s.Sample(world, rng)
	return 0
}

// A Search reuses its buffers from one decision to the next.
type Search struct {
	// Temperature is the gain in margin that makes a move e times as likely as its
	// prior, and Breadth the weight of an even policy in sharing simulations among
	// the first moves. Both need a [Guide].
	Temperature, Breadth float64
	// Threshold is how many more times than one a view is evaluated before the search
	// looks past it. Raise it where following a move costs more than evaluating.
	Threshold int32

	rules     game.Rules
	evaluator Evaluator
	guide     Guide

	belief    Belief
	rng       *game.Rand
	seat      game.Seat
	rootKey   uint64
	rootMoves []game.Move
	// offset is the quantile of each move's first world.
	offset float64

	world   game.State
	stepper game.Stepper
	tree    tree
	path    []step
	legal   []game.Move
	policy  []float64
	// lowest and highest are the payoffs met so far, which scale exploration.
	lowest, highest float64
}

// A step is a choice that one simulation made in the tree.
type step struct {
	edge int32
	seat game.Seat
}

// exploration is UCB1's constant for payoffs from 0 to 1.
const exploration = 0.7

var errEndless = errors.New("an imagined game ran past the MaxLength of its rules")

// New returns a search that stops at this evaluator, or plays on at random if it is nil.
func New(rules game.Rules, evaluator Evaluator) *Search {
	world := rules.Start()
	s := &Search{rules: rules, evaluator: evaluator, world: world, stepper: anygame.Stepping(world)}
	if evaluator == nil {
		s.evaluator = &rollout{stepper: s.stepper, maxLength: rules.MaxLength}
	}
	s.guide, _ = evaluator.(Guide)
	return s
}

// Start begins a search for the seat that is to move in every world of the belief.
func (s *Search) Start(belief Belief, seat game.Seat, rng *game.Rand) {
	s.belief, s.seat, s.rng = belief, seat, rng
	belief.Deal(s.world, 0, rng)
	s.rootMoves, s.rootKey = s.world.Legal(seat, s.rootMoves[:0]), anygame.Fingerprint(s.world, seat)
	s.tree.reset()
	s.tree.visit(s.rootKey, len(s.rootMoves), 0, rng)
	s.lowest, s.highest = math.Inf(1), math.Inf(-1)
	if s.guide != nil {
		s.offset = rng.Float64()
		s.guide.Rewind()
		s.visit(s.rootKey, len(s.rootMoves), 0)
	}
}

// Simulate plays one imagined game.
func (s *Search) Simulate() error {
	s.path = s.path[:0]
	payoffs, err := s.descend(s.begin())
	if err != nil {
		return err
	}
	for _, payoff := range payoffs {
		if payoff < s.lowest {
			s.lowest = payoff
		}
		if payoff > s.highest {
			s.highest = payoff
		}
	}
	for _, step := range s.path {
		s.tree.edges[step.edge].add(float32(payoffs[step.seat&1]))
	}
	return nil
}

// Run simulates so many games.
func (s *Search) Run(ctx context.Context, simulations int) error {
	for range simulations {
		if err := cmp.Or(ctx.Err(), s.Simulate()); err != nil {
			return err
		}
	}
	return nil
}

// begin deals a world. With a policy it picks the first move before that, and plays
// it, so that every move meets the same worlds in the same order.
func (s *Search) begin() (tremble float64) {
	if s.guide == nil {
		return s.belief.Deal(s.world, 0, s.rng)
	}
	root := s.tree.find(s.rootKey)
	choice := s.neediest(root, len(s.rootMoves))
	first := step{edge: root.firstEdge + int32(choice), seat: s.seat}
	// Steps of the golden ratio cover an interval evenly, wherever they stop.
	_, quantile := math.Modf(s.offset + float64(math.Phi*float64(s.tree.edges[first.edge].visits)))
	tremble = s.belief.Deal(s.world, quantile, s.rng)
	s.guide.Rewind()
	s.guide.Follow(s.world, choice)
	s.stepper.Count()
	s.stepper.Step(choice)
	s.path = append(s.path, first)
	return tremble
}

// descend plays down the tree, and returns the worth of where it stops.
func (s *Search) descend(tremble float64) ([2]float64, error) {
	scale := float32(exploration * max(0, s.highest-s.lowest))
	turn, count := s.world.Turn(), s.stepper.Count()
	for length := 0; turn != game.Over; length++ {
		if length == s.rules.MaxLength {
			return [2]float64{}, errEndless
		}
		var choice int
		switch seat := turn.Next(); {
		case seat == game.Chance:
			s.legal = s.world.Legal(seat, s.legal[:0])
			choice = anygame.Draw(s.world, s.legal, s.rng)
		case count == 1, seat != s.seat && tremble > 0 && s.rng.Float64() < tremble:
			choice = s.rng.IntN(count)
		default:
			n, inTree := s.visit(anygame.Fingerprint(s.world, seat), count, s.Threshold)
			if !inTree {
				return s.evaluator.Evaluate(s.world, s.rng)
			}
			switch {
			case s.guide == nil:
				choice = s.tree.ucb1(n, count, scale)
			case seat == s.seat:
				choice = anygame.Pick(s.improved(n, count), s.rng)
			default:
				choice = anygame.Pick(s.tree.priors[n.firstEdge:][:count], s.rng)
			}
			s.path = append(s.path, step{edge: n.firstEdge + int32(choice), seat: seat})
		}
		if s.guide != nil {
			s.guide.Follow(s.world, choice)
		}
		_, turn, count = s.stepper.Step(choice)
	}
	if s.guide != nil {
		return anygame.Margins(s.world), nil
	}
	return s.world.Result().Payoffs, nil
}

// visit is [tree.visit] on the present world, with priors for any new edges.
func (s *Search) visit(key uint64, count int, threshold int32) (*node, bool) {
	n, inTree := s.tree.visit(key, count, threshold, s.rng)
	if s.guide != nil && len(s.tree.priors) < len(s.tree.edges) {
		s.tree.priors = s.guide.Prior(s.tree.priors, s.world)
	}
	return n, inTree
}

// A Result is what a search has found of one move.
type Result struct {
	Move   game.Move
	Visits int
	// Value is the mean of what followed it. With a [Guide] it is drawn toward the
	// other moves' while its visits are few, and Prior is the guide's probability.
	Value, Prior float64
}

// Results has an entry for each legal move, in the order of the rules.
func (s *Search) Results() []Result {
	root := s.tree.find(s.rootKey)
	edges := s.tree.edgesOf(root, len(s.rootMoves))
	results := make([]Result, len(edges))
	s.policy, _ = shrunk(s.policy[:0], edges)
	for i, e := range edges {
		results[i] = Result{Move: s.rootMoves[i], Visits: int(e.visits), Value: float64(e.mean)}
		if s.guide != nil {
			results[i].Value, results[i].Prior = s.policy[i], s.tree.priors[int(root.firstEdge)+i]
		}
	}
	return results
}

// Merit ranks a result: the most visited move wins, and the value parts those
// visited alike.
func (s *Search) Merit(r Result) float64 {
	if r.Visits == 0 {
		return 0
	}
	return float64(r.Visits) + (r.Value-s.lowest)/(s.highest-s.lowest+1)
}
