package cfr

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

const (
	// payEvery is the work between calls to spend.
	payEvery = 100_000
	// probes is how many random games an estimate of size plays.
	probes = 64
	// maxReserved bounds the leaves that are allocated on an estimate's word.
	maxReserved = 1 << 20
)

// A tariff gives the work of unfolding a game, in about nanoseconds.
type tariff struct{ step, choice, leaf int64 }

// tariffOf charges a state that lacks the fast interfaces for listing its moves,
// and for building a view at every choice.
func tariffOf(s game.State) tariff {
	t := tariff{step: 20, choice: 40, leaf: 70}
	if _, ok := s.(game.Stepper); !ok {
		t.step += 80
	}
	if _, ok := s.(game.Fingerprinter); !ok {
		t.choice += 600
	}
	return t
}

// Size estimates the work that [NewSubgame] would spend, in a few dozen random
// games and the same way every time. It is right on average, but low where a few
// lines run very long.
func Size(rules game.Rules, roots []Root) float64 {
	work, _ := estimate(rules, roots)
	return work
}

// estimate uses Knuth's method: a random game that passes choices of 3 and then
// 2 moves stands for a tree of 3×2 leaves.
func estimate(rules game.Rules, roots []Root) (work, leaves float64) {
	if len(roots) == 0 {
		return 0, 0
	}
	rng, state := game.NewRand(0), rules.Start()
	stepper, cost := anygame.Stepping(state), tariffOf(state)
	for probe := range probes {
		root := roots[probe*len(roots)/probes]
		if root.Weight <= 0 {
			continue
		}
		state.CopyFrom(root.State)
		width := float64(len(roots)) / probes
		for count, length := stepper.Count(), 0; count > 0 && length < rules.MaxLength; length++ {
			work += float64(width * float64(cost.choice+cost.step*int64(count)))
			width = float64(width * float64(count))
			_, _, count = stepper.Step(rng.IntN(count))
		}
		work += float64(width * float64(cost.leaf))
		leaves += width
	}
	return work, leaves
}

// An unfolder walks the rules depth first, and writes down the sequence form.
type unfolder struct {
	rules game.Rules
	cost  tariff
	spend func(work int64) bool
	// owed is the work that spend has not heard of.
	owed int64

	sides    [2]Side
	leaves   []Leaf
	openings map[uint64]opening
	// firsts finds the first sequence of each seat's information sets.
	firsts [2]map[uint64]int32
	// path holds the position at each depth.
	path []*position
}

type position struct {
	state   game.State
	stepper game.Stepper
	// outcomes are the legal moves, when they are chance's.
	outcomes []game.Move
}

func newUnfolder(rules game.Rules, roots []Root, spend func(int64) bool) *unfolder {
	_, leaves := estimate(rules, roots)
	u := &unfolder{
		rules: rules, spend: spend, leaves: make([]Leaf, 0, int(min(1.25*leaves, maxReserved))),
		openings: map[uint64]opening{}, firsts: [2]map[uint64]int32{{}, {}},
	}
	u.cost = tariffOf(u.at(0).state)
	return u
}

func (u *unfolder) at(depth int) *position {
	if depth == len(u.path) {
		state := u.rules.Start()
		u.path = append(u.path, &position{state: state, stepper: anygame.Stepping(state)})
	}
	return u.path[depth]
}

// pay reports the work owed, and whether to go on.
func (u *unfolder) pay() bool {
	owed := u.owed
	u.owed = 0
	return u.spend(owed)
}

func (u *unfolder) addRoot(state game.State, reach float64) bool {
	root := u.at(0)
	root.state.CopyFrom(state)
	turn, count := state.Turn(), root.stepper.Count()
	if seat := turn.Next(); turn != game.Over && seat.IsPlayer() {
		fingerprint, first := anygame.Fingerprint(state, seat), u.first(state, seat, 0, count)
		u.openings[fingerprint] = opening{
			Choice: Choice{First: first, End: first + int32(count)}, seat: int(seat), reach: u.openings[fingerprint].reach + reach,
		}
	}
	return u.add(0, turn, count, [2]int32{}, reach)
}

// add unfolds the position at a depth, which has count moves and follows the
// sequences at. It returns false if it was told to stop.
func (u *unfolder) add(depth int, turn game.Turn, count int, at [2]int32, reach float64) bool {
	here := u.path[depth]
	if turn == game.Over {
		payoffs := here.state.Result().Payoffs
		if margin := payoffs[0] - payoffs[1]; margin != 0 {
			u.leaves = append(u.leaves, Leaf{At: at, Payoff: reach * margin})
		}
		u.owed += u.cost.leaf
		return true
	}
	if u.owed += u.cost.choice + u.cost.step*int64(count); u.owed >= payEvery && !u.pay() {
		return false
	}
	seat, next := turn.Next(), u.at(depth+1)
	var first int32
	var totalWeight int64
	switch {
	case seat == game.Chance:
		here.outcomes = here.state.Legal(seat, here.outcomes[:0])
		for _, outcome := range here.outcomes {
			totalWeight += anygame.Weight(here.state, outcome)
		}
	case count > 1 || depth == 0: // A forced move needs no sequence, unless advice on it is wanted.
		first = u.first(here.state, seat, at[seat], count)
	}
	for i := range count {
		onward := reach
		if seat == game.Chance {
			onward = reach * float64(anygame.Weight(here.state, here.outcomes[i])) / float64(totalWeight)
		} else if first > 0 {
			at[seat] = first + int32(i)
		}
		next.state.CopyFrom(here.state)
		next.stepper.Count()
		_, nextTurn, nextCount := next.stepper.Step(i)
		if !u.add(depth+1, nextTurn, nextCount, at, onward) {
			return false
		}
	}
	return true
}

// first returns the first sequence of the mover's information set, which it adds
// if it is new. The key includes the number of moves, so that a game with a poor
// fingerprint cannot make two sets overlap.
func (u *unfolder) first(state game.State, seat game.Seat, parent int32, count int) int32 {
	key := game.Hash(anygame.Fingerprint(state, seat), uint64(count))
	first, known := u.firsts[seat][key]
	if !known {
		first = u.sides[seat].Add(parent, count).First
		u.firsts[seat][key] = first
	}
	return first
}
