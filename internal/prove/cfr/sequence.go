package cfr

import "slices"

// A Side is one player's part of a game in sequence form (von Stengel 1996).
//
// A sequence is the player's own choices on the way to a node. With perfect
// recall its last choice identifies it, so there is one for each action of each
// information set, and number 0 before any choice. Three kinds of vector are
// indexed by sequence: a policy gives the probability of its last action, a plan
// that of all its actions, and values what it earns.
type Side struct {
	// Choices has each information set after those that lead to it.
	Choices []Choice
}

// A Choice is an information set. Its actions extend the sequence Parent into
// the sequences First to End-1.
type Choice struct {
	Parent, First, End int32
}

// Sequences counts the sequences, the empty one included.
func (s Side) Sequences() int32 {
	if len(s.Choices) == 0 {
		return 1
	}
	return s.Choices[len(s.Choices)-1].End
}

// Add appends an information set that follows a sequence.
func (s *Side) Add(parent int32, actions int) Choice {
	first := s.Sequences()
	c := Choice{Parent: parent, First: first, End: first + int32(actions)}
	s.Choices = append(s.Choices, c)
	return c
}

// Vector returns a zero for each sequence.
func (s Side) Vector() []float64 { return make([]float64, s.Sequences()) }

// Realize fills in and returns the plan of a policy that, at each set, trembles
// into a random action with the given probability.
func (s Side) Realize(policy []float64, tremble float64, plan []float64) []float64 {
	plan[0] = 1
	for _, c := range s.Choices {
		kept, spread := plan[c.Parent]*(1-tremble), plan[c.Parent]*tremble/float64(c.End-c.First)
		for i := c.First; i < c.End; i++ {
			plan[i] = float64(kept*policy[i]) + spread
		}
	}
	return plan
}

// PolicyOf returns the policy that follows the weights at every set.
func (s Side) PolicyOf(weights []float64) []float64 {
	policy := s.Vector()
	for _, c := range s.Choices {
		Proportions(policy[c.First:c.End], weights[c.First:c.End])
	}
	return policy
}

// Respond adds to each sequence's value the most that can be earned after it, and
// returns the value of a best response.
func (s Side) Respond(values []float64) float64 {
	for _, c := range slices.Backward(s.Choices) {
		values[c.Parent] += slices.Max(values[c.First:c.End])
	}
	return values[0]
}

// Proportions sets a policy in proportion to the positive weights, or evenly if
// there are none. On regrets, that is regret matching.
func Proportions(policy, weights []float64) {
	total := 0.0
	for _, w := range weights {
		if w > 0 {
			total += w
		}
	}
	for i, w := range weights {
		switch {
		case total == 0:
			policy[i] = 1 / float64(len(weights))
		case w > 0:
			policy[i] = w / total
		default:
			policy[i] = 0
		}
	}
}

// Expectation returns the mean of the values under a policy.
func Expectation(policy, values []float64) (total float64) {
	for i, p := range policy {
		total += float64(p * values[i])
	}
	return total
}
