package anygame

import (
	"context"
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// maxListSteps bounds one listing to a second or two.
const maxListSteps = 500_000

// A listing finds every world by replaying the rules depth first, trying each
// move that an entry could stand for.
type listing struct {
	*witness
	// branches has the buffers for each depth.
	branches []branch
	path     []game.Move
	found    worldSet

	want, steps, reached int
}

type branch struct {
	state game.State
	legal []game.Move
}

// list finds up to want worlds of the witness's history.
func (l *listing) list(ctx context.Context, want int) error {
	for len(l.branches) <= len(l.history) {
		l.branches = append(l.branches, branch{state: l.rules.Start()})
	}
	l.path = slices.Grow(l.path[:0], len(l.history))[:len(l.history)]
	l.want, l.steps, l.reached = want, 0, 0
	l.found.reset()
	l.extend(l.rules.Start(), 0, 1)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case l.steps > maxListSteps:
		return ErrTooManyWorlds
	case len(l.found.worlds) > 0:
		return nil
	case l.reached < len(l.history):
		return l.cannotFollow(l.reached)
	default:
		return fmt.Errorf("no game looks like this history to %v: it shows a secret, or hides what is public", l.seat)
	}
}

func (w *witness) cannotFollow(entry int) error {
	return fmt.Errorf("history entry %d, %.60q, cannot follow the ones before it", entry+1, w.history[entry])
}

// extend finds the worlds that pass through s, which it may change.
func (l *listing) extend(s game.State, depth int, weight float64) {
	l.reached = max(l.reached, depth)
	if depth == len(l.history) {
		l.found.add(l.rules, s, l.path, weight)
		return
	}
	turn, meaning, b := s.Turn(), l.meanings[depth], &l.branches[depth]
	if turn == game.Over {
		return
	}
	if len(meaning.moves) == 1 && turn.Next() != game.Chance {
		// A player's weight for a public move can differ between worlds, and may
		// only be asked of a legal move.
		m := meaning.moves[0]
		b.state.CopyFrom(s)
		if b.state.Play(m) == nil {
			l.follow(b.state, depth, m, weight*float64(Weight(s, m)))
		}
	} else {
		b.legal = s.Legal(turn.Next(), b.legal[:0])
		share := weight
		if turn.Next() == game.Chance {
			share /= float64(totalWeight(s, b.legal))
		}
		for i, m := range b.legal {
			if meaning.has[m] {
				b.state.CopyFrom(s)
				playListed(b.state, b.legal, i)
				l.follow(b.state, depth, m, share*float64(Weight(s, m)))
			}
		}
	}
	if _, ok := s.(game.Referee); ok {
		if b.state.CopyFrom(s); rule(b.state, l.history[depth]) {
			l.follow(b.state, depth, Ruling, weight)
		}
	}
}

// follow goes on from the move that led to s, if the seat would see it as the
// history has it.
func (l *listing) follow(s game.State, depth int, m game.Move, weight float64) {
	if len(l.found.worlds) >= l.want || l.steps > maxListSteps {
		return
	}
	l.steps++
	l.path[depth] = m
	if l.agrees(s, depth+1) {
		l.extend(s, depth+1, weight)
	} else if depth+1 == len(l.history) && len(l.found.worlds) == 0 && l.reached <= depth {
		if seen := s.View(l.seat).History(); len(seen) > depth && couldBe(seen[depth], l.history[depth]) {
			l.reached = depth + 1
		}
	}
}

// reweigh gives the worlds their weights under a likelihood. They are in the
// order of their moves, so it replays only where one parts from the last.
func (l *listing) reweigh(likelihood Likelihood) {
	reach := make([]float64, len(l.history)+1)
	reach[0] = 1
	l.branches[0].state.CopyFrom(l.rules.Start())
	var last []game.Move
	for i := range l.found.worlds {
		world := &l.found.worlds[i]
		for depth := sharedPrefix(last, world.Moves); depth < len(world.Moves); depth++ {
			b, next, m := &l.branches[depth], l.branches[depth+1].state, world.Moves[depth]
			next.CopyFrom(b.state)
			if reach[depth+1] = reach[depth]; m == Ruling {
				rule(next, l.history[depth])
				continue
			}
			mover := b.state.Turn().Next()
			if mover == l.seat {
				mustPlay(next, m)
				continue
			}
			b.legal = b.state.Legal(mover, b.legal[:0])
			at := slices.Index(b.legal, m)
			if mover == game.Chance {
				reach[depth+1] *= float64(Weight(b.state, m)) / float64(totalWeight(b.state, b.legal))
			} else {
				reach[depth+1] *= max(likelihood(b.state, b.legal, at), leastLikelihood)
			}
			playListed(next, b.legal, at)
		}
		world.Weight, last = reach[len(world.Moves)], world.Moves
	}
}

func sharedPrefix[T comparable](a, b []T) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

func rule(s game.State, text string) bool {
	ruled, err := s.(game.Referee).Rule(text)
	return ruled && err == nil
}
