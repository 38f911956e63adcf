package anygame

import (
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// A listing finds every world by replaying the rules depth first, trying each
// move that an entry could stand for.
type listing struct {
	*witness
	// branches has the buffers for each depth.
	branches []branch
	path     []game.Move
	found    worldSet
	reaches  []reach

	// verdicts last for one listing, and histories for good. Both go by fingerprint.
	verdicts  map[uint64]bool
	histories map[uint64][]string

	want, reached int
	// trusted is how many moves are played without a look at the view.
	trusted int
	left    allowance
}

type branch struct {
	choice
	next game.State
}

// An allowance bounds a listing, in moves tried and in all its work.
type allowance struct{ steps, work int }

func (a allowance) spent() bool { return a.steps < 0 || a.work < 0 }

// list finds up to want worlds of the witness's history.
func (l *listing) list(want int, limit allowance) error {
	switch l.search(want, l.public(), limit); {
	case l.left.spent():
		return ErrTooManyWorlds
	case len(l.reaches) > 0:
		return nil
	}
	l.search(want, 0, allowance{math.MaxInt, math.MaxInt})
	return l.cannotFollow(l.reached)
}

// exceeds reports whether the history's first entries alone are too much to list.
func (l *listing) exceeds(entries int, limit allowance) bool {
	whole, trusted := l.history, l.public()
	l.history = whole[:entries]
	l.search(math.MaxInt, trusted, limit)
	l.history = whole
	return l.left.spent()
}

// public counts the moves before the first secret. There is one way through them,
// which the last view checks.
func (l *listing) public() int {
	if first := slices.IndexFunc(l.meanings, func(m *meaning) bool { return len(m.moves) > 1 }); first >= 0 {
		return first
	}
	return len(l.history) - 1
}

func (l *listing) search(want, trusted int, limit allowance) {
	for len(l.branches) <= len(l.history) {
		l.branches = append(l.branches, branch{next: l.rules.Start()})
	}
	if len(l.histories) > maxRemembered {
		clear(l.histories)
	}
	l.path = slices.Grow(l.path[:0], len(l.history))[:len(l.history)]
	l.want, l.trusted, l.left, l.reached, l.reaches = want, trusted, limit, 0, l.reaches[:0]
	l.found.reset()
	clear(l.verdicts)
	l.extend(l.rules.Start(), 0, certain)
}

// extend finds the worlds that pass through s.
func (l *listing) extend(s game.State, depth int, r reach) {
	l.reached = max(l.reached, depth)
	if depth == len(l.history) {
		l.found.add(l.rules, s, l.path)
		l.reaches = append(l.reaches, r)
		return
	}
	turn, meaning, b := s.Turn(), l.meanings[depth], &l.branches[depth]
	if turn == game.Over {
		return
	}
	if len(meaning.moves) == 1 && turn.Next() != game.Chance {
		m := meaning.moves[0]
		if b.next.CopyFrom(s); b.next.Play(m) == nil {
			l.follow(b.next, depth, m, r.times(float64(Weight(s, m))))
		}
	} else {
		b.open(s)
		for i, m := range b.legal {
			if meaning.has[m] && !l.done() {
				b.next.CopyFrom(s)
				playListed(b.next, b.legal, i)
				l.follow(b.next, depth, m, r.times(float64(Weight(s, m))/b.total))
			}
		}
	}
	if _, ok := s.(game.Referee); ok {
		if b.next.CopyFrom(s); l.play(b.next, depth, Ruling) {
			l.follow(b.next, depth, Ruling, r)
		}
	}
}

func (l *listing) done() bool { return len(l.reaches) >= l.want || l.left.spent() }

// follow goes on from the move that led to s, if the seat would see it as the
// history has it.
func (l *listing) follow(s game.State, depth int, m game.Move, r reach) {
	if l.done() {
		return
	}
	l.left.steps--
	l.left.work--
	l.path[depth] = m
	if depth < l.trusted || l.agrees(s, depth+1) {
		l.extend(s, depth+1, r)
	}
}

// agrees reports whether the seat could have seen s, a game of so many moves, on
// the way to its history.
func (l *listing) agrees(s game.State, moves int) bool {
	key, ok := l.fingerprint(s, moves)
	if !ok {
		return l.judge(s.View(l.seat).History(), moves)
	}
	verdict, ok := l.verdicts[key]
	if !ok {
		seen, ok := l.histories[key]
		if !ok {
			seen = s.View(l.seat).History()
			l.histories[key] = seen
		}
		verdict = l.judge(seen, moves)
		l.verdicts[key] = verdict
	}
	return verdict
}

func (l *listing) judge(seen []string, moves int) bool {
	l.left.work -= viewWork + moves
	if len(seen) != moves || !couldBe(l.history[moves-1], seen[moves-1]) {
		return false
	}
	l.reached = max(l.reached, moves)
	return moves < len(l.history) || slices.Equal(seen, l.history)
}

// worlds returns what was found, with weights.
func (l *listing) worlds() []World {
	if l.likelihood != nil {
		l.reweigh()
	}
	largest := slices.MaxFunc(l.reaches, func(a, b reach) int { return a.exponent - b.exponent })
	for i, r := range l.reaches {
		l.found.worlds[i].Weight = r.over(largest)
	}
	return normalize(l.found.worlds)
}

// reweigh asks the likelihood about the moves of the worlds that were found. They
// are in the order of their moves, so it replays only where one parts from the last.
func (l *listing) reweigh() {
	reaches := make([]reach, len(l.history)+1)
	reaches[0] = certain
	l.branches[0].next.CopyFrom(l.rules.Start())
	var last []game.Move
	for i, world := range l.found.worlds {
		for depth := sharedPrefix(last, world.Moves); depth < len(world.Moves); depth++ {
			b, m := &l.branches[depth], world.Moves[depth]
			s, next := b.next, l.branches[depth+1].next
			next.CopyFrom(s)
			if m == Ruling || s.Turn().Next() == l.seat {
				l.play(next, depth, m)
				reaches[depth+1] = reaches[depth]
				continue
			}
			b.open(s)
			at := slices.Index(b.legal, m)
			reaches[depth+1] = reaches[depth].times(l.weigh(&b.choice, at))
			playListed(next, b.legal, at)
		}
		l.reaches[i], last = reaches[len(world.Moves)], world.Moves
	}
}

func sharedPrefix[T comparable](a, b []T) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
