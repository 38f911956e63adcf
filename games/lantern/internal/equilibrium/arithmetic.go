package equilibrium

import (
	"math"
	"math/big"
)

// An arithmetic holds chances to win, as T.
type arithmetic[T any] interface {
	of(payoff float64) T
	fraction(T) *big.Rat
	greater(a, b T) T
	blender(p *big.Rat) blender[T]
}

// A blender is worth a with some probability, and otherwise b.
type blender[T any] func(a, b T) T

// fractions lose nothing.
type fractions struct{}

func (fractions) of(payoff float64) *big.Rat     { return new(big.Rat).SetFloat64(payoff) }
func (fractions) fraction(x *big.Rat) *big.Rat   { return x }
func (fractions) greater(a, b *big.Rat) *big.Rat { return greater(a, b) }

func (fractions) blender(p *big.Rat) blender[*big.Rat] {
	return func(a, b *big.Rat) *big.Rat { return blend(p, a, b) }
}

// upperBounds round every step up. Nothing is negative or subtracted, so no
// result is below the true one.
type upperBounds struct{}

func (upperBounds) of(payoff float64) float64    { return payoff }
func (upperBounds) fraction(x float64) *big.Rat  { return new(big.Rat).SetFloat64(x) }
func (upperBounds) greater(a, b float64) float64 { return max(a, b) }

func (upperBounds) blender(p *big.Rat) blender[float64] {
	chance, rest := Ceiling(p), Ceiling(complement(p))
	return func(a, b float64) float64 { return up(up(chance*a) + up(rest*b)) }
}

func up(x float64) float64 { return math.Nextafter(x, math.Inf(1)) }
