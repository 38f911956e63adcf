package efg

import (
	"iter"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

// possible yields the children of a node that can come about: all but those to
// which chance gives no probability.
func possible(t *tree.Tree, node int32) iter.Seq2[int, int32] {
	return func(yield func(int, int32) bool) {
		for action, child := range t.Children(node) {
			odds := t.Sets[t.Nodes[node].Set].Odds
			if (odds == nil || odds[action].Sign() > 0) && !yield(action, child) {
				return
			}
		}
	}
}

// schedule returns, for each player's set, how many moves come before its turn.
//
// A history has an entry for every move, so a player who counted them could
// tell apart nodes of one set that lie at different depths. Each set therefore
// waits for the longest path into it. That is impossible where sets precede one
// another in a circle; then ok is false and nobody waits.
func schedule(t *tree.Tree) (times []int32, ok bool) {
	// A vertex is a player's set, or else a node of its own.
	vertex := func(node int32) int32 {
		if set := t.Nodes[node].Set; set != tree.Leaf && t.Sets[set].Seat != game.Chance {
			return set
		}
		return int32(len(t.Sets)) + node
	}
	size := len(t.Sets) + len(t.Nodes)
	successors, pending := make([][]int32, size), make([]int32, size)
	var link func(node int32)
	link = func(node int32) {
		for _, child := range possible(t, node) {
			if t.Nodes[child].Set != tree.Leaf {
				successors[vertex(node)] = append(successors[vertex(node)], vertex(child))
				pending[vertex(child)]++
				link(child)
			}
		}
	}
	link(0)

	times = make([]int32, size)
	for ready := []int32{vertex(0)}; len(ready) > 0; ready = ready[1:] {
		for _, next := range successors[ready[0]] {
			times[next] = max(times[next], times[ready[0]]+1)
			if pending[next]--; pending[next] == 0 {
				ready = append(ready, next)
			}
		}
	}
	for _, count := range pending {
		if count > 0 {
			return make([]int32, len(t.Sets)), false
		}
	}
	return times[:len(t.Sets):len(t.Sets)], true
}
