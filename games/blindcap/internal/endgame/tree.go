// Package endgame solves the last moves of Blindcap as a game of hidden
// information, once each seat has at most one mushroom to plant.
//
// From then on every move is public: the last plant's species follows from the
// hand. So one tree of public moves serves all hands, and each node holds a
// strategy for every hand that its mover could have.
package endgame

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// FirstPly is the earliest move, counted from 0, at which an endgame can start.
const FirstPly = rules.Length - 6

// A Hand is one seat's species, with the chance that its rival gives it.
type Hand struct {
	Chance float64

	low [2]rules.Sockets
	// last is the species still to plant, if there is one.
	last rules.Species
}

// HandOf returns the hand that a seat holds in a world.
func HandOf(world *rules.State, seat game.Seat, chance float64) Hand {
	low, mine := world.Field().Low, world.Planted[seat]
	h := Hand{Chance: chance, low: [2]rules.Sockets{low[0] & mine, low[1] & mine}}
	for _, species := range rules.AllSpecies {
		if world.Holds(seat, species) > 0 {
			h.last = species
		}
	}
	return h
}

// Same reports whether two hands hold the same species.
func (h Hand) Same(other Hand) bool { return h.low == other.low && h.last == other.last }

// lowWith returns where the hand rests low, if its last mushroom is at this place.
func (h Hand) lowWith(place rules.Sockets) [2]rules.Sockets {
	for _, c := range rules.Channels {
		if h.last.RestsLow(c) {
			h.low[c] |= place
		}
	}
	return h.low
}

// A node is a choice, a probe's two results, or the harvest.
type node struct {
	children []*node

	// A choice has a mover, and regrets and a summed strategy by child and hand.
	mover          game.Seat
	regret, summed []float32

	// The harvest has the hands that fit every pin, and seat 0's credit, in half
	// wins, for each pair of them.
	live    [2][]int32
	credits []uint8
}

// Size estimates how many harvests an endgame has to score.
func Size(present *rules.State, hands [2][]Hand) int64 {
	size := int64(len(hands[0]) * len(hands[1]))
	for s := *present; s.Turn() != game.Over; s.Step(0) {
		size *= int64(s.Count())
	}
	return size
}

type builder struct {
	hands [2][]Hand
	// before holds the mushrooms planted before the endgame.
	before rules.Sockets
	// more is told of harvests scored, and says whether to go on.
	more    func(harvests int) bool
	stopped bool
	lows    [][2]rules.Sockets
}

func (b *builder) build(s *rules.State, live [2][]int32) *node {
	if s.Turn() == game.Over {
		return b.harvest(s, live)
	}
	mover := s.Turn().Next()
	size := s.Count() * len(b.hands[mover])
	n := &node{mover: mover, regret: make([]float32, size), summed: make([]float32, size)}
	for i := 0; i < s.Count() && !b.stopped; i++ {
		after := *s
		move, _, _ := after.Step(i)
		if p := rules.Split(move); p.Phase == rules.Acting && p.Mark != rules.Crown {
			n.children = append(n.children, b.probe(&after, p, mover.Rival(), live))
		} else {
			n.children = append(n.children, b.build(&after, live))
		}
	}
	return n
}

// probe splits the owner's hands by how the pin would rest.
func (b *builder) probe(s *rules.State, p rules.Parts, owner game.Seat, live [2][]int32) *node {
	var high, low []int32
	for _, i := range live[owner] {
		if b.hands[owner][i].lowWith(s.Planted[owner] &^ b.before)[p.Mark].Has(p.Socket) {
			low = append(low, i)
		} else {
			high = append(high, i)
		}
	}
	n := &node{mover: game.Chance}
	for _, live[owner] = range [][]int32{high, low} {
		if len(live[owner]) > 0 {
			n.children = append(n.children, b.build(s, live))
		}
	}
	return n
}

func (b *builder) harvest(s *rules.State, live [2][]int32) *node {
	n := &node{live: live, credits: make([]uint8, 0, len(live[0])*len(live[1]))}
	b.lows = b.lows[:0]
	for _, j := range live[1] {
		b.lows = append(b.lows, b.hands[1][j].lowWith(s.Planted[1]&^b.before))
	}
	field := rules.Field{Surface: s.Surface}
	for _, i := range live[0] {
		first := b.hands[0][i].lowWith(s.Planted[0] &^ b.before)
		for _, second := range b.lows {
			field.Low[0], field.Low[1] = first[0]|second[0], first[1]|second[1]
			n.credits = append(n.credits, uint8(1+max(-1, min(1, s.Rules().Lead(&field)))))
		}
	}
	b.stopped = !b.more(len(n.credits))
	return n
}
