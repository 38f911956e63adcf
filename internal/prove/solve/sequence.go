package solve

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

// A form is a tree in sequence form (von Stengel 1996), which both methods use.
//
// A sequence is one player's own choices on the way to a node. With perfect
// recall its last choice identifies it, so a player has one for each action of
// each set, and number 0 before any choice. A plan gives the probability of
// playing all of each sequence, and the expected payoff is linear in each plan.
type form struct {
	tree  *tree.Tree
	sides [2]side
	// firsts gives the sequence of each player's set's first action.
	firsts []int32
}

// A side is one player's part of a form.
type side struct {
	// choices has each set after those that lead to it.
	choices []choice
	// lengths counts the choices in each sequence.
	lengths []int32
}

// A choice is a set: its actions extend parent into the sequences first to end-1.
type choice struct {
	set, parent, first, end int32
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
		f.firsts[id] = int32(len(s.lengths))
		for range set.Actions {
			s.lengths = append(s.lengths, s.lengths[parent]+1)
		}
		s.choices = append(s.choices, choice{set: id, parent: parent, first: f.firsts[id], end: int32(len(s.lengths))})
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

// A profile gives the probability of each action at each player's set, indexed
// like the tree's sets.
type profile[T any] [][]T

// profileOf regroups the probability of the last action of each sequence.
func profileOf[T any](f *form, policies [2][]T) profile[T] {
	p := make(profile[T], len(f.tree.Sets))
	for seat, s := range f.sides {
		for _, c := range s.choices {
			p[c.set] = policies[seat][c.first:c.end]
		}
	}
	return p
}
