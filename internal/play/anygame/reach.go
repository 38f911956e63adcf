package anygame

import "math"

// A reach is the product of the weights of a world's moves, as value × 2^exponent.
// A few hundred draws would take a plain float64 to zero.
type reach struct {
	value    float64
	exponent int
}

var certain = reach{value: 1}

func (r reach) times(weight float64) reach {
	const tiny, huge = 0x1p-200, 0x1p200
	if r.value *= weight; r.value < tiny || r.value > huge {
		fraction, exponent := math.Frexp(r.value)
		return reach{fraction, r.exponent + exponent}
	}
	return r
}

func (r reach) over(other reach) float64 {
	if r.exponent == other.exponent {
		return r.value / other.value
	}
	return math.Ldexp(r.value/other.value, r.exponent-other.exponent)
}
