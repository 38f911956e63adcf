package solve

import "slices"

// A player is one side of a form in floating point, with the payoffs as that
// seat sees them. Its policies, plans and values are all indexed by sequence.
type player struct {
	side
	// terms lists the leaves at the end of each sequence, which start at starts.
	terms  []term
	starts []int32
	// values is scratch space.
	values []rounded
}

// A term is a leaf, by the rival's sequence. Its payoff includes its chance.
type term struct {
	rival          int32
	chance, payoff rounded
}

func newPlayers(f *form) [2]*player {
	var players [2]*player
	for seat, s := range f.sides {
		players[seat] = &player{side: s, starts: make([]int32, len(s.lengths)+1), values: make([]rounded, len(s.lengths))}
	}
	// A counting sort: sum up to each sequence's end, and fill it backwards.
	eachLeaf(f, func(at [2]int32, _, _ rounded) {
		players[0].starts[at[0]]++
		players[1].starts[at[1]]++
	})
	for _, p := range players {
		for i := range p.lengths {
			p.starts[i+1] += p.starts[i]
		}
		p.terms = make([]term, p.starts[len(p.lengths)])
	}
	eachLeaf(f, func(at [2]int32, chance, payoff rounded) {
		for seat, p := range players {
			p.starts[at[seat]]--
			p.terms[p.starts[at[seat]]] = term{rival: at[seat^1], chance: chance, payoff: chance * payoff}
			payoff = -payoff
		}
	})
	return players
}

func (p *player) vector() []rounded { return make([]rounded, len(p.lengths)) }

// collect returns what each sequence earns, at its own leaves only, against a
// plan. The result lasts until the next call.
func (p *player) collect(rivalPlan []rounded) []rounded {
	for sequence := range p.values {
		var total rounded
		for _, t := range p.terms[p.starts[sequence]:p.starts[sequence+1]] {
			total += t.payoff * rivalPlan[t.rival]
		}
		p.values[sequence] = total
	}
	return p.values
}

// bestAgainst returns the most that can be earned against a plan.
func (p *player) bestAgainst(rivalPlan []rounded) rounded {
	values := p.collect(rivalPlan)
	for _, c := range slices.Backward(p.choices) {
		values[c.parent] += slices.Max(values[c.first:c.end])
	}
	return values[0]
}

// realize fills in the plan of a policy that, at each set, slips into a random
// action with the given probability.
func (s side) realize(policy []rounded, slip rounded, plan []rounded) []rounded {
	plan[0] = 1
	for _, c := range s.choices {
		kept, spread := plan[c.parent]*(1-slip), plan[c.parent]*slip/rounded(c.end-c.first)
		for i := c.first; i < c.end; i++ {
			plan[i] = kept*policy[i] + spread
		}
	}
	return plan
}

// proportions sets odds in proportion to the positive weights, or evenly if
// there are none.
func proportions(odds, weights []rounded) {
	var total rounded
	for _, w := range weights {
		if w > 0 {
			total += w
		}
	}
	for i, w := range weights {
		switch {
		case total == 0:
			odds[i] = 1 / rounded(len(weights))
		case w > 0:
			odds[i] = w / total
		default:
			odds[i] = 0
		}
	}
}

// policyOf returns the policy that follows the weights at every set.
func (s side) policyOf(weights []rounded) []rounded {
	policy := make([]rounded, len(weights))
	for _, c := range s.choices {
		proportions(policy[c.first:c.end], weights[c.first:c.end])
	}
	return policy
}

func dot(a, b []rounded) (total rounded) {
	for i := range a {
		total += a[i] * b[i]
	}
	return total
}
