package tree

import (
	"fmt"
	"math"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

// probes is how many random games an estimate plays.
const probes = 2000

// Estimate guesses how many nodes the game's tree has, in a few milliseconds
// and the same way every time. By Knuth's method, a random game that passes
// choices of 3 and then 2 moves stands for a tree of 1 + 3 + 3×2 nodes. That is
// right on average, but tends to be low where a few lines run very long, so
// whoever then walks the tree still needs a limit.
func Estimate(rules game.Rules) float64 { return estimate(rules, math.Inf(1)) }

// estimate stops early once its answer is sure to be above enough.
func estimate(rules game.Rules, enough float64) float64 {
	rng := game.NewRand(0)
	total := 0.0
	for probe := 0; probe < probes && total/probes <= enough; probe++ {
		stepper := anygame.Stepping(rules.Start())
		width := 1.0
		total++
		for count, length := stepper.Count(), 0; count > 0 && length < rules.MaxLength; length++ {
			width *= float64(count)
			total += width
			_, _, count = stepper.Step(rng.IntN(count))
		}
	}
	return min(total/probes, math.MaxFloat64)
}

// Roughly writes an estimate to two figures: "58", "1.5 million", "3.1e+24".
func Roughly(n float64) string {
	switch {
	case n < 1e6:
		unit := math.Pow(10, max(0, math.Floor(math.Log10(n))-1))
		return fmt.Sprintf("%.0f", math.Round(n/unit)*unit)
	case n < 1e9:
		return roughlyIn(n/1e6) + " million"
	case n < 1e12:
		return roughlyIn(n/1e9) + " billion"
	default:
		return fmt.Sprintf("%.1e", n)
	}
}

func roughlyIn(units float64) string {
	if units < 10 {
		return fmt.Sprintf("%.1f", units)
	}
	return Roughly(units)
}
