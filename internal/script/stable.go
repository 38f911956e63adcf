package script

import (
	"runtime"
	"sync"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A stable holds the runners that all the states of one variant share.
type stable struct {
	script *Script
	spec   *spec

	mu      sync.Mutex
	runners []*runner
	next    int
}

// claim returns a runner for going on from a node, and where it was waiting. The best is the
// one that waits right there, and then the one that the state had last.
func (st *stable) claim(n *node, last *runner) (_ *runner, waiting *node, _ error) {
	if n.runner.waiting.CompareAndSwap(n, busy) {
		return n.runner, n, nil
	}
	if waiting, ok := last.take(); ok {
		return last, waiting, nil
	}
	// Learning keeps this many games going on each core.
	const perCore = 24
	st.mu.Lock()
	defer st.mu.Unlock()
	for tries := len(st.runners); tries > 0; tries-- {
		st.next = (st.next + 1) % len(st.runners)
		r := st.runners[st.next]
		if r.waiting.Load() != nil && len(st.runners) < perCore*runtime.GOMAXPROCS(0) {
			continue
		}
		if waiting, ok := r.take(); ok {
			return r, waiting, nil
		}
	}
	r, err := st.script.newRunner(st.spec)
	if err != nil {
		return nil, nil, err
	}
	r.waiting.Store(busy)
	st.runners = append(st.runners, r)
	return r, nil, nil
}

// take claims a runner, wherever it waits, unless it is busy.
func (r *runner) take() (waiting *node, ok bool) {
	if r == nil {
		return nil, false
	}
	waiting = r.waiting.Load()
	return waiting, waiting != busy && r.waiting.CompareAndSwap(waiting, busy)
}

// close ends the coroutines, which would otherwise never be collected.
func (st *stable) close() {
	for _, r := range st.runners {
		if r.stop != nil {
			r.stop()
		}
	}
}

// rules are a script under one choice of options. Nothing that a runner holds leads back
// here, so the stable can be closed once no state or variant does.
type rules struct {
	*stable
	root *node
	// table is the part of a tabletop that is the same in every view.
	table    *layout
	slowness int
	// trouble is the first mistake in a few random games.
	trouble error
}

func (s *Script) newRules(settings map[string]any) (*rules, error) {
	sp := &spec{
		settings: settings, longest: usualLongest, start: world{starts: []uint16{0}},
		info: game.Info{Name: s.name, Title: s.title(), Glossary: game.Glossary{Options: map[string]game.Wording{}}},
	}
	r, err := s.newRunner(sp)
	if err != nil {
		return nil, err
	}
	if _, ok := r.globals["play"].(*remembered); !ok {
		return nil, &match.Mistake{File: s.file, Cause: `there is no "def play():", which holds the rules`}
	}
	_, sp.hasParts = r.globals["parts"].(*remembered)
	if err := sp.seal(s.reasons); err != nil {
		return nil, s.mistake(err)
	}
	made := &rules{stable: &stable{script: s, spec: sp, runners: []*runner{r}}, table: sp.layout()}
	runtime.AddCleanup(made, (*stable).close, made.stable)
	if made.root, err = r.advance(nil, nil, 0); err != nil {
		return nil, err
	}
	made.measure()
	return made, nil
}

func (r *rules) contract() game.Rules {
	return game.Rules{
		Moves: r.spec.names, Reasons: r.spec.reasons, MaxLength: r.spec.longest,
		Start: func() game.State { return &state{rules: r, node: r.root} },
	}
}
