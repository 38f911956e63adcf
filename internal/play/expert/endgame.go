package expert

import (
	"cmp"
	"context"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/search"
	"github.com/foxfire-games/foxfire/internal/prove/cfr"
)

const (
	// unfoldingShare is the most of an allowance that unfolding a subgame may take,
	// which leaves enough to iterate.
	unfoldingShare = 0.6
	// goodEnough is the exploitability, in typical margins, at which solving stops.
	goodEnough = 0.002
	// neglected is the probability, in all, of the unlikely worlds that are left out.
	neglected = 0.01
	// onlookerTremble is how often either seat is taken to have moved at random.
	onlookerTremble = 0.05
	// faint is the probability below which a move is taken for an iteration's noise.
	faint = 0.02
)

// solve rates the moves by an equilibrium of the rest of the game, and reports whether
// the allowance was enough for that.
func (e *Expert) solve(ctx context.Context, a *Analysis, allowance *search.Allowance) bool {
	affordable := func(roots []cfr.Root) bool {
		return cfr.Size(e.rules, roots) < unfoldingShare*float64(allowance.Left)
	}
	present := a.Belief.Worlds[0].State
	seat := present.Turn().Next()
	key := anygame.Fingerprint(present, seat)
	// The worlds that the expert thinks possible are some of those that the spectator does.
	if !a.Belief.Exact || !affordable(likelyRoots(a.Belief.Worlds, nil)) {
		return false
	}
	// The rival's belief matters too: it decides which bluffs will be believed.
	worlds, exact, err := e.onlooker.Worlds(ctx, present.View(game.Spectator))
	if err != nil || !exact || slices.ContainsFunc(worlds, func(w anygame.World) bool { return w.State.Turn() != present.Turn() }) {
		return false
	}
	roots := likelyRoots(worlds, func(s game.State) bool { return anygame.Fingerprint(s, seat) == key })
	if !affordable(roots) {
		return false
	}
	reserve := int64((1 - unfoldingShare) / 2 * float64(allowance.Left))
	subgame := cfr.NewSubgame(e.rules, roots, func(work int64) bool { return allowance.Spend(work) && allowance.Left > reserve })
	if subgame == nil {
		return false
	}
	for check := 32; allowance.Spend(subgame.Iterate()) && allowance.Left > reserve/4; {
		if subgame.Iterations() == check {
			if check *= 2; subgame.Exploitability() <= goodEnough*e.Model().TypicalMargin {
				break
			}
		}
	}
	policy, values, ok := subgame.Advice(key)
	if !ok {
		return false
	}
	most := slices.Max(policy)
	for i, probability := range policy {
		if probability < faint*most {
			policy[i] = 0
		}
	}
	anygame.Normalize(policy)
	for i, move := range present.Legal(seat, nil) {
		a.Ratings = append(a.Ratings, Rating{Move: move, Value: values[i], Probability: policy[i]})
	}
	a.Solved, a.Exploitability = true, subgame.Exploitability()
	return true
}

// likelyRoots leaves out the least likely worlds, but none of those to keep.
func likelyRoots(worlds []anygame.World, keep func(game.State) bool) []cfr.Root {
	roots := make([]cfr.Root, len(worlds))
	for i, world := range worlds {
		roots[i] = cfr.Root{State: world.State, Weight: world.Weight}
	}
	slices.SortStableFunc(roots, func(a, b cfr.Root) int { return cmp.Compare(a.Weight, b.Weight) })
	dropped := 0.0
	return slices.DeleteFunc(roots, func(r cfr.Root) bool {
		dropped += r.Weight
		return dropped < neglected && (keep == nil || !keep(r.State))
	})
}
