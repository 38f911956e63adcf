package anygame

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

// spareRepairWork is how long a repair looks for more worlds once it has one, for
// each particle of the filter's width.
const spareRepairWork = 400

// A flaw says how far a world is from fitting.
type flaw struct {
	size int
	// entry is the first that the world gets wrong, and seen what it has there instead.
	entry int
	seen  string
}

// repair finds worlds after an entry that no particle fitted, by local search from
// the spare population. It reports whether it found any.
func (f *filter) repair(ctx context.Context) bool {
	f.findSites()
	f.spare.normalize()
	limit := f.patience
	for attempt := 0; f.repairWork < limit && len(f.particles) < f.width/chainLength && ctx.Err() == nil; attempt++ {
		f.current.copyFrom(f.spare.at(f.rng.Float64()))
		if f.base()+len(f.current.moves) < f.depth {
			f.current.moves = append(f.current.moves, Ruling)
		}
		// Nobody knows how rugged a game is, so the searches differ, and grow longer.
		if f.anneal(500*(1+attempt), [...]float64{0.02, 0.2, 0.6}[attempt%3], limit) {
			f.particles.add(f.rules, &f.current).weight = 1
			limit = min(limit, f.repairWork+spareRepairWork*f.width)
		}
	}
	f.particles.normalize()
	return len(f.particles) > 0
}

// anneal changes the current world's secrets until it fits. It takes a change that
// makes the flaw larger by n with probability temperature^n, and cools as it goes.
func (f *filter) anneal(steps int, heat float64, limit int) bool {
	now := f.inspect(&f.current, math.MaxInt)
	for left := steps; now.size > 0 && left > 0 && len(f.sites) > 0 && f.repairWork < limit; left-- {
		f.trial.moves = append(f.trial.moves[:0], f.current.moves...)
		for more := true; more; more = f.rng.IntN(3) == 0 {
			if f.rng.IntN(2) == 0 || !f.takeHint(f.trial.moves, now) {
				f.mutate(f.trial.moves)
			}
		}
		tolerated, temperature := now.size, heat*float64(left)/float64(steps)
		for f.rng.Float64() < temperature {
			tolerated++
		}
		if next := f.inspect(&f.trial, tolerated); next.size <= tolerated {
			f.current, f.trial, now = f.trial, f.current, next
		}
	}
	return now.size == 0
}

// takeHint makes a secret of words that the flawed entry has and the world lacks: a
// rival that plays the ace must have got it somewhere. It reports whether it could.
func (f *filter) takeHint(moves []game.Move, at flaw) bool {
	site, meaning := f.randomSite()
	entry, old := f.history[at.entry], meaning.secrets[moves[site]]
	wanted, ok := f.secretIn(meaning, entry, at.seen)
	if !ok {
		return false
	}
	unwanted, ok := f.secretIn(meaning, at.seen, entry)
	switch way := f.rng.IntN(3); {
	case way == 0 && ok:
		f.relabel(moves, unwanted, wanted)
	case way == 1:
		moves[site] = meaning.bySecret[wanted]
	default:
		f.relabel(moves, old, wanted)
	}
	return true
}

// secretIn picks one of the meaning's secrets that one account has and another
// lacks, or failing that, has in another place.
func (f *filter) secretIn(m *meaning, account, other string) (secret string, ok bool) {
	words, others := strings.Fields(account), strings.Fields(other)
	length := strings.Count(m.secrets[m.moves[0]], " ") + 1
	var lacking, misplaced []string
	for i := 0; i+length <= len(words); i++ {
		phrase := strings.Join(words[i:i+length], " ")
		switch _, known := m.bySecret[phrase]; {
		case !known:
		case !remembers(other, phrase):
			lacking = append(lacking, phrase)
		case i >= len(others) || others[i] != words[i]:
			misplaced = append(misplaced, phrase)
		}
	}
	if len(lacking) == 0 {
		lacking = misplaced
	}
	if len(lacking) == 0 {
		return "", false
	}
	return lacking[f.rng.IntN(len(lacking))], true
}

// inspect replays p as far as it can, choosing again wherever a move is no longer
// allowed. Once the flaw is known to be more than tolerated, it looks no further.
func (f *filter) inspect(p *particle, tolerated int) flaw {
	p.state.CopyFrom(f.anchor().state)
	depth := f.base()
	for i := range p.moves {
		if !f.play(p.state, depth, p.moves[i]) && !f.improvise(p.state, depth, &p.moves[i]) {
			break
		}
		depth++
	}
	f.repairWork += len(f.sites) + depth - f.base() + 1
	found := flaw{entry: min(depth, f.depth-1)}
	// An entry that is not reached counts as all wrong, or stopping short would pay.
	for _, m := range f.meanings[depth:f.depth] {
		found.size += 1 + m.words
	}
	if found.size > tolerated {
		return found
	}
	f.repairWork += viewWork + depth
	seen := p.state.View(f.seat).History()
	if len(seen) != depth {
		return flaw{size: found.size + 1, entry: found.entry}
	}
	for i, entry := range slices.Backward(f.history[:depth]) {
		if seen[i] != entry && !f.mayBecome(seen[i], entry) {
			found = flaw{size: found.size + 1 + missingWords(entry, seen[i]), entry: i, seen: seen[i]}
		}
	}
	return found
}

// improvise plays any move that the entry at depth could stand for, if there is one.
func (f *filter) improvise(s game.State, depth int, played *game.Move) bool {
	c := &f.choices[0]
	c.open(s)
	fitting := slices.DeleteFunc(c.legal, func(m game.Move) bool { return !f.meanings[depth].has[m] })
	if len(fitting) == 0 {
		return false
	}
	*played = fitting[f.rng.IntN(len(fitting))]
	mustPlay(s, *played)
	return true
}
