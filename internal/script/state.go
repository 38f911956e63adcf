package script

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/foxfire-games/foxfire/game"
)

// A node is a game at one question, or at its end. It never changes, so states share it.
type node struct {
	before *node
	move   game.Move
	depth  int
	// steps is the interpreter's work since the move.
	steps int
	question
	world world
	// events are what the move led to.
	events []event
	result *game.Result
	calls  *call
	// runner made it, and may still be waiting there.
	runner *runner
	// after keeps the node that each move leads to, in a game that is small enough.
	after []atomic.Pointer[node]

	// prints hashes each viewer's history, and entries holds it once a view has wanted it.
	prints  [len(viewers)]uint64
	entries [len(viewers)]atomic.Pointer[entry]
}

func viewerIndex(viewer game.Seat) int { return min(int(viewer), len(viewers)-1) }

// account yields the parts of the latest entry in a viewer's history.
func (n *node) account(t *moveTable, viewer game.Seat, yield func(string)) {
	switch asked := n.before; {
	case asked.seen.has(viewer):
		yield(t.names[n.move])
	case asked.secret:
		yield(t.unseen)
	default:
		yield(t.masked[n.move])
	}
	for i := range n.events {
		if e := &n.events[i]; e.words != "" && e.seen.has(viewer) {
			yield(" shows ")
			yield(e.words)
		}
	}
}

func (n *node) takePrints(t *moveTable) {
	for i, viewer := range viewers {
		hash := uint64(viewer)
		if n.before != nil {
			hash = n.before.prints[i]
			n.account(t, viewer, func(part string) { hash = stir(hash, part) })
		}
		n.prints[i] = game.Hash(hash, uint64(n.depth))
	}
}

// A state is a node, and the runner that it used last.
type state struct {
	rules *rules
	*node
	last *runner
}

func (s *state) Turn() game.Turn { return s.turn }

func (s *state) Legal(seat game.Seat, buf []game.Move) []game.Move {
	switch {
	case !s.turn.Includes(seat):
		return buf
	case seat != s.turn.Next():
		return append(buf, s.others...)
	}
	return append(buf, s.legal...)
}

func (s *state) Weight(m game.Move) int64 {
	if i, ok := slices.BinarySearch(s.legal, m); ok && s.weights != nil {
		return int64(s.weights[i])
	}
	return 1
}

func (s *state) Play(m game.Move) error {
	i, ok := slices.BinarySearch(s.legal, m)
	if ok {
		s.Step(i)
		return nil
	} else if s.turn == game.Over {
		return errors.New("the game is over")
	}
	const shown = 8
	var names []string
	for _, legal := range s.legal[:min(shown, len(s.legal))] {
		names = append(names, s.rules.spec.names[legal])
	}
	if len(s.legal) > shown {
		names = append(names, fmt.Sprintf("or %d more", len(s.legal)-shown))
	}
	return fmt.Errorf("the moves open to %v are %s", s.turn.Next(), strings.Join(names, ", "))
}

func (s *state) Slowness() int { return s.rules.slowness }

func (s *state) Count() int { return len(s.legal) }

// Step panics with a [match.Mistake] if the script fails.
func (s *state) Step(i int) (game.Move, game.Turn, int) {
	move := s.legal[i]
	if s.after == nil {
		s.advance(move)
	} else if slot := &s.after[i]; slot.Load() != nil {
		s.node = slot.Load()
	} else if s.advance(move); s.rules.script.kept.Add(1) <= maxKept {
		slot.Store(s.node)
	}
	return move, s.turn, len(s.legal)
}

// advance runs the script.
func (s *state) advance(move game.Move) {
	r, waiting, err := s.rules.claim(s.node, s.last)
	var next *node
	if err == nil {
		next, err = r.advance(waiting, s.node, move)
	}
	if runtime.KeepAlive(s.rules); err != nil {
		panic(err)
	}
	if s.after != nil {
		next.after = make([]atomic.Pointer[node], len(next.legal))
	}
	s.node, s.last = next, r
}

func (s *state) Result() (result game.Result) {
	if s.result != nil {
		result = *s.result
	}
	result.Scores = s.rules.spec.scores(&s.world)
	return result
}

func (s *state) CopyFrom(other game.State) {
	s.rules, s.node = other.(*state).rules, other.(*state).node
}

func (s *state) Fingerprint(seat game.Seat) uint64 { return s.prints[viewerIndex(seat)] }

func (s *state) AppendCounts(counts []game.Count) []game.Count {
	for n := s.node; n != nil; n = n.before {
		for _, e := range n.events {
			if e.kind == counting {
				counts = append(counts, game.Count{Name: e.text, Seat: game.Seat(e.seat), Value: e.number})
			}
		}
	}
	return counts
}

// Describe lists all that is on the table.
func (s *state) Describe(players [2]string) string {
	sp, names := s.rules.spec, [...]string{0: players[0] + "'s ", 1: players[1] + "'s ", nobody: ""}
	var lines []string
	for at, here := range sp.places {
		heading, pieces := names[here.seat]+here.heading(), s.world.at(at)
		if here.board == nil {
			lines = append(lines, heading+": "+sp.faces.titles(pieces))
		} else if len(pieces) > 0 {
			lines = append(lines, fmt.Sprintf("%s %s: %s%s", heading, here.cells.words[here.cell], names[pieces[0].owner], sp.faces.titles(pieces)))
		}
	}
	for _, t := range sp.tracks {
		for i, owner := range seatsOf(t.each) {
			lines = append(lines, names[owner]+t.heading()+": "+plainText(s.world.tracks[t.first+i]))
		}
	}
	return strings.Join(lines, "\n") + "\n"
}
