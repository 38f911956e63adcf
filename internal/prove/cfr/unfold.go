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
	t := tariff{step: 30, choice: 80, leaf: 90}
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
	owed    int64
	stopped bool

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
	// margins are what each move passed up, when they are a player's.
	margins []float64
}

func newUnfolder(rules game.Rules, roots []Root, spend func(int64) bool) *unfolder {
	_, leaves := estimate(rules, roots)
	u := &unfolder{
		rules: rules, spend: spend, leaves: make([]Leaf, 0, int(min(leaves/3, maxReserved))),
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
	u.owed, u.stopped = 0, !u.spend(u.owed)
	return !u.stopped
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
	if margin := u.add(0, turn, count, [2]int32{}, reach); margin != 0 {
		u.leaves = append(u.leaves, Leaf{Payoff: reach * margin})
	}
	return !u.stopped
}

// add unfolds the position at a depth, which has count moves and follows the
// sequences at. It returns a margin that the caller must add to all its leaves.
//
// That keeps the matrix sparse. If four moves end in margins of 1, 1, -1 and 1,
// then it is the same to win 1 on arriving and to lose 2 by the third move. So one
// leaf is written, and the 1 passes up to be treated in the same way.
func (u *unfolder) add(depth int, turn game.Turn, count int, at [2]int32, reach float64) (margin float64) {
	here := u.path[depth]
	if turn == game.Over {
		u.owed += u.cost.leaf
		payoffs := here.state.Result().Payoffs
		return payoffs[0] - payoffs[1]
	}
	if u.owed += u.cost.choice + u.cost.step*int64(count); u.stopped || u.owed >= payEvery && !u.pay() {
		return 0
	}
	seat := turn.Next()
	if seat == game.Chance {
		return u.addChance(depth, at, reach)
	}
	if count == 1 && depth > 0 { // A forced move needs no sequence, unless advice on it is wanted.
		return u.follow(depth, 0, at, reach)
	}
	first := u.first(here.state, seat, at[seat], count)
	here.margins = here.margins[:0]
	for i := range count {
		at[seat] = first + int32(i)
		here.margins = append(here.margins, u.follow(depth, i, at, reach))
	}
	if depth > 0 { // Advice needs the whole value of each move at a root.
		margin = majority(here.margins)
	}
	for i, m := range here.margins {
		if at[seat] = first + int32(i); m != margin {
			u.leaves = append(u.leaves, Leaf{At: at, Payoff: reach * (m - margin)})
		}
	}
	return margin
}

func (u *unfolder) addChance(depth int, at [2]int32, reach float64) (margin float64) {
	here := u.path[depth]
	here.outcomes = here.state.Legal(game.Chance, here.outcomes[:0])
	var total int64
	for _, outcome := range here.outcomes {
		total += anygame.Weight(here.state, outcome)
	}
	for i, outcome := range here.outcomes {
		probability := float64(anygame.Weight(here.state, outcome)) / float64(total)
		margin += float64(probability * u.follow(depth, i, at, reach*probability))
	}
	return margin
}

// follow unfolds the position after the i-th legal move.
func (u *unfolder) follow(depth, i int, at [2]int32, reach float64) (margin float64) {
	next := u.at(depth + 1)
	next.state.CopyFrom(u.path[depth].state)
	next.stepper.Count()
	_, turn, count := next.stepper.Step(i)
	return u.add(depth+1, turn, count, at, reach)
}

// majority returns the value that fills over half of the list, if one does, and
// otherwise some value in it (Boyer and Moore's vote).
func majority(values []float64) (leader float64) {
	lead := 0
	for _, value := range values {
		if lead == 0 {
			leader = value
		}
		if value == leader {
			lead++
		} else {
			lead--
		}
	}
	return leader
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
