package efg

import (
	"errors"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

var (
	errOver    = errors.New("the game is over")
	errNotHere = errors.New("the tree has no such action here")
)

// A state is a node, and the number of moves so far.
type state struct {
	*layout
	node, time int32
}

func (s *state) set() int32    { return s.tree.Nodes[s.node].Set }
func (s *state) waiting() bool { return s.time < s.places[s.node].leave }

func (s *state) Turn() game.Turn {
	switch {
	case s.set() == tree.Leaf:
		return game.Over
	case s.waiting():
		return game.TurnOf(game.Chance)
	default:
		return game.TurnOf(s.tree.Sets[s.set()].Seat)
	}
}

func (s *state) Legal(seat game.Seat, buf []game.Move) []game.Move {
	switch {
	case !s.Turn().Includes(seat):
		return buf
	case s.waiting():
		return append(buf, s.moves[waitName])
	default:
		return append(buf, s.menus[s.set()].moves...)
	}
}

func (s *state) Play(m game.Move) error {
	switch {
	case s.set() == tree.Leaf:
		return errOver
	case s.waiting():
		if m != s.moves[waitName] {
			return errNotHere
		}
	default:
		i := slices.Index(s.menus[s.set()].moves, m)
		if i < 0 {
			return errNotHere
		}
		s.node = s.children[int(s.places[s.node].firstChild)+i]
	}
	s.time++
	return nil
}

func (s *state) Weight(m game.Move) int64 {
	if menu := &s.menus[s.set()]; menu.weights != nil {
		return menu.weights[slices.Index(menu.moves, m)]
	}
	return 1
}

func (s *state) Result() game.Result {
	if s.set() != tree.Leaf {
		return game.Result{}
	}
	return game.Result{Payoffs: s.payoffs[s.tree.Nodes[s.node].Payoff], Reason: reasonPayoff}
}

func (s *state) CopyFrom(other game.State) { *s = *other.(*state) }
