package anygame

import (
	"math/big"
	"math/bits"

	"github.com/foxfire-games/foxfire/game"
)

// Weight returns the weight of a legal move, which is 1 unless s is a [game.Weigher].
func Weight(s game.State, m game.Move) int64 {
	if w, ok := s.(game.Weigher); ok {
		return w.Weight(m)
	}
	return 1
}

// Odds returns the exact probability of each outcome, where outcomes are all
// of chance's legal moves.
func Odds(s game.State, outcomes []game.Move) []*big.Rat {
	total := totalWeight(s, outcomes)
	odds := make([]*big.Rat, len(outcomes))
	for i, m := range outcomes {
		odds[i] = big.NewRat(Weight(s, m), total)
	}
	return odds
}

// Draw picks one of chance's legal moves by its odds, and returns its index.
func Draw(s game.State, outcomes []game.Move, rng *game.Rand) int {
	ticket, _ := bits.Mul64(rng.Uint64(), uint64(totalWeight(s, outcomes)))
	for i, m := range outcomes {
		weight := uint64(Weight(s, m))
		if ticket < weight {
			return i
		}
		ticket -= weight
	}
	panic("anygame: Draw needs outcomes with positive weights")
}

func totalWeight(s game.State, moves []game.Move) (total int64) {
	w, ok := s.(game.Weigher)
	if !ok {
		return int64(len(moves))
	}
	for _, m := range moves {
		total += w.Weight(m)
	}
	return total
}
