package expert

import (
	"cmp"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/endgame"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

const (
	// harvestCost is the work of scoring one harvest, and pairCost of weighing one
	// pair of hands in an iteration.
	harvestCost, pairCost = 30, 2
	// solvingCost is the work for each harvest that a useful solution needs in all.
	solvingCost = 70
	maxHarvests = 50_000_000
	// goodEnough is the exploitability at which solving stops early.
	goodEnough = 0.001
	// neglected is the chance, in all, of the unlikely hands that are left out.
	neglected = 0.01
	// faint is the share below which a move is taken for an iteration's noise.
	faint = 0.02
)

// solve rates the moves by an equilibrium of the rest of the game, and reports
// whether the allowance was enough for that.
func (e *Expert) solve(a *Analysis, present *rules.State, allowed *allowance) bool {
	seat := present.Turn().Next()
	// The rival's belief matters too: it decides which bluffs will be believed.
	readings, _ := e.Worlds(present, seat)
	var hands [2][]endgame.Hand
	hands[seat], hands[seat.Rival()] = likelyHands(readings, seat), likelyHands(a.Worlds, seat.Rival())
	own := endgame.HandOf(present, seat, neglected/10)
	held := slices.IndexFunc(hands[seat], own.Same)
	if held < 0 {
		held, hands[seat] = len(hands[seat]), append(hands[seat], own)
	}
	size := endgame.Size(present, hands)
	if size > maxHarvests || size*solvingCost > allowed.left {
		return false
	}
	// Measuring the answer costs about two full iterations, and is kept in hand.
	reserve := 4 * size * pairCost
	solver := endgame.New(present, hands, func(harvests int) bool {
		return allowed.spend(int64(harvests)*harvestCost) && allowed.left > 3*reserve
	})
	if solver == nil {
		return false
	}
	for done, check := 1, 32; allowed.spend(int64(solver.Iterate())*pairCost) && allowed.left > reserve; done++ {
		if done == check {
			if check *= 2; !allowed.spend(reserve/2) || solver.Exploitability() <= goodEnough {
				break
			}
		}
	}
	a.Solved, a.Exploitability = true, solver.Exploitability()
	shares, credits := solver.Advice(held)
	for i, share := range shares {
		if share < faint {
			shares[i] = 0
		}
	}
	for i, share := range normalize(shares) {
		a.Ratings[i].Share, a.Ratings[i].Chance = share, credits[i]
	}
	return true
}

func likelyHands(worlds []World, seat game.Seat) []endgame.Hand {
	hands := make([]endgame.Hand, len(worlds))
	for i := range worlds {
		hands[i] = endgame.HandOf(&worlds[i].State, seat, worlds[i].Chance)
	}
	slices.SortStableFunc(hands, func(a, b endgame.Hand) int { return cmp.Compare(a.Chance, b.Chance) })
	for dropped := hands[0].Chance; dropped < neglected; dropped += hands[0].Chance {
		hands = hands[1:]
	}
	return hands
}
