// Package tree holds a whole two-player game as an explicit [Tree], in exact
// fractions. It is what the general solver works on and what a Gambit file
// stores. Most games are far too large for one, so [Estimate] their size first;
// [Build] does.
package tree

import (
	"fmt"
	"iter"
	"math/big"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

// MaxDepth is the most moves on one path through a tree.
const MaxDepth = 2000

// A Tree is a game in extensive form. It never changes once made, and neither
// do the fractions in it.
type Tree struct {
	Title   string
	Comment string
	Players [2]string
	// Nodes are in depth-first order, from the root at 0.
	Nodes []Node
	// Sets are in order of first appearance, so each follows those above it.
	Sets []Set
	// Payoffs are those of whole games, by seat. Leaves share them.
	Payoffs [][2]*big.Rat
}

// A Node is a position.
type Node struct {
	// Set indexes [Tree.Sets], or is [Leaf].
	Set int32
	// Payoff indexes [Tree.Payoffs], at a leaf.
	Payoff int32
	// End is the index after the last node below this one.
	End int32
}

// Leaf is the [Node.Set] of a finished game.
const Leaf = -1

// A Set is an information set: the nodes that their mover cannot tell apart.
type Set struct {
	// Seat is a player or [game.Chance].
	Seat game.Seat
	// Key identifies a player's set, as [Key] does from a view.
	Key string
	// Label describes it to people.
	Label string
	// Actions are move names, one for each child of each node.
	Actions []string
	// Odds are chance's probabilities. They sum to 1, and some may be 0.
	Odds []*big.Rat
}

// A Source is a [game.Game] that is a tree already.
type Source interface {
	Tree() *Tree
}

// A Locator is a [game.View] of a [Source], for a player who is to move.
type Locator interface {
	SetKey() string
}

// Key returns the [Set.Key] of the set where the view's seat is to move.
func Key(v game.View) string {
	if locator, ok := v.(Locator); ok {
		return locator.SetKey()
	}
	return anygame.Key(v)
}

// Children yields the action and the index of each child of a node.
func (t *Tree) Children(node int32) iter.Seq2[int, int32] {
	return func(yield func(int, int32) bool) {
		action := 0
		for child := node + 1; child < t.Nodes[node].End && yield(action, child); child = t.Nodes[child].End {
			action++
		}
	}
}

// Path returns the moves that lead to a node.
func (t *Tree) Path(node int32) []string {
	var moves []string
	for at := int32(0); at != node; {
		for action, child := range t.Children(at) {
			if node < t.Nodes[child].End {
				moves = append(moves, t.Sets[t.Nodes[at].Set].Actions[action])
				at = child
				break
			}
		}
	}
	return moves
}

// Player names a seat for people.
func (t *Tree) Player(seat game.Seat) string {
	if t.Players[seat] == "" || strings.EqualFold(t.Players[seat], seat.String()) {
		return seat.String()
	}
	return fmt.Sprintf("%v (%s)", seat, t.Players[seat])
}
