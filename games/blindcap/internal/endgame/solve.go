package endgame

import (
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// A Solver finds an equilibrium by CFR+ (Tammelin, 2014), for all hands at once.
type Solver struct {
	root *node
	// chances are the hands', by seat, and sum to 1.
	chances    [2][]float32
	iterations int
	// work counts the pairs of hands weighed.
	work int

	// stack lends each level of a walk its vectors.
	stack []float32
}

// New scores every way that the game can end from the present, whose own species
// it ignores. It tells more of the harvests as it goes, and returns nil if more
// says to stop.
func New(present *rules.State, hands [2][]Hand, more func(harvests int) bool) *Solver {
	s := &Solver{}
	var live [2][]int32
	for seat, all := range hands {
		total := 0.0
		for _, h := range all {
			total += h.Chance
		}
		for i, h := range all {
			live[seat], s.chances[seat] = append(live[seat], int32(i)), append(s.chances[seat], float32(h.Chance/total))
		}
	}
	b := builder{hands: hands, before: present.Planted[0] | present.Planted[1], more: more}
	if s.root = b.build(present, live); b.stopped {
		return nil
	}
	return s
}

// Iterate improves each seat's strategy once, and returns the work that took.
func (s *Solver) Iterate() (work int) {
	s.iterations++
	s.work = 0
	for seat := range game.Seat(2) {
		s.stack = s.stack[:0]
		s.walk(s.root, seat, s.chances[seat.Rival()], s.borrow(len(s.chances[seat])), false)
	}
	return s.work
}

// Exploitability is half the sum of what best responses gain against the answer
// so far, in win credit.
func (s *Solver) Exploitability() float64 {
	total := 0.0
	for seat := range game.Seat(2) {
		for hand, value := range s.respond(s.root, seat) {
			total += float64(value * s.chances[seat][hand])
		}
	}
	return max(0, total-1) / 2
}

// Advice returns, for each legal move of the seat that is to move, how often to
// play it with this hand, and the win credit it earns against the rival's strategy.
func (s *Solver) Advice(hand int) (shares, credits []float64) {
	hands := len(s.chances[s.root.mover])
	strategy := s.strategy(s.root.summed, hands)
	for i := range s.root.children {
		shares = append(shares, float64(strategy[i*hands+hand]))
	}
	for _, child := range s.root.children {
		credits = append(credits, float64(s.respond(child, s.root.mover)[hand]))
	}
	return shares, credits
}

// respond returns the value of each of a seat's hands under a best response.
func (s *Solver) respond(n *node, seat game.Seat) []float32 {
	s.stack = s.stack[:0]
	values := s.borrow(len(s.chances[seat]))
	s.walk(n, seat, s.chances[seat.Rival()], values, true)
	return values
}

// walk adds to values what each of a seat's hands wins below a node, against rival
// hands that get there with the chances in reach. It either updates the seat's
// regrets, or finds its best response to the rival's average strategy.
func (s *Solver) walk(n *node, seat game.Seat, reach, values []float32, responding bool) {
	borrowed := len(s.stack)
	switch {
	case n.children == nil:
		s.weigh(n, seat, reach, values)
	case n.mover == game.Chance:
		for _, child := range n.children {
			s.walk(child, seat, reach, values, responding)
		}
	case n.mover == seat:
		s.choose(n, seat, reach, values, responding)
	default:
		s.await(n, seat, reach, values, responding)
	}
	s.stack = s.stack[:borrowed]
}

func (s *Solver) choose(n *node, seat game.Seat, reach, values []float32, responding bool) {
	hands := len(values)
	after := s.borrow(len(n.regret))
	for i, child := range n.children {
		s.walk(child, seat, reach, after[i*hands:][:hands], responding)
	}
	strategy := s.strategy(n.regret, hands)
	for hand := range hands {
		var mean, best float32
		for i := hand; i < len(after); i += hands {
			if mean += strategy[i] * after[i]; after[i] > best {
				best = after[i]
			}
		}
		if responding {
			values[hand] += best
			continue
		}
		values[hand] += mean
		for i := hand; i < len(after); i += hands {
			if n.regret[i] += after[i] - mean; n.regret[i] < 0 {
				n.regret[i] = 0
			}
		}
	}
}

func (s *Solver) await(n *node, seat game.Seat, reach, values []float32, responding bool) {
	hands, weights := len(reach), n.regret
	if responding {
		weights = n.summed
	}
	strategy := s.strategy(weights, hands)
	// Later iterations count for more in the average.
	weight := float32(s.iterations) * float32(s.iterations)
	for i, child := range n.children {
		onward := strategy[i*hands:][:hands]
		for hand := range onward {
			if onward[hand] *= reach[hand]; !responding {
				n.summed[i*hands+hand] += weight * onward[hand]
			}
		}
		// CFR+ soon stops playing most moves, and what follows them costs nothing.
		if slices.ContainsFunc(onward, func(chance float32) bool { return chance > 0 }) {
			s.walk(child, seat, onward, values, responding)
		}
	}
}

func (s *Solver) weigh(n *node, seat game.Seat, reach, values []float32) {
	mine, theirs := n.live[seat], n.live[seat.Rival()]
	// Seat 1 reads the table across, and wins what seat 0 does not.
	myStep, theirStep, offset, sign := len(theirs), 1, float32(0), float32(0.5)
	if seat == 1 {
		myStep, theirStep, offset, sign = 1, len(mine), 1, -0.5
	}
	for j, their := range theirs {
		chance := reach[their]
		if chance == 0 {
			continue
		}
		worth := [4]float32{chance * offset, chance * (offset + sign), chance * (offset + 2*sign)}
		at := j * theirStep
		for _, my := range mine {
			values[my] += worth[n.credits[at]&3]
			at += myStep
		}
		s.work += len(mine)
	}
}

// strategy scales each hand's weights to sum to 1, evenly if they are all zero.
func (s *Solver) strategy(weights []float32, hands int) []float32 {
	strategy := s.borrow(len(weights))
	for hand := range hands {
		var total, even float32
		for i := hand; i < len(weights); i += hands {
			total += weights[i]
		}
		if total == 0 {
			total, even = float32(len(weights)/hands), 1
		}
		for i := hand; i < len(weights); i += hands {
			strategy[i] = (weights[i] + even) / total
		}
	}
	s.work += 4 * len(weights)
	return strategy
}

// borrow returns zeros from the stack. If the stack has to move, what was lent
// before stays valid where it is.
func (s *Solver) borrow(n int) []float32 {
	start := len(s.stack)
	s.stack = slices.Grow(s.stack, n)[:start+n]
	clear(s.stack[start:])
	return s.stack[start:]
}
