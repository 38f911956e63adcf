package script

import (
	"slices"

	"go.starlark.net/starlark"
)

// A search replays a game thousands of times, so a replay skips the calls that it has made
// before. That is safe for a function at the top of a script, if its arguments and result
// cannot change: the script's globals are frozen, so all it can have changed is the world.

// A call is one that finished, and took at least one move.
type call struct {
	// number counts the calls that began before it, and next those that began before its end.
	number, next int
	depth        int
	world        world
	result       starlark.Value
	// before is the latest finished call that was not within this one.
	before *call
}

// A memory is what a runner knows of the calls in its present game.
type memory struct {
	begun int
	calls *call
	// ahead holds the calls that a replay will come to, the first one last.
	ahead []*call
}

// recall begins a game that will pass through a node.
func (m *memory) recall(n *node) {
	*m = memory{ahead: m.ahead[:0]}
	if n != nil {
		for c := n.calls; c != nil; c = c.before {
			m.ahead = append(m.ahead, c)
		}
	}
}

// remembered is a function at the top of a script.
type remembered struct {
	starlark.Callable
	runner *runner
}

func (f *remembered) CallInternal(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	r := f.runner
	number, depth := r.begun, r.depth
	if last := len(r.ahead) - 1; last >= 0 && r.ahead[last].number == number {
		c := r.ahead[last]
		r.memory, r.depth, r.world = memory{c.next, c, r.ahead[:last]}, c.depth, draft{world: c.world}
		r.governor.refill()
		return c.result, nil
	}
	r.begun++
	result, err := starlark.Call(thread, f.Callable, args, kwargs)
	if err != nil || r.depth == depth || !isPlain(result) || canChange(args) || slices.ContainsFunc(kwargs, canChange) {
		return result, err
	}
	before := r.calls
	for before != nil && before.number > number {
		before = before.before
	}
	r.calls = &call{number: number, next: r.begun, depth: r.depth, world: r.world.keep(), result: result, before: before}
	return result, nil
}

func canChange(args starlark.Tuple) bool {
	return slices.ContainsFunc(args, func(v starlark.Value) bool { return zoneOf(v) == nil && !isPlain(v) })
}
