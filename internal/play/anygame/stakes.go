package anygame

import (
	"math"

	"github.com/foxfire-games/foxfire/game"
)

// Stakes say how large a game's payoffs are. A margin is one seat's payoff less the other's.
type Stakes struct {
	// TypicalMargin is the root mean square. Both are 1 if every game is level.
	LargestMargin, TypicalMargin float64
	// Total is the mean of the two payoffs together.
	Total float64
}

// StakesOf measures them in random games, the same way every time.
func StakesOf(rules game.Rules) Stakes {
	const steps, fewest, most = 40_000, 100, 1000
	games, rng := min(max(steps/max(1, rules.MaxLength), fewest), most), game.NewRand(0)
	var stakes Stakes
	var legal []game.Move
	squares := 0.0
	for range games {
		s := rules.Start()
		for length := 0; s.Turn() != game.Over && length < rules.MaxLength; length++ {
			if legal = s.Legal(s.Turn().Next(), legal[:0]); s.Play(legal[Draw(s, legal, rng)]) != nil {
				break
			}
		}
		payoffs := s.Result().Payoffs
		margin := math.Abs(payoffs[0] - payoffs[1])
		stakes.LargestMargin, squares = max(stakes.LargestMargin, margin), squares+float64(margin*margin)
		stakes.Total += (payoffs[0] + payoffs[1]) / float64(games)
	}
	if stakes.TypicalMargin = min(stakes.LargestMargin, math.Sqrt(squares/float64(games))); stakes.TypicalMargin == 0 {
		stakes.LargestMargin, stakes.TypicalMargin = 1, 1
	}
	return stakes
}

// Credit turns a margin into a chance to win. Where a game is not simply won or lost,
// that is a place in the range of its margins.
func Credit(margin, largest float64) float64 { return min(1, max(0, 0.5+margin/(2*largest))) }

// Margins returns each seat's payoff less the other's.
func Margins(s game.State) [2]float64 {
	payoffs := s.Result().Payoffs
	return [2]float64{payoffs[0] - payoffs[1], payoffs[1] - payoffs[0]}
}
