package anygame

import (
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

const (
	// chainLength is how many particles each chain yields.
	chainLength                 = 8
	leastThinning, mostThinning = 1, 6
)

// rejuvenate replaces particles that have come to share a few ancestors. It runs
// Metropolis chains from some of them, changing their secrets, and keeps the worlds
// along the way (Dau and Chopin's waste-free SMC, 2022). All must fit, and be normalized.
func (f *filter) rejuvenate() {
	f.findSites()
	starts := f.particles
	f.particles, f.spare = f.spare[:0], starts
	chains, offset, accepted := f.width/chainLength, float64(f.rng.Float64()), 0
	for chain := range chains {
		f.current.copyFrom(starts.at((float64(chain) + offset) / float64(chains)))
		reach, moved := f.reachOf(f.current.moves), true
		for range chainLength {
			for range f.thinning {
				if f.metropolis(&reach) {
					moved = true
					accepted++
				}
			}
			if moved {
				f.particles.add(f.rules, &f.current).weight = 0
			}
			f.particles[len(f.particles)-1].weight++
			moved = false
		}
	}
	// Next time, aim at an accepted change for every other particle.
	f.thinning = min(max((f.thinning*f.width/2+accepted)/(accepted+1), leastThinning), mostThinning)
	f.particles.normalize()
	f.beginLineages()
}

// findSites lists the particles' moves that the seat has not seen.
func (f *filter) findSites() {
	f.sites = f.sites[:0]
	for i, m := range f.meanings[f.base():f.depth] {
		if m.hidden() {
			f.sites = append(f.sites, i)
		}
	}
}

// metropolis proposes a change to the current world, and reports whether it took it.
func (f *filter) metropolis(current *reach) bool {
	if len(f.sites) == 0 {
		return false
	}
	f.trial.moves = append(f.trial.moves[:0], f.current.moves...)
	f.mutate(f.trial.moves)
	if slices.Equal(f.trial.moves, f.current.moves) || !f.replay(&f.trial) || !f.fits(f.trial.state) {
		return false
	}
	proposed := f.reachOf(f.trial.moves)
	if f.rng.Float64() >= proposed.over(*current) {
		return false
	}
	f.current, f.trial, *current = f.trial, f.current, proposed
	return true
}

// mutate changes some secrets. Each change is as likely as the one that undoes it.
func (f *filter) mutate(moves []game.Move) {
	site, meaning := f.randomSite()
	other := meaning.moves[f.rng.IntN(len(meaning.moves))]
	switch f.rng.IntN(3) {
	case 0:
		moves[site] = other
	case 1:
		f.relabel(moves, meaning.secrets[moves[site]], meaning.secrets[other])
	default:
		partner, partners := f.randomSite()
		here, fitsHere := meaning.bySecret[partners.secrets[moves[partner]]]
		there, fitsThere := partners.bySecret[meaning.secrets[moves[site]]]
		if fitsHere && fitsThere {
			moves[site], moves[partner] = here, there
		}
	}
}

func (f *filter) randomSite() (int, *meaning) {
	site := f.sites[f.rng.IntN(len(f.sites))]
	return site, f.meanings[f.base()+site]
}

// relabel exchanges two secrets everywhere, so that a card changes both where it
// was dealt and where it was discarded.
func (f *filter) relabel(moves []game.Move, a, b string) {
	for _, site := range f.sites {
		meaning := f.meanings[f.base()+site]
		first, hasFirst := meaning.bySecret[a]
		second, hasSecond := meaning.bySecret[b]
		switch {
		case !hasFirst || !hasSecond:
		case moves[site] == first:
			moves[site] = second
		case moves[site] == second:
			moves[site] = first
		}
	}
}

// replay gives p the state that its moves lead to, if they are all allowed.
func (f *filter) replay(p *particle) bool {
	p.state.CopyFrom(f.anchor().state)
	for i, m := range p.moves {
		if !f.play(p.state, f.base()+i, m) {
			return false
		}
	}
	return true
}

// reachOf weighs moves that are allowed.
func (f *filter) reachOf(moves []game.Move) reach {
	s, c, r := f.weighed, &f.choices[0], certain
	s.CopyFrom(f.anchor().state)
	for i, m := range moves {
		if m == Ruling {
			f.play(s, f.base()+i, m)
			continue
		}
		c.open(s)
		at := slices.Index(c.legal, m)
		r = r.times(f.weigh(c, at))
		playListed(s, c.legal, at)
	}
	return r
}
