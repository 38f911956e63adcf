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
