package tree

import (
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"strings"
)

// Payoffs that were once floating-point numbers may miss a constant sum a little.
const (
	// Any leaf may miss by this share of the median payoff, up to maxSlack. The
	// median is used so that a jackpot forgives nothing elsewhere.
	typicalSlack = 1e-9
	maxSlack     = 1e-6
	// A leaf may also miss by this share of a payoff of its own that is not a
	// whole number: a few units in the last place of a float64.
	ownSlack = 1e-15
)

// CheckConstantSum says why the players' interests are not exactly opposed, or
// returns nil if they are.
func (t *Tree) CheckConstantSum() error {
	if len(t.Payoffs) == 0 {
		return nil
	}
	sum := func(i int) *big.Rat { return new(big.Rat).Add(t.Payoffs[i][0], t.Payoffs[i][1]) }
	first, common := sum(0), min(typicalSlack*t.medianPayoff(), maxSlack)/2
	// The constant lies from floor to ceiling, measured from the first sum.
	floor, ceiling := math.Inf(-1), math.Inf(1)
	var highest, lowest int
	for i, payoff := range t.Payoffs {
		gap, slack := Float(new(big.Rat).Sub(sum(i), first)), common
		for _, value := range payoff {
			if !value.IsInt() {
				slack += ownSlack * math.Abs(Float(value))
			}
		}
		if gap-slack > floor {
			floor, highest = gap-slack, i
		}
		if gap+slack < ceiling {
			ceiling, lowest = gap+slack, i
		}
		if floor > ceiling {
			earlier := min(highest, lowest)
			return fmt.Errorf("the game is general-sum, and the solver needs it constant-sum: the payoffs add up to %s %s, but to %s %s",
				sum(earlier).RatString(), t.place(t.leafWith(earlier)), sum(i).RatString(), t.place(t.leafWith(i)))
		}
	}
	return nil
}

// medianPayoff is the middle one of the distinct sizes that payoffs have.
func (t *Tree) medianPayoff() float64 {
	sizes := map[float64]bool{}
	for _, payoff := range t.Payoffs {
		sizes[max(math.Abs(Float(payoff[0])), math.Abs(Float(payoff[1])))] = true
	}
	return slices.Sorted(maps.Keys(sizes))[len(sizes)/2]
}

func (t *Tree) leafWith(payoff int) int32 {
	return int32(slices.IndexFunc(t.Nodes, func(n Node) bool { return n.Set == Leaf && int(n.Payoff) == payoff }))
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
