package efg

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

// A file says only which nodes a player cannot tell apart. So on their turn a
// player is shown every move that all those nodes share, and the set's name
// after the move that led there. Everything comes out at the end, or at once in
// a game of perfect information.
//
//	king, ?, check, bet at king-facing-a-bet
const (
	hidden = "?"
	remark = " at "
)

// A view is what a seat has seen. Its fields are for the plain table to show.
type view struct {
	You       string `json:"you_are,omitempty"`
	Situation string `json:"situation,omitempty"`
	Payoffs   string `json:"payoffs,omitempty"`
	About     string `json:"about,omitempty"`

	seat    game.Seat
	history []string
}

func (v view) Seat() game.Seat   { return v.seat }
func (v view) History() []string { return slices.Clone(v.history) }

// A moverView is that of the player to move.
type moverView struct {
	view
	key string
	at  *situation
}

func (v moverView) SetKey() string { return v.key }

func (v moverView) Sample(world game.State, rng *game.Rand) {
	ticket := rng.Float64() * v.at.cumulative[len(v.at.cumulative)-1]
	s := world.(*state)
	s.node, s.time = v.at.nodes[sort.SearchFloat64s(v.at.cumulative, ticket)], v.at.time
}

func (s *state) View(seat game.Seat) game.View {
	v := view{seat: seat, history: s.history(seat), About: s.tree.Comment}
	if seat.IsPlayer() {
		v.You = s.tree.Players[seat]
	}
	switch turn := s.Turn(); {
	case turn == game.Over:
		payoffs := s.Result().Payoffs
		v.Payoffs = fmt.Sprintf("%s gets %.6g, and %s gets %.6g.",
			cmp.Or(s.tree.Players[0], "Seat 0"), payoffs[0], cmp.Or(s.tree.Players[1], "seat 1"), payoffs[1])
	case seat.IsPlayer() && turn.Includes(seat):
		set := &s.tree.Sets[s.set()]
		v.Situation = set.Label
		return moverView{view: v, key: set.Key, at: s.latest(seat)}
	}
	return v
}

// isPublic reports whether everyone sees the whole game so far.
func (s *state) isPublic() bool { return !s.secretive || s.set() == tree.Leaf }

// latest returns the situation in which seat last moved or is now to move.
func (s *state) latest(seat game.Seat) *situation {
	if !seat.IsPlayer() {
		return nil
	}
	at := s.places[s.node].last[seat]
	if at != nil && at.time > s.time {
		return at.previous
	}
	return at
}

// answer returns the move made in a situation on the way to this state, or
// false if it is yet to be made.
func (s *state) answer(at *situation) (game.Move, bool) {
	for node := s.node; s.places[node].arrive > at.time; node = s.places[node].parent {
		if s.places[node].arrive == at.time+1 {
			return s.places[node].via, true
		}
	}
	return 0, false
}

func (s *state) history(seat game.Seat) []string {
	history := slices.Repeat([]string{hidden}, int(s.time))
	latest := s.latest(seat)
	switch {
	case s.isPublic():
		s.trace(s.node, func(time int32, name string) { history[time] = name })
	case latest != nil:
		s.trace(latest.nodes[0], func(time int32, name string) { history[time] = name })
		for _, node := range latest.nodes[1:] {
			s.trace(node, func(time int32, name string) {
				if history[time] != name {
					history[time] = hidden
				}
			})
		}
		if move, made := s.answer(latest); made {
			history[latest.time] = s.names[move]
		}
	}
	for at := latest; at != nil && at.time > 0; at = at.previous {
		history[at.time-1] += remark + s.menus[at.set].word
	}
	return history
}

// trace visits every move, waits included, that comes before a node's own.
func (l *layout) trace(node int32, visit func(time int32, name string)) {
	for {
		at := &l.places[node]
		for time := at.arrive; time < at.leave; time++ {
			visit(time, waitName)
		}
		if node == 0 {
			return
		}
		visit(at.arrive-1, l.names[at.via])
		node = at.parent
	}
}

func (s *state) Fingerprint(seat game.Seat) uint64 {
	hash := game.Hash(uint64(seat), uint64(s.time))
	if s.isPublic() {
		return game.Hash(hash, ^uint64(s.node))
	}
	if latest := s.latest(seat); latest != nil {
		hash = game.Hash(hash, uint64(latest.nodes[0]))
		if move, made := s.answer(latest); made {
			hash = game.Hash(hash, uint64(move))
		}
	}
	return hash
}

// recall rebuilds a view by searching the tree for a game with its history.
func (l *layout) recall(seat game.Seat, history []string) (game.View, error) {
	// Games with one fingerprint have one history, so each is compared once.
	tried := map[uint64]bool{}
	var search func(s state) game.View
	search = func(s state) game.View {
		if int(s.time) == len(history) {
			if hash := s.Fingerprint(seat); !tried[hash] {
				tried[hash] = true
				if slices.Equal(s.history(seat), history) {
					return s.View(seat)
				}
			}
			return nil
		}
		name, _, _ := strings.Cut(history[s.time], remark)
		for _, move := range s.Legal(s.Turn().Next(), nil) {
			if next := s; (name == hidden || name == l.names[move]) && next.Play(move) == nil {
				if found := search(next); found != nil {
					return found
				}
			}
		}
		return nil
	}
	if found := search(state{layout: l}); found != nil {
		return found, nil
	}
	return nil, errors.New("no path through the tree gives " + seat.String() + " this history")
}
