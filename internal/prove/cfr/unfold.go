package cfr

import (
	"math"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

const (
	// payEvery is the work between calls to Spend.
	payEvery = 100_000
	// maxReserved bounds the leaves that are allocated on an estimate's word.
	maxReserved = 1 << 20
)

// A Form is a game in sequence form, played for the margin: seat 0's payoff less
// seat 1's. A turn with only one legal move is left out, unless it is at a root.
type Form struct {
	Sides  [2]Side
	Leaves []Leaf
	// LargestMargin is that of the greatest win for either seat.
	LargestMargin float64

	key func(game.State, game.Seat) uint64
	// firsts finds the first sequence of each seat's information sets.
	firsts   [2]map[uint64]int32
	openings map[uint64]opening
}

// Hooks follow the unfolding of a game. Only Spend is required.
type Hooks struct {
	// Spend is told of the work as it goes, in the units of [Solver.Iterate], and
	// says whether to go on.
	Spend func(work int64) bool
	// Key identifies a seat's information set, if [anygame.Fingerprint] does not.
	Key func(game.State, game.Seat) uint64
	// Visit is shown each new information set, in one of its states. It must not
	// change or keep the state.
	Visit func(game.State, Choice)
}

// Unfold walks the game from the roots, which it does not change. It returns nil
// if it is told to stop.
func Unfold(rules game.Rules, roots []Root, hooks Hooks) *Form {
	total := 0.0
	for _, root := range roots {
		total += root.Weight
	}
	u := newUnfolder(rules, roots, hooks)
	for _, root := range roots {
		if root.Weight > 0 && !u.addRoot(root.State, root.Weight/total) {
			return nil
		}
	}
	if !u.pay() {
		return nil
	}
	return u.Form
}

// First returns the first sequence of the information set at a state whose mover
// has count legal moves, or false if the form has no such set.
func (f *Form) First(state game.State, count int) (int32, bool) {
	seat := state.Turn().Next()
	first, known := f.firsts[seat][f.setKey(state, seat, count)]
	return first, known
}

// setKey includes the number of moves, so that a game with a poor fingerprint
// cannot make two sets overlap.
func (f *Form) setKey(state game.State, seat game.Seat, count int) uint64 {
	return game.Hash(f.key(state, seat), uint64(count))
}

// An unfolder walks the rules depth first, and writes down the sequence form.
type unfolder struct {
	*Form
	Hooks
	rules game.Rules
	cost  tariff
	// owed is the work that Spend has not heard of.
	owed    int64
	stopped bool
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

func newUnfolder(rules game.Rules, roots []Root, hooks Hooks) *unfolder {
	_, leaves := estimate(rules, roots)
	u := &unfolder{Hooks: hooks, rules: rules, Form: &Form{
		Leaves: make([]Leaf, 0, int(min(leaves/3, maxReserved))),
		key:    hooks.Key, firsts: [2]map[uint64]int32{{}, {}}, openings: map[uint64]opening{},
	}}
	if u.key == nil {
		u.key = anygame.Fingerprint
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
	u.owed, u.stopped = 0, u.stopped || !u.Spend(u.owed)
	return !u.stopped
}

func (u *unfolder) addRoot(state game.State, reach float64) bool {
	root := u.at(0)
	root.state.CopyFrom(state)
	turn, count := state.Turn(), root.stepper.Count()
	if seat := turn.Next(); turn != game.Over && seat.IsPlayer() {
		fingerprint, first := u.key(state, seat), u.first(state, seat, 0, count)
		u.openings[fingerprint] = opening{
			Choice: Choice{First: first, End: first + int32(count)}, seat: int(seat), reach: u.openings[fingerprint].reach + reach,
		}
	}
	if margin := u.add(0, turn, count, [2]int32{}, reach); margin != 0 {
		u.Leaves = append(u.Leaves, Leaf{Payoff: reach * margin})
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
		margin = payoffs[0] - payoffs[1]
		if size := math.Abs(margin); size > u.LargestMargin {
			u.LargestMargin = size
		}
		return margin
	}
	// A game that breaks its own limit may never end.
	u.stopped = u.stopped || depth >= u.rules.MaxLength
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
			u.Leaves = append(u.Leaves, Leaf{At: at, Payoff: reach * (m - margin)})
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
// if it is new.
func (u *unfolder) first(state game.State, seat game.Seat, parent int32, count int) int32 {
	key := u.setKey(state, seat, count)
	if first, known := u.firsts[seat][key]; known {
		return first
	}
	c := u.Sides[seat].Add(parent, count)
	u.firsts[seat][key] = c.First
	if u.Visit != nil {
		u.Visit(state, c)
	}
	return c.First
}
