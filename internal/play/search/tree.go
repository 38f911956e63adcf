package search

import (
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// A tree holds statistics for each view that a search has met, in a hash
// table of nodes and one slice of edges. Both are reused from move to move. A
// seat's legal moves follow from its view, so an edge is just a move's index.
type tree struct {
	nodes []node
	used  int
	edges []edge
	// priors has an entry for each edge, in a search that has a policy.
	priors []float64
	// These are ucb1's own. As its variables, they would be copied between registers at every edge.
	best      int
	bestBound float32
}

// Past these sizes, about 250 MB together, the tree stops growing and the search
// goes on refining what it has.
const (
	maxNodes = 1 << 21
	maxEdges = 1 << 24
	// maxPriors is lower, since they take as much room again.
	maxPriors = 1 << 23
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

func (t *tree) reset() {
	if t.nodes == nil {
		t.nodes = make([]node, 256)
	}
	clear(t.nodes)
	t.used, t.edges, t.priors = 0, t.edges[:0], t.priors[:0]
}

// find returns the node with this key, or the empty place where it belongs.
func (t *tree) find(key uint64) *node {
	key |= 1
	for i := key >> 1; ; i++ {
		if n := &t.nodes[i&uint64(len(t.nodes)-1)]; n.key == key || n.key == 0 {
			return n
		}
	}
}

// visit notes a view with count moves, and returns its node if that has edges
// to choose from. The node is valid until the next visit.
func (t *tree) visit(key uint64, count int, threshold int32, rng *game.Rand) (*node, bool) {
	n := t.find(key)
	switch {
	case n.key == 0 && t.used < maxNodes/2:
		*n = node{key: key | 1, firstEdge: unexpanded}
		if t.used++; t.used > len(t.nodes)/2 {
			t.grow()
		}
		return nil, false
	case n.key == 0, n.firstEdge == unexpanded && (len(t.edges)+count > maxEdges || len(t.priors)+count > maxPriors):
		return nil, false
	case n.firstEdge == unexpanded && n.visits < threshold:
		n.visits++
		return nil, false
	case n.firstEdge == unexpanded:
		n.firstEdge, n.firstTry, n.visits = int32(len(t.edges)), int32(rng.IntN(count)), 0
		t.edges = slices.Grow(t.edges, count)[:len(t.edges)+count]
		clear(t.edges[n.firstEdge:])
	}
	return n, true
}

func (t *tree) grow() {
	old := t.nodes
	t.nodes = make([]node, 2*len(old))
	for _, n := range old {
		if n.key != 0 {
			*t.find(n.key) = n
		}
	}
}

func (t *tree) edgesOf(n *node, count int) []edge {
	if n.firstEdge == unexpanded {
		return make([]edge, count)
	}
	return t.edges[n.firstEdge:][:count]
}
