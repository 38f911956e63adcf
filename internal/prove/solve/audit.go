package solve

import (
	"fmt"
	"math"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

// An audit measures a profile on the tree itself. It uses nothing of the
// sequence form, so that a fault there or in a method cannot hide itself.
type audit[T number[T]] struct {
	// value is seat 0's expected payoff.
	value T
	// gains are what each seat would win by switching to a best response.
	gains [2]T
	// reach is the probability of arriving at each set.
	reach []float64
}

func (a audit[T]) exploitability() float64 {
	return max(0, a.gains[0].plus(a.gains[1]).float()/2)
}

func newAudit[T number[T]](t *tree.Tree, p profile[T]) (audit[T], error) {
	policy, payoffs := numbersOf[T](t)
	for id, set := range t.Sets {
		if set.Seat.IsPlayer() {
			if !isDistribution(p[id], len(set.Actions)) {
				return audit[T]{}, fmt.Errorf("the strategy at %q is not a probability distribution", set.Key)
			}
			policy[id] = p[id]
		}
	}
	// Seat 1 wins what seat 0 loses. Its own payoffs may differ from that by a
	// constant, which changes no gain, and by rounding, which should not.
	for i := range payoffs {
		payoffs[i][1] = payoffs[i][0].times(whole[T](-1))
	}
	a := audit[T]{reach: make([]float64, len(t.Sets))}
	w := walker[T]{tree: t, policy: policy, payoffs: payoffs, zero: whole[T](0)}
	a.value = w.expect(0, 1, a.reach)
	for seat, own := range [2]T{a.value, a.value.times(whole[T](-1))} {
		a.gains[seat] = w.bestResponse(game.Seat(seat)).plus(own.times(whole[T](-1)))
	}
	return a, nil
}

func isDistribution[T number[T]](odds []T, actions int) bool {
	total := 0.0
	for _, p := range odds {
		if p.float() < 0 {
			return false
		}
		total += p.float()
	}
	return len(odds) == actions && math.Abs(total-1) < 1e-9
}

// A walker follows a policy that covers chance's sets as well as the players'.
type walker[T number[T]] struct {
	tree    *tree.Tree
	policy  [][]T
	payoffs [][2]T
	zero    T
}

// expect returns seat 0's expected payoff from a node, and tallies arrivals.
func (w walker[T]) expect(node int32, chance float64, reach []float64) T {
	n := w.tree.Nodes[node]
	if n.Set == tree.Leaf {
		return w.payoffs[n.Payoff][0]
	}
	reach[n.Set] += chance
	total := w.zero
	for action, child := range w.tree.Children(node) {
		if p := w.policy[n.Set][action]; p.compare(w.zero) > 0 {
			total = total.plus(p.times(w.expect(child, chance*p.float(), reach)))
		}
	}
	return total
}

// A responder plays one seat as well as possible against the policy.
type responder[T number[T]] struct {
	walker[T]
	seat game.Seat
	// members are the nodes of each of the seat's sets that the others allow.
	members [][]member[T]
	// values holds the worth of each such node, once its set is decided.
	values map[int32]T
}

type member[T any] struct {
	node   int32
	weight T
}

// bestResponse returns the most that seat can expect against the policy.
func (w walker[T]) bestResponse(seat game.Seat) T {
	r := responder[T]{walker: w, seat: seat, members: make([][]member[T], len(w.tree.Sets)), values: map[int32]T{}}
	r.gather(0, whole[T](1))
	return r.worth(0)
}

func (r *responder[T]) gather(node int32, weight T) {
	set := r.tree.Nodes[node].Set
	if set == tree.Leaf {
		return
	}
	own := r.tree.Sets[set].Seat == r.seat
	if own {
		r.members[set] = append(r.members[set], member[T]{node, weight})
	}
	for action, child := range r.tree.Children(node) {
		if p := r.policy[set][action]; own {
			r.gather(child, weight)
		} else if p.compare(r.zero) > 0 {
			r.gather(child, weight.times(p))
		}
	}
}

func (r *responder[T]) worth(node int32) T {
	n := r.tree.Nodes[node]
	if n.Set == tree.Leaf {
		return r.payoffs[n.Payoff][r.seat]
	}
	if r.tree.Sets[n.Set].Seat == r.seat {
		if _, decided := r.values[node]; !decided {
			r.decide(n.Set)
		}
		return r.values[node]
	}
	total := r.zero
	for action, child := range r.tree.Children(node) {
		if p := r.policy[n.Set][action]; p.compare(r.zero) > 0 {
			total = total.plus(p.times(r.worth(child)))
		}
	}
	return total
}

// decide picks the one action that does best over all the nodes of a set.
func (r *responder[T]) decide(set int32) {
	actions := len(r.tree.Sets[set].Actions)
	worths := make([]T, 0, len(r.members[set])*actions)
	for _, m := range r.members[set] {
		for _, child := range r.tree.Children(m.node) {
			worths = append(worths, r.worth(child))
		}
	}
	best, bestTotal := 0, r.zero
	for action := range actions {
		total := r.zero
		for i, m := range r.members[set] {
			total = total.plus(m.weight.times(worths[i*actions+action]))
		}
		if action == 0 || total.compare(bestTotal) > 0 {
			best, bestTotal = action, total
		}
	}
	for i, m := range r.members[set] {
		r.values[m.node] = worths[i*actions+best]
	}
}
