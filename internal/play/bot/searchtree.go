package bot

import (
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// A searchTree holds statistics for each view that a search has met, in a hash
// table of nodes and one slice of edges. Both are reused from move to move. A
// seat's legal moves follow from its view, so an edge is just a move's index.
type searchTree struct {
	nodes []node
	used  int
	edges []edge
}

// Past these sizes, about 250 MB together, the tree stops growing and the search
// goes on refining what it has.
const (
	maxNodes = 1 << 21
	maxEdges = 1 << 24
)

type node struct {
	// key is a fingerprint, or 0 in an empty place.
	key uint64
	// firstEdge is unexpanded until the second visit: most nodes get only one.
	firstEdge int32
	visits    int32
	// firstTry is where the first round of the moves begins.
	firstTry int32
}

const unexpanded = -1

type edge struct {
	mean float32
	// doubt is 1/sqrt(visits), kept so that choosing needs no root or division.
	doubt  float32
	visits int32
}

func (e *edge) add(payoff float32) {
	e.visits++
	share := 1 / float32(e.visits)
	e.mean += float32((payoff - e.mean) * share)
	e.doubt = float32(math.Sqrt(float64(share)))
}

func (t *searchTree) reset() {
	if t.nodes == nil {
		t.nodes = make([]node, 256)
	}
	clear(t.nodes)
	t.used, t.edges = 0, t.edges[:0]
}

// find returns the node with this key, or the empty place where it belongs.
func (t *searchTree) find(key uint64) *node {
	key |= 1
	for i := key >> 1; ; i++ {
		if n := &t.nodes[i&uint64(len(t.nodes)-1)]; n.key == key || n.key == 0 {
			return n
		}
	}
}

// visit notes a view with count moves, and returns its node if that has edges
// to choose from. The node is valid until the next visit.
func (t *searchTree) visit(key uint64, count int, rng *game.Rand) (*node, bool) {
	n := t.find(key)
	switch {
	case n.key == 0 && t.used < maxNodes/2:
		*n = node{key: key | 1, firstEdge: unexpanded}
		if t.used++; t.used > len(t.nodes)/2 {
			t.grow()
		}
		return nil, false
	case n.key == 0, n.firstEdge == unexpanded && len(t.edges)+count > maxEdges:
		return nil, false
	case n.firstEdge == unexpanded:
		n.firstEdge, n.firstTry = int32(len(t.edges)), int32(rng.IntN(count))
		t.edges = slices.Grow(t.edges, count)[:len(t.edges)+count]
		clear(t.edges[n.firstEdge:])
	}
	return n, true
}

func (t *searchTree) grow() {
	old := t.nodes
	t.nodes = make([]node, 2*len(old))
	for _, n := range old {
		if n.key != 0 {
			*t.find(n.key) = n
		}
	}
}

func (t *searchTree) edgesOf(n *node, count int) []edge {
	if n.firstEdge == unexpanded {
		return make([]edge, count)
	}
	return t.edges[n.firstEdge:][:count]
}

// scatter is a prime above any number of moves, so its multiples reach them all.
const scatter = 2_147_483_647

// choose tries each move once, in a scattered order, and then follows UCB1.
func (t *searchTree) choose(n *node, count int, scale float32) int {
	visits := int(n.visits)
	n.visits++
	if visits < count {
		return int((uint64(n.firstTry) + uint64(visits)*scatter) % uint64(count))
	}
	urge := scale * sqrtLog(visits)
	best, bestBound := 0, float32(math.Inf(-1))
	for i, e := range t.edgesOf(n, count) {
		// The conversion forbids a fused multiply-add, which would round
		// differently on some processors and so change a seeded game.
		if bound := e.mean + float32(urge*e.doubt); bound > bestBound {
			best, bestBound = i, bound
		}
	}
	return best
}

// sqrtLog is sqrt(ln n) to within a few percent. It reads the logarithm off the
// bits of a float: exact at powers of two, and linear between them.
func sqrtLog(n int) float32 {
	const one, perDoubling = 127 << 23, 1 << 23
	log := float32(math.Float32bits(float32(n))-one) * (math.Ln2 / perDoubling)
	return float32(math.Sqrt(float64(log)))
}
