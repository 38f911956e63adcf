package tree

import (
	"fmt"
	"math"
	"math/big"
	"strings"
)

// sumTolerance forgives payoffs that were once floating-point numbers. It is a
// share of the largest payoff.
const sumTolerance = 1e-9

// CheckConstantSum says why the players' interests are not exactly opposed, or
// returns nil if they are.
func (t *Tree) CheckConstantSum() error {
	sums := make([]*big.Rat, len(t.Payoffs))
	largest := 0.0
	for i, payoff := range t.Payoffs {
		sums[i] = new(big.Rat).Add(payoff[0], payoff[1])
		largest = max(largest, math.Abs(Float(payoff[0])), math.Abs(Float(payoff[1])))
	}
	first, gap := int32(-1), new(big.Rat)
	for i, node := range t.Nodes {
		if node.Set != Leaf {
			continue
		}
		if first < 0 {
			first = int32(i)
		}
		want, got := sums[t.Nodes[first].Payoff], sums[node.Payoff]
		if got.Cmp(want) != 0 && math.Abs(Float(gap.Sub(got, want))) > sumTolerance*largest {
			return fmt.Errorf("the game is general-sum, and the solver needs it constant-sum: the payoffs add up to %s %s, but to %s %s",
				want.RatString(), t.place(first), got.RatString(), t.place(int32(i)))
		}
	}
	return nil
}

// CheckRecall says where a player forgets something that they knew or did, or
// returns nil if both have perfect recall.
func (t *Tree) CheckRecall() error {
	// Recall is perfect when all of a set's nodes follow the same choice by
	// its player, since the same then holds for that choice's own set.
	type choice struct{ set, action int32 }
	type arrival struct {
		node  int32
		after choice
	}
	firsts := make([]*arrival, len(t.Sets))
	var visit func(node int32, last [2]choice) error
	visit = func(node int32, last [2]choice) error {
		id := t.Nodes[node].Set
		if id == Leaf {
			return nil
		}
		set := &t.Sets[id]
		if set.Seat.IsPlayer() {
			if first := firsts[id]; first == nil {
				firsts[id] = &arrival{node, last[set.Seat]}
			} else if first.after != last[set.Seat] {
				return fmt.Errorf("the game has imperfect recall, and Foxfire needs perfect recall: at %.60q, %s cannot tell the position %s from the one %s, and so has forgotten what they knew or did",
					set.Label, t.Player(set.Seat), t.place(first.node), t.place(node))
			}
		}
		for action, child := range t.Children(node) {
			if set.Seat.IsPlayer() {
				last[set.Seat] = choice{id, int32(action)}
			}
			if err := visit(child, last); err != nil {
				return err
			}
		}
		return nil
	}
	return visit(0, [2]choice{{set: Leaf}, {set: Leaf}})
}

func (t *Tree) place(node int32) string {
	if node == 0 {
		return "at the start"
	}
	return fmt.Sprintf("after %.200q", strings.Join(t.Path(node), ", "))
}
