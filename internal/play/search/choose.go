package search

import (
	"math"

	"github.com/foxfire-games/foxfire/internal/learn/nn"
)

// stride is a prime above any number of moves, so its multiples reach them all.
const stride = 2_147_483_647

// ucb1 tries each move once, in a scattered order, and then follows UCB1.
func (t *tree) ucb1(n *node, count int, scale float32) int {
	visits := int(n.visits)
	n.visits++
	if visits < count {
		return int((uint64(n.firstTry) + uint64(visits)*stride) % uint64(count))
	}
	urge := scale * sqrtLog(visits)
	edges := t.edges[n.firstEdge:][:count]
	t.best, t.bestBound = 0, float32(math.Inf(-1))
	for i := range edges {
		// The conversion forbids a fused multiply-add, which would round
		// differently on some processors and so change a seeded game.
		if bound := edges[i].mean + float32(urge*edges[i].doubt); bound > t.bestBound {
			t.best, t.bestBound = i, bound
		}
	}
	return t.best
}

// sqrtLog is sqrt(ln n) to within a few percent. It reads the logarithm off the
// bits of a float: exact at powers of two, and linear between them.
func sqrtLog(n int) float32 {
	const one, perDoubling = 127 << 23, 1 << 23
	log := float32(math.Float32bits(float32(n))-one) * (math.Ln2 / perDoubling)
	return float32(math.Sqrt(float64(log)))
}

// priorVisits is how many visits at its node's mean each edge starts with. That rates
// an untried move, and steadies a barely tried one.
const priorVisits = 4

// shrunk appends the value of each edge, and returns their mean too.
func shrunk(values []float64, edges []edge) (_ []float64, mean float64) {
	visits := 1e-9
	for _, e := range edges {
		mean, visits = mean+float64(float64(e.mean)*float64(e.visits)), visits+float64(e.visits)
	}
	mean /= visits
	for _, e := range edges {
		values = append(values, mean+(float64(e.mean)-mean)*float64(e.visits)/float64(e.visits+priorVisits))
	}
	return values, mean
}

// improved returns a node's prior after one step of mirror descent: each move's
// probability times e^(value / temperature). The next call overwrites it.
func (s *Search) improved(n *node, count int) []float64 {
	policy, mean := shrunk(s.policy[:0], s.tree.edgesOf(n, count))
	total := 0.0
	for i, prior := range s.tree.priors[n.firstEdge:][:count] {
		policy[i] = float64(prior * nn.Exp((policy[i]-mean)/s.Temperature))
		total += policy[i]
	}
	for i := range policy {
		policy[i] /= total
	}
	s.policy = policy
	return policy
}

// neediest picks the move at the root whose value most needs another sample. Each
// gets them in proportion to the square root of its probability, since the unlikely
// ones must be known well enough to be ruled out.
func (s *Search) neediest(n *node, count int) int {
	best, bestNeed := 0, -1.0
	edges := s.tree.edgesOf(n, count)
	for i, probability := range s.improved(n, count) {
		if need := math.Sqrt(probability+s.Breadth/float64(count)) / float64(edges[i].visits+1); need > bestNeed {
			best, bestNeed = i, need
		}
	}
	return best
}
