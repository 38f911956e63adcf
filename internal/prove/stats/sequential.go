package stats

import "math"

// A sequential sample is looked at when it has an eighth, a quarter, a half and
// all of its greatest size, and may be stopped at any of those. Plain intervals
// would then miss too often: one of four looks is wrong about one time in seven.
// So it gets repeated confidence intervals (Jennison and Turnbull), which hold
// at all four looks together 95% of the time, whatever makes it stop.
//
// Their critical values follow Wang and Tsiatis's boundary with Δ = 1/4:
//
//	z(t) = boundary · t^(-1/4), for the fraction t of the greatest size
//
// That gives 3.46, 2.91, 2.45 and 2.06, against the plain 1.96.
const (
	// Looks is how many times a sequential sample is looked at.
	Looks = 4
	// boundary is rounded up from where a Brownian motion crosses it 5% of the time.
	boundary = 2.06
)

// LookSizes returns the games played by each look. None splits a pair.
func LookSizes(most int64) []int64 {
	sizes := make([]int64, Looks)
	for i := range sizes {
		step := int64(2) << (Looks - 1 - i)
		sizes[i] = min(most, (most+step-1)/step*2)
	}
	return sizes
}

// Sequential returns the critical value after so many games of the most.
func Sequential(games, most int64) Z {
	const first = 1.0 / (1 << (Looks - 1))
	return Z(boundary / math.Sqrt(math.Sqrt(max(first, Ratio(games, most)))))
}
