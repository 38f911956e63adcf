package solve

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/cfr"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

// A form is a tree in sequence form, which both methods use. [cfr.Side] explains it.
type form struct {
	tree  *tree.Tree
	sides [2]side
	// firsts gives the sequence of each player's set's first action.
	firsts []int32
}

// A side is one player's part of a form.
type side struct {
	cfr.Side
	// sets gives the tree's set for each choice.
	sets []int32
	// lengths counts the choices in each sequence.
	lengths []int32
}

func newForm(t *tree.Tree) *form {
	f := &form{tree: t, firsts: make([]int32, len(t.Sets))}
	for seat := range f.sides {
		f.sides[seat].lengths = []int32{0}
	}
	f.number(0, [2]int32{})
	return f
}

func (f *form) number(node int32, at [2]int32) {
	id := f.tree.Nodes[node].Set
	if id == tree.Leaf {
		return
	}
	set := &f.tree.Sets[id]
	if set.Seat.IsPlayer() && f.firsts[id] == 0 {
		s, parent := &f.sides[set.Seat], at[set.Seat]
		f.firsts[id], s.sets = s.Add(parent, len(set.Actions)).First, append(s.sets, id)
		for range set.Actions {
			s.lengths = append(s.lengths, s.lengths[parent]+1)
		}
	}
	for action, child := range f.tree.Children(node) {
		if set.Seat.IsPlayer() {
			at[set.Seat] = f.firsts[id] + int32(action)
		}
		f.number(child, at)
	}
}

func (f *form) sequences() int { return len(f.sides[0].lengths) + len(f.sides[1].lengths) }

// eachLeaf visits every leaf with the two sequences that lead to it, the
// probability that chance lets them, and seat 0's payoff.
func eachLeaf[T number[T]](f *form, visit func(at [2]int32, chance, payoff T)) {
	odds, payoffs := numbersOf[T](f.tree)
	var walk func(node int32, at [2]int32, chance T)
	walk = func(node int32, at [2]int32, chance T) {
		id := f.tree.Nodes[node].Set
		if id == tree.Leaf {
			visit(at, chance, payoffs[f.tree.Nodes[node].Payoff][0])
			return
		}
		for action, child := range f.tree.Children(node) {
			if seat := f.tree.Sets[id].Seat; seat == game.Chance {
				walk(child, at, chance.times(odds[id][action]))
			} else {
				at[seat] = f.firsts[id] + int32(action)
				walk(child, at, chance)
			}
		}
	}
	walk(0, [2]int32{}, whole[T](1))
}

// leaves lists the leaves, each with what worth makes of its chance and payoff.
func (f *form) leaves(worth func(chance, payoff rounded) rounded) (leaves []cfr.Leaf) {
	eachLeaf(f, func(at [2]int32, chance, payoff rounded) {
		leaves = append(leaves, cfr.Leaf{At: at, Payoff: float64(worth(chance, payoff))})
	})
	return leaves
}

// A profile gives the probability of each action at each player's set, indexed
// like the tree's sets.
type profile[T any] [][]T

// profileOf regroups the probability of the last action of each sequence.
func profileOf[T any](f *form, policies [2][]T) profile[T] {
	p := make(profile[T], len(f.tree.Sets))
	for seat, s := range f.sides {
		for i, c := range s.Choices {
			p[s.sets[i]] = policies[seat][c.First:c.End]
		}
	}
	return p
}
