package anygame

import "github.com/foxfire-games/foxfire/game"

// Pick draws an index by its probability.
func Pick(probabilities []float64, rng *game.Rand) int {
	ticket, last := rng.Float64(), 0
	for i, probability := range probabilities {
		if probability > 0 {
			if last, ticket = i, ticket-probability; ticket < 0 {
				break
			}
		}
	}
	return last
}

// Trembling is the probability of one of so many moves, for a player who follows a policy
// but for trembles, when it moves at random.
func Trembling(probability, tremble float64, moves int) float64 {
	return float64((1-tremble)*probability) + tremble/float64(moves)
}

// Normalize scales weights in place to sum to 1, evenly if they are all zero.
func Normalize(weights []float64) []float64 {
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	for i := range weights {
		if weights[i] /= total; total == 0 {
			weights[i] = 1 / float64(len(weights))
		}
	}
	return weights
}
