package game

import "math/big"

// A Weigher is a [State] whose moves are not all equally likely.
type Weigher interface {
	// Weight returns a positive weight for a move that is legal now.
	//
	// On chance's turn, a move's probability is its weight over the total. On
	// a player's turn it is the number of ways to make the move, such as the
	// copies of a card in hand, and it shapes what a rival imagines of a
	// secret choice. Return 1 when there is nothing to say.
	Weight(Move) int64
}

// Weight returns the weight of a legal move, which is 1 unless s is a [Weigher].
func Weight(s State, m Move) int64 {
	if w, ok := s.(Weigher); ok {
		return w.Weight(m)
	}
	return 1
}

// Odds returns the exact probability of each outcome, where outcomes are all
// of chance's legal moves.
func Odds(s State, outcomes []Move) []*big.Rat {
	total := totalWeight(s, outcomes)
	odds := make([]*big.Rat, len(outcomes))
	for i, m := range outcomes {
		odds[i] = big.NewRat(Weight(s, m), total)
	}
	return odds
}

// Draw picks one of chance's legal moves by its odds, and returns its index.
func Draw(s State, outcomes []Move, rng *Rand) int {
	ticket := rng.below(uint64(totalWeight(s, outcomes)))
	for i, m := range outcomes {
		weight := uint64(Weight(s, m))
		if ticket < weight {
			return i
		}
		ticket -= weight
	}
	panic("game: Draw needs outcomes with positive weights")
}

func totalWeight(s State, moves []Move) (total int64) {
	for _, m := range moves {
		total += Weight(s, m)
	}
	return total
}
