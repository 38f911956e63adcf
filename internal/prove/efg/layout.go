package efg

import (
	"math"
	"math/big"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

// waitName is the move that chance makes while a set awaits its turn.
const waitName = "wait"

// A layout is a tree arranged for play. It never changes.
type layout struct {
	tree    *tree.Tree
	names   []string
	moves   map[string]game.Move
	longest int32
	// secretive means that some player, somewhere, cannot tell two nodes apart.
	secretive bool
	// places is indexed like the tree's nodes, and menus like its sets.
	places []place
	menus  []menu
	// children holds those of each place together, in the order of its menu.
	children []int32
	payoffs  [][2]float64
}

// A place is a node, with the way into it and the ways out.
type place struct {
	parent int32
	via    game.Move
	// The game reaches the node after arrive moves, and waits until leave.
	arrive, leave int32
	firstChild    int32
	// last is each player's latest situation, counting this node's own.
	last [2]*situation
}

// A menu is what can be played at a set.
type menu struct {
	// word names the set in its player's history.
	word    string
	moves   []game.Move
	weights []int64
}

// A situation is the nodes that look alike to their mover. It is a whole set,
// except in a game that has no [schedule].
type situation struct {
	cue
	nodes []int32
	// cumulative adds up the probability that chance allows each node.
	cumulative []float64
}

// A cue is all that a mover can tell of a node.
type cue struct {
	set, time int32
	previous  *situation
}

// A planner walks the tree once to fill in a layout.
type planner struct {
	*layout
	times      []int32
	situations map[cue]*situation
}

func newLayout(t *tree.Tree, times []int32) *layout {
	l := &layout{
		tree:    t,
		moves:   map[string]game.Move{},
		places:  make([]place, len(t.Nodes)),
		menus:   make([]menu, len(t.Sets)),
		payoffs: make([][2]float64, len(t.Payoffs)),
	}
	for i, payoff := range t.Payoffs {
		l.payoffs[i] = [2]float64{tree.Float(payoff[0]), tree.Float(payoff[1])}
	}
	for seat := range game.Seat(2) {
		l.nameSets(seat)
	}
	p := planner{layout: l, times: times, situations: map[cue]*situation{}}
	p.visit(0, place{}, 1)
	return l
}

func (l *layout) nameSets(seat game.Seat) {
	var ids []int
	var labels []string
	for id, set := range l.tree.Sets {
		if set.Seat == seat {
			label, _, _ := strings.Cut(set.Label, afterMoves)
			ids, labels = append(ids, id), append(labels, label)
		}
	}
	for i, word := range distinctWords(labels) {
		l.menus[ids[i]].word = word
	}
}

func (p *planner) visit(node int32, at place, chance float64) {
	id := p.tree.Nodes[node].Set
	at.leave = at.arrive
	if id == tree.Leaf {
		p.places[node], p.longest = at, max(p.longest, at.arrive)
		return
	}
	set := &p.tree.Sets[id]
	if set.Seat.IsPlayer() {
		if at.leave < p.times[id] {
			at.leave = p.times[id]
			p.move(waitName)
		}
		at.last[set.Seat] = p.join(cue{id, at.leave, at.last[set.Seat]}, node, chance)
	}
	if p.menus[id].moves == nil {
		p.fillMenu(node)
	}
	at.firstChild = int32(len(p.children))
	p.places[node] = at
	for _, child := range possible(p.tree, node) {
		p.children = append(p.children, child)
	}
	for action, child := range possible(p.tree, node) {
		share := 1.0
		if set.Odds != nil {
			share = tree.Float(set.Odds[action])
		}
		p.visit(child, place{parent: node, via: p.move(set.Actions[action]), arrive: at.leave + 1, last: at.last}, chance*share)
	}
}

func (p *planner) join(c cue, node int32, chance float64) *situation {
	s := p.situations[c]
	if s == nil {
		s = &situation{cue: c}
		p.situations[c] = s
	} else {
		p.secretive = true
		chance += s.cumulative[len(s.cumulative)-1]
	}
	s.nodes, s.cumulative = append(s.nodes, node), append(s.cumulative, chance)
	return s
}

func (p *planner) fillMenu(node int32) {
	id := p.tree.Nodes[node].Set
	set, menu := &p.tree.Sets[id], &p.menus[id]
	var odds []*big.Rat
	for action := range possible(p.tree, node) {
		menu.moves = append(menu.moves, p.move(set.Actions[action]))
		if set.Odds != nil {
			odds = append(odds, set.Odds[action])
		}
	}
	menu.weights = weights(odds)
}

// move finds or adds the move of this name.
func (p *planner) move(name string) game.Move {
	m, known := p.moves[name]
	if !known {
		m = game.Move(len(p.names))
		p.moves[name], p.names = m, append(p.names, name)
	}
	return m
}

// weights puts probabilities over their common denominator. If that passes 53
// bits, they are rounded to that many instead.
func weights(odds []*big.Rat) []int64 {
	const finest = 1 << 53
	common := big.NewInt(1)
	for _, chance := range odds {
		shared := new(big.Int).GCD(nil, nil, common, chance.Denom())
		if common.Mul(common, shared.Quo(chance.Denom(), shared)); common.Cmp(big.NewInt(finest)) > 0 {
			common.SetInt64(finest)
			break
		}
	}
	var whole []int64
	for _, chance := range odds {
		scaled := new(big.Rat).Mul(chance, new(big.Rat).SetInt(common))
		whole = append(whole, max(1, int64(math.Round(tree.Float(scaled)))))
	}
	return whole
}
