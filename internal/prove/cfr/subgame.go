package cfr

import "github.com/foxfire-games/foxfire/game"

// A Root is a world in which a subgame may start.
type Root struct {
	State game.State
	// Weight is in proportion to the world's probability. A root with none is
	// left out.
	Weight float64
}

// A Subgame is the rest of a game. Chance picks a root by its weight, each seat
// knows only its own history, and they play for the margin: seat 0's payoff less
// seat 1's. Values and exploitability are in units of that margin.
//
// The roots should be every world that the spectator thinks possible, and not only
// those that the mover does: the rival's doubts decide which bluffs are believed.
type Subgame struct {
	*Solver
	openings map[uint64]opening
}

// An opening is an information set of the seat that is to move at a root.
type opening struct {
	Choice
	seat int
	// reach is the probability of its roots.
	reach float64
}

// NewSubgame unfolds the game from the roots, which it does not change. It tells
// spend of its work as it goes, in the units of [Solver.Iterate], and returns nil
// if spend says to stop.
func NewSubgame(rules game.Rules, roots []Root, spend func(work int64) bool) *Subgame {
	f := Unfold(rules, roots, Hooks{Spend: spend})
	if f == nil {
		return nil
	}
	return &Subgame{Solver: New(f.Sides, f.Leaves), openings: f.openings}
}

// Advice returns the average policy of the seat that is to move at the roots,
// given the fingerprint of its history, in the order of [game.State.Legal]. Each
// value is the margin that the seat can expect after that move, if it plays on as
// well as it can against the rival's average strategy.
func (s *Subgame) Advice(fingerprint uint64) (policy, values []float64, ok bool) {
	o, ok := s.openings[fingerprint]
	if !ok {
		return nil, nil, false
	}
	policy, values = make([]float64, o.End-o.First), make([]float64, o.End-o.First)
	Proportions(policy, s.players[o.seat].total[o.First:o.End])
	earned, scale := s.respond(o.seat)
	for i, value := range earned[o.First:o.End] {
		values[i] = value / scale / o.reach
	}
	return policy, values, true
}
