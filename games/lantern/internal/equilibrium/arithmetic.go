package equilibrium

import (
	"math"
	"math/big"
)

// An arithmetic holds chances to win, as T.
type arithmetic[T any] interface {
	Of(payoff float64) T
	Fraction(T) *big.Rat
	Greater(a, b T) T
	Blender(p *big.Rat) blender[T]
}

// A blender is worth a with some probability, and otherwise b.
type blender[T any] func(a, b T) T

// fractions lose nothing.
type fractions struct{}

func (fractions) Of(payoff float64) *big.Rat     { return new(big.Rat).SetFloat64(payoff) }
func (fractions) Fraction(x *big.Rat) *big.Rat   { return x }
func (fractions) Greater(a, b *big.Rat) *big.Rat { return greater(a, b) }

func (fractions) Blender(p *big.Rat) blender[*big.Rat] {
	return func(a, b *big.Rat) *big.Rat { return blend(p, a, b) }
}

// upperBounds round every step up. Nothing is negative or subtracted, so no
// result is below the true one.
type upperBounds struct{}

func (upperBounds) Of(payoff float64) float64    { return payoff }
func (upperBounds) Fraction(x float64) *big.Rat  { return new(big.Rat).SetFloat64(x) }
func (upperBounds) Greater(a, b float64) float64 { return max(a, b) }

func (upperBounds) Blender(p *big.Rat) blender[float64] {
	chance, rest := Ceiling(p), Ceiling(complement(p))
	return func(a, b float64) float64 { return up(up(chance*a) + up(rest*b)) }
}

func up(x float64) float64 { return math.Nextafter(x, math.Inf(1)) }
