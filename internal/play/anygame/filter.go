package anygame

import (
	"context"
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// A method is a way to run a filter.
type method struct {
	// width is the most particles.
	width int
	// wary gives up three guesses: that old secrets have stopped mattering, that an
	// entry will gain no words, and that worlds with one position are alike.
	wary bool
	// patience is the most work that repairs may take since the last anchor.
	patience int
	// luck seeds the filter, so that a second try differs from the first.
	luck uint64
}

// A filter samples worlds by sequential Monte Carlo: it takes a population of
// particles through the history, one entry at a time. docs/imagining.md has a
// worked case.
//
// Each step depends on the entries so far and on nothing else, its random numbers
// included. So going on from the last call gives what starting again would.
type filter struct {
	*witness
	method

	// followed is the entries that have been taken, with any that failed.
	followed []string
	anchors  []anchor
	belief

	rng *game.Rand
	// depth is how many moves a world must fit. If final, it must fit them exactly,
	// with nothing left to be filled in.
	depth int
	final bool
	// passed is the fingerprint of a history that fits.
	passed uint64

	// The rest are buffers.
	spare, answer  population
	trial, current particle
	choices        [2]choice
	weighed        game.State
	offspring      offspring
	sites          []int
	positions      map[uint64]int
	worlds         []World
}

// A belief is what a filter has made of the entries since its last anchor.
type belief struct {
	particles population
	seed      uint64
	// fresh is the diversity when the lineages began, or 0 while every world since
	// the anchor is still a particle.
	fresh float64
	// merged means that some particle stands for several worlds with one position.
	merged bool
	// thinning is how many proposals go to each particle of a rejuvenation.
	thinning int
	// probes is how many random games must agree before secrets are forgotten.
	probes     int
	repairWork int
	failure    error
}

// An anchor is a single world that all the particles go on from.
type anchor struct {
	state game.State
	moves []game.Move
	seed  uint64
}

func newFilter(w *witness, m method) *filter {
	return &filter{
		witness: w, method: m, anchors: []anchor{{state: w.rules.Start(), seed: m.luck}},
		trial: particle{state: w.rules.Start()}, current: particle{state: w.rules.Start()}, weighed: w.rules.Start(),
		positions: map[uint64]int{},
	}
}

func (f *filter) anchor() *anchor { return &f.anchors[len(f.anchors)-1] }

// base is the number of moves before the particles' own.
func (f *filter) base() int { return len(f.anchor().moves) }

// sample returns worlds that fit the witness's history, and whether they are all.
func (f *filter) sample(ctx context.Context) ([]World, bool, error) {
	if shared := sharedPrefix(f.followed, f.history); shared < len(f.followed) || shared == 0 {
		// An anchor is dropped only on seeing the entry after it.
		for len(f.anchors) > 1 && f.base() >= shared {
			f.anchors = f.anchors[:len(f.anchors)-1]
		}
		f.restart()
	}
	for f.failure == nil && len(f.followed) < len(f.history) && ctx.Err() == nil {
		f.step(ctx)
	}
	var worlds []World
	exact, err := false, f.failure
	if err == nil && ctx.Err() == nil {
		worlds, exact, err = f.conclude(ctx)
	}
	if ctx.Err() != nil {
		// A repair may have been cut short.
		f.followed = f.followed[:0]
		return nil, false, ctx.Err()
	}
	return worlds, exact, err
}

// restart leaves the last anchor as the only particle.
func (f *filter) restart() {
	f.followed = append(f.followed[:0], f.history[:f.base()]...)
	f.belief = belief{particles: f.particles[:0], seed: f.anchor().seed, thinning: 2 * leastThinning, probes: leastProbes}
	f.particles.add(f.rules, &particle{state: f.anchor().state, weight: 1})
}

// aim sets what worlds are held against, and the random numbers for finding them.
func (f *filter) aim(depth int, final bool, stream uint64) {
	f.depth, f.final, f.passed, f.rng = depth, final, 0, game.NewRand(f.seed, stream)
}

// The random streams of one step.
const (
	renewing = iota
	extending
	concluding
)

// step takes the next entry.
func (f *filter) step(ctx context.Context) {
	depth := len(f.followed)
	if f.meanings[depth].hidden() && (len(f.particles) > 1 || f.merged) && !f.wary {
		f.aim(depth, false, renewing)
		f.renew()
	}
	f.followed, f.seed = append(f.followed, f.history[depth]), hashEntry(f.seed, f.history[depth])
	f.aim(depth+1, false, extending)
	pruned := f.extend()
	f.failure = f.sustain(ctx, depth)
	if pruned && f.fresh == 0 {
		f.beginLineages()
	}
}

// conclude holds a copy of the particles against the whole history.
func (f *filter) conclude(ctx context.Context) ([]World, bool, error) {
	kept := f.belief
	defer func() { f.answer, f.belief = f.particles, kept }()
	f.aim(len(f.history), true, concluding)
	f.particles = f.answer[:0]
	for i := range kept.particles {
		f.particles.add(f.rules, &kept.particles[i])
	}
	f.sift()
	if err := f.sustain(ctx, len(f.history)); err != nil {
		return nil, false, err
	}
	f.worlds = slices.Grow(f.worlds[:0], len(f.particles))[:len(f.particles)]
	for i, p := range f.particles {
		f.worlds[i] = World{State: p.state, Moves: append(append(f.worlds[i].Moves[:0], f.anchor().moves...), p.moves...), Weight: p.weight}
	}
	return f.worlds, f.complete(), nil
}

// complete reports whether no world has been left out.
func (f *filter) complete() bool { return f.fresh == 0 && len(f.anchors) == 1 && !f.merged }

// sustain restores a population that an entry has thinned or wiped out. The spare
// one is what it was before.
func (f *filter) sustain(ctx context.Context, entry int) error {
	// Rejuvenation is dear, so it waits until only a quarter of the diversity is left.
	const decay = 4
	if f.fresh > 0 && len(f.particles) > 0 {
		if f.particles.normalize(); f.particles.diversity(f.width)*decay >= f.fresh {
			return nil
		}
		f.sift()
	}
	switch {
	case len(f.particles) > 0:
	case f.complete() && f.wary:
		return f.cannotFollow(entry)
	case f.fresh == 0 || !f.repair(ctx):
		entry = min(entry, len(f.history)-1)
		return fmt.Errorf("found no game that fits history entry %d, %.60q. If the history is right, %w", entry+1, f.history[entry], ErrTooManyWorlds)
	default:
		// Repairs favour some worlds over others, so the first draws are let go.
		f.rejuvenate()
	}
	if f.particles.normalize(); f.fresh > 0 {
		f.rejuvenate()
	}
	return nil
}

// sift drops the particles that do not fit. If that is all, they become the spares.
func (f *filter) sift() {
	all, kept := f.particles, 0
	for i := range all {
		if f.fits(all[i].state) {
			all[kept], all[i] = all[i], all[kept]
			kept++
		}
	}
	if f.particles = all[:kept]; kept == 0 {
		f.particles, f.spare = f.spare[:0], all
	}
}

func (f *filter) beginLineages() {
	for i := range f.particles {
		f.particles[i].lineage = i
	}
	f.fresh = f.particles.diversity(f.width)
}

// fits reports whether a state of the filter's depth could lead to the history.
func (f *filter) fits(s game.State) bool {
	key, ok := f.fingerprint(s, f.depth)
	if ok && key == f.passed {
		return true
	}
	seen := s.View(f.seat).History()
	if len(seen) != f.depth {
		return false
	}
	// The newest entries are the likeliest to differ.
	for i := f.depth - 1; i >= 0; i-- {
		if seen[i] != f.history[i] && !f.mayBecome(seen[i], f.history[i]) {
			return false
		}
	}
	f.passed = key
	return true
}

// mayBecome reports whether later moves could turn what a seat has seen into an entry.
func (f *filter) mayBecome(seen, entry string) bool {
	return !f.final && remembers(entry, seen) && (fillsIn(entry, seen) || f.wary || f.amends(seen))
}
