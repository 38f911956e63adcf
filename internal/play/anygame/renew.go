package anygame

import (
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

const (
	leastProbes, mostProbes = 32, 1024
	// glance is how many moves the particles beyond the probes are followed for.
	glance = 3
)

// renew makes one particle the new anchor if all of them have the same future, as
// after a reshuffle. Their secrets then no longer matter, and would only multiply
// the worlds of each later round.
//
// The rules cannot say so, but random games can: it plays the same moves from two
// particles, and looks for any difference.
func (f *filter) renew() {
	chosen := f.particles.at(f.rng.Float64())
	// A stride that is prime and above any width visits every particle.
	const stride = 7919
	for probe := range max(f.probes, len(f.particles)) {
		other, horizon := &f.particles[probe*stride%len(f.particles)], f.rules.MaxLength
		if probe >= f.probes {
			horizon = glance
		}
		if other != chosen && !f.sameFuture(chosen.state, other.state, horizon) && f.fits(other.state) {
			// A secret that took long to show itself could be missed next time.
			f.probes = min(max(f.probes, 8*min(probe, f.probes)), mostProbes)
			return
		}
	}
	if !f.fits(chosen.state) {
		return
	}
	next := anchor{state: f.rules.Start(), moves: slices.Concat(f.anchor().moves, chosen.moves), seed: f.seed}
	next.state.CopyFrom(chosen.state)
	f.anchors = append(f.anchors, next)
	f.restart()
}

// sameFuture plays one random game on from two states, and reports whether both
// offer the same moves at the same odds, show the same things, and end alike.
func (f *filter) sameFuture(first, second game.State, horizon int) bool {
	a, b := f.trial.state, f.current.state
	a.CopyFrom(first)
	b.CopyFrom(second)
	for range horizon {
		if a.Turn() != b.Turn() {
			return false
		}
		if a.Turn() == game.Over {
			return a.Result() == b.Result() && slices.Equal(f.news(a), f.news(b))
		}
		legal := f.sortedLegal(0, a)
		if !slices.Equal(legal, f.sortedLegal(1, b)) || slices.ContainsFunc(legal, func(m game.Move) bool { return Weight(a, m) != Weight(b, m) }) {
			return false
		}
		m := legal[f.rng.IntN(len(legal))]
		mustPlay(a, m)
		mustPlay(b, m)
	}
	return a.Result() == b.Result()
}

// sortedLegal undoes any order that a secret gives the moves.
func (f *filter) sortedLegal(buffer int, s game.State) []game.Move {
	c := &f.choices[buffer]
	c.legal = s.Legal(s.Turn().Next(), c.legal[:0])
	slices.Sort(c.legal)
	return c.legal
}

// news is what the seat has seen since the filter's depth.
func (f *filter) news(s game.State) []string { return s.View(f.seat).History()[f.depth:] }
