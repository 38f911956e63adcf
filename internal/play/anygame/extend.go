package anygame

import (
	"cmp"
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// spotChecks is how many children must all fit before the rest are taken on trust.
// Most moves show nothing, and views are dear. A later look drops any that slip by.
const spotChecks = 12

// A child is a particle with one more move, not yet played.
type child struct {
	parent           int32
	move             game.Move
	weight, priority float64
}

// offspring is a max-heap of children by priority.
type offspring []child

func (o offspring) sink(i int) {
	for {
		top := 2*i + 1
		if top+1 < len(o) && o[top+1].priority > o[top].priority {
			top++
		}
		if top >= len(o) || o[top].priority <= o[i].priority {
			return
		}
		o[i], o[top], i = o[top], o[i], top
	}
}

func (o *offspring) pop() child {
	top, last := (*o)[0], len(*o)-1
	(*o)[0] = (*o)[last]
	*o = (*o)[:last]
	o.sink(0)
	return top
}

// extend replaces the particles by their children that fit the newest entry, and
// reports whether there were too many to keep. It chooses by priority sampling
// (Duffield, Lund and Thorup, 2007), which never takes a child twice, and needs to
// play only those that it takes.
func (f *filter) extend() (pruned bool) {
	f.breed()
	parents := f.particles
	f.particles, f.spare = f.spare[:0], parents
	clear(f.positions)
	for tried := 0; len(f.offspring) > 0 && !pruned; tried++ {
		c := f.offspring.pop()
		p := f.particles.add(f.rules, &parents[c.parent])
		p.moves, p.weight, p.rank = append(p.moves, c.move), c.weight, int64(c.move)<<32|int64(c.parent)
		trusted := tried >= spotChecks && tried == len(f.particles)-1
		if !f.play(p.state, f.depth-1, c.move) || !trusted && !f.fits(p.state) || f.merge(p) {
			f.particles = f.particles[:len(f.particles)-1]
		} else if pruned = len(f.particles) > f.width; pruned {
			f.particles = f.particles[:f.width]
			for i := range f.particles {
				f.particles[i].weight = max(f.particles[i].weight, c.priority)
			}
		}
	}
	// Neighbours share their latest moves, so evenly spread luck spreads those evenly.
	slices.SortFunc(f.particles, func(a, b particle) int { return cmp.Compare(a.rank, b.rank) })
	f.particles.normalize()
	return pruned
}

// merge gives the newest particle's weight to an earlier one with the same position, and
// reports whether there is one. A rival who holds an owl and a moth holds them whichever it
// drew first, so a small deck then needs no sampling at all.
func (f *filter) merge(p *particle) bool {
	state, ok := p.state.(positioned)
	if !ok || f.wary {
		return false
	}
	// A position does not say what has been shown, and a child may have been taken on trust.
	seen, _ := f.fingerprint(p.state, f.depth)
	key := game.Hash(state.Position(), seen)
	earlier, found := f.positions[key]
	if found {
		f.particles[earlier].weight += p.weight
		f.merged = true
	} else {
		f.positions[key] = len(f.particles) - 1
	}
	return found
}

// breed lists every move of every particle that the newest entry could stand for.
func (f *filter) breed() {
	// These are 2^64 over the plastic number and its square, whose multiples cover
	// a grid more evenly than random numbers would.
	const perParent, perMove = 0xc13fa9a902a6328f, 0x91e10da5c79e7b1c
	meaning, c, shift := f.meanings[f.depth-1], &f.choices[0], f.rng.Uint64()
	f.offspring = f.offspring[:0]
	add := func(parent int, m game.Move, weight float64) {
		luck := float64((shift+uint64(parent)*perParent+uint64(m)*perMove)>>11+1) / (1 << 53)
		f.offspring = append(f.offspring, child{int32(parent), m, weight, weight / luck})
	}
	for parent, p := range f.particles {
		c.open(p.state)
		for i, m := range c.legal {
			if meaning.has[m] {
				add(parent, m, float64(p.weight*f.weigh(c, i)))
			}
		}
		if _, ok := p.state.(game.Referee); ok {
			if f.trial.state.CopyFrom(p.state); f.play(f.trial.state, f.depth-1, Ruling) {
				add(parent, Ruling, p.weight)
			}
		}
	}
	for i := len(f.offspring)/2 - 1; i >= 0; i-- {
		f.offspring.sink(i)
	}
}
