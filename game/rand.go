package game

import "math/bits"

// Rand is a small, fast source of randomness whose output is fixed for good,
// so that a seed gives the same games in every release. It is SplitMix64, and
// not fit for secrets. It satisfies math/rand/v2's Source.
type Rand struct{ state uint64 }

const golden = 0x9e3779b97f4a7c15

// NewRand returns the stream that a seed and a path name. Different paths,
// such as a game's number and then a seat, give unrelated streams.
func NewRand(seed uint64, path ...uint64) *Rand {
	state := mix(seed + golden)
	for _, step := range path {
		state = mix(state + (step+1)*golden)
	}
	return &Rand{state}
}

// Uint64 returns 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.state += golden
	return mix(r.state)
}

// IntN returns a number from 0 to n-1. It needs n > 0.
func (r *Rand) IntN(n int) int {
	// There is no rejection step, since the bias is under n in 2^64.
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// Float64 returns a number from 0 up to, but not including, 1.
func (r *Rand) Float64() float64 { return float64(r.Uint64()>>11) / (1 << 53) }

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
