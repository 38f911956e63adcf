package bot

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

// search is information-set Monte Carlo tree search (Cowling, Powley and
// Whitehouse, 2012). Each simulation imagines a world, follows UCB1 while the
// mover's view is in the tree, adds one view, and plays the rest at random.
type search struct {
	rules  game.Rules
	effort int

	imaginer *anygame.Imaginer
	world    game.State
	stepper  game.Stepper
	tree     searchTree
	path     []step
	legal    []game.Move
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

// clockEvery is how many simulations run between looks at the clock.
const clockEvery = 16

var errEndless = errors.New("an imagined game ran past the MaxLength of its rules")

func newSearch(rules game.Rules, effort int) *search {
	world := rules.Start()
	return &search{rules: rules, effort: effort, imaginer: anygame.NewImaginer(rules, nil), world: world, stepper: anygame.Stepping(world)}
}

func (s *search) Choose(ctx context.Context, d game.Decision) (game.Move, error) {
	deadline := time.Now().Add(d.Budget)
	if len(d.Legal) == 1 {
		return d.Legal[0], nil
	}
	sampler, err := s.imaginer.Sampler(ctx, d.View)
	if err != nil {
		return 0, err
	}
	seat := d.View.Seat()
	sampler.Sample(s.world, d.Rand)
	rootMoves, rootKey := s.world.Legal(seat, nil), anygame.Fingerprint(s.world, seat)
	s.tree.reset()
	s.tree.visit(rootKey, len(rootMoves), d.Rand)
	s.lowest, s.highest = math.Inf(1), math.Inf(-1)

	for done := 1; ; done++ {
		sampler.Sample(s.world, d.Rand)
		if err := s.simulate(d.Rand); err != nil {
			return 0, err
		}
		if done == s.effort {
			break
		}
		if done%clockEvery != 0 {
			continue
		}
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if s.effort == 0 && time.Until(deadline) <= 0 {
			break
		}
	}

	edges := s.tree.edgesOf(s.tree.find(rootKey), len(rootMoves))
	merits := make([]float64, len(d.Legal))
	for i, move := range d.Legal {
		// The most visited move wins, and the mean parts those visited alike.
		if j := slices.Index(rootMoves, move); j >= 0 && edges[j].visits > 0 {
			merits[i] = float64(edges[j].visits) + (float64(edges[j].mean)-s.lowest)/(s.highest-s.lowest+1)
		}
	}
	return d.Best(merits), nil
}

func (s *search) simulate(rng *game.Rand) error {
	s.path = s.path[:0]
	scale := float32(exploration * max(0, s.highest-s.lowest))
	turn, count, inTree := s.world.Turn(), s.stepper.Count(), true
	for length := 0; turn != game.Over; length++ {
		if length == s.rules.MaxLength {
			return errEndless
		}
		var choice int
		switch seat := turn.Next(); {
		case seat == game.Chance:
			s.legal = s.world.Legal(seat, s.legal[:0])
			choice = anygame.Draw(s.world, s.legal, rng)
		case !inTree || count == 1:
			choice = rng.IntN(count)
		default:
			var node *node
			if node, inTree = s.tree.visit(anygame.Fingerprint(s.world, seat), count, rng); inTree {
				choice = s.tree.choose(node, count, scale)
				s.path = append(s.path, step{edge: node.firstEdge + int32(choice), seat: seat})
			} else {
				choice = rng.IntN(count)
			}
		}
		_, turn, count = s.stepper.Step(choice)
	}
	payoffs := s.world.Result().Payoffs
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
