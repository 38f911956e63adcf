package script

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"sync/atomic"

	"go.starlark.net/starlark"

	"github.com/foxfire-games/foxfire/game"
)

// A runner is one interpreter with the script loaded. Its play() runs as a coroutine, which
// waits inside each question for the answer.
//
// An interpreter cannot be copied. So to go on from any node but the one where it waits, a
// runner starts play() again and gives it the moves that led there.
type runner struct {
	*spec
	script   *Script
	thread   *starlark.Thread
	governor *governor
	globals  starlark.StringDict

	// waiting is the node whose question it waits in, or nil, or busy while a state is using it.
	waiting atomic.Pointer[node]
	resume  func() (struct{}, bool)
	yield   func(struct{}) bool
	stop    func()

	// The order that the coroutine is given: make this move from this node, starting again if
	// need be. It answers with the node reached, or a failure.
	from    *node
	move    game.Move
	restart bool
	reached *node
	failure error

	// playing is false at the top of the script, and while it is testing offers.
	playing, testing bool
	world            draft
	// depth counts the moves so far. The first are answers that were recorded.
	depth   int
	answers []game.Move
	events  []event
	result  *game.Result
	memory

	offers, digits []game.Move
}

var busy = &node{}

// errAbandoned unwinds a game that is wanted no more.
var errAbandoned = &starlark.EvalError{Msg: "abandoned"}

// newRunner runs the top of a script, which fills in the spec unless that is sealed.
func (s *Script) newRunner(sp *spec) (*runner, error) {
	r := &runner{spec: sp, script: s, world: draft{world: sp.start}}
	r.thread = &starlark.Thread{Print: func(_ *starlark.Thread, text string) {
		if r.playing && !r.replaying() || !sp.sealed {
			s.print(text)
		}
	}}
	r.governor = newGovernor(r.thread)
	r.governor.start()
	defer r.governor.stop()
	globals, err := s.program.Init(r.thread, r.predeclared())
	if err != nil {
		return nil, s.mistake(err)
	}
	globals.Freeze()
	r.globals = globals
	return r, nil
}

// advance returns the node after a move, or the first if from is nil. The runner must have
// been claimed while waiting at the node given.
func (r *runner) advance(waiting, from *node, m game.Move) (*node, error) {
	if r.resume == nil {
		r.resume, r.stop = iter.Pull(r.serve)
	}
	r.from, r.move, r.restart, r.reached, r.failure = from, m, waiting != from || from == nil, nil, nil
	r.governor.start()
	r.resume()
	r.governor.stop()
	reached, failure := r.reached, r.failure
	if r.from, r.reached = nil, nil; failure == nil && reached.turn != game.Over {
		r.waiting.Store(reached)
		return reached, nil
	}
	r.waiting.Store(nil)
	if failure == nil {
		return reached, nil
	}
	mistake := r.script.mistake(failure)
	for _, made := range pathTo(nil, from, m) {
		mistake.Moves = append(mistake.Moves, r.names[made])
	}
	r.script.failure.Store(mistake)
	return nil, mistake
}

// serve is the coroutine.
func (r *runner) serve(yield func(struct{}) bool) {
	stopped := false
	r.yield = func(struct{}) bool {
		stopped = !yield(struct{}{})
		return !stopped
	}
	for r.playing = true; !stopped; {
		r.begin()
		_, err := starlark.Call(r.thread, r.globals["play"], nil, nil)
		if err == nil {
			err = r.endByScore()
		}
		switch {
		case errors.Is(err, errAbandoned):
			continue
		case err == nil || errors.Is(err, errEnded):
			r.reached = r.newNode(question{})
		default:
			r.failure = err
		}
		r.yield(struct{}{})
	}
}

func (r *runner) begin() {
	r.world, r.depth, r.events, r.result, r.offers = draft{world: r.start}, 0, r.events[:0], nil, r.offers[:0]
	r.answers = pathTo(r.answers[:0], r.from, r.move)
	r.recall(r.from)
}

// pathTo appends the moves that lead to a node, and one more.
func pathTo(moves []game.Move, n *node, last game.Move) []game.Move {
	if n == nil {
		return moves
	}
	for moves = append(moves, last); n.before != nil; n = n.before {
		moves = append(moves, n.move)
	}
	slices.Reverse(moves)
	return moves
}

// replaying reports whether the script is doing again what a node already holds.
func (r *runner) replaying() bool { return r.depth < len(r.answers) }

// recorded returns the next move, if it was made before.
func (r *runner) recorded() (game.Move, bool) {
	if !r.replaying() {
		return 0, false
	}
	r.depth++
	r.governor.refill()
	return r.answers[r.depth-1], true
}

// pose waits for the answer to a question.
func (r *runner) pose(q question) (game.Move, error) {
	if r.depth == r.longest {
		return 0, fmt.Errorf("the game has gone on for %d moves, chance's included; if it can last longer and still end, raise Game(longest=...)", r.longest)
	}
	if r.reached = r.newNode(q); !r.yield(struct{}{}) || r.restart {
		return 0, errAbandoned
	}
	r.depth++
	return r.move, nil
}

func (r *runner) newNode(q question) *node {
	n := &node{before: r.from, move: r.move, depth: r.depth, question: q, world: r.world.keep(), calls: r.calls, result: r.result, runner: r}
	n.steps = r.governor.spent()
	n.events, r.events = slices.Clone(r.events), r.events[:0]
	n.takePrints(&r.moveTable)
	return n
}
