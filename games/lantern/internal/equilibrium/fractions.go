package equilibrium

import "math/big"

func sub(a, b *big.Rat) *big.Rat { return new(big.Rat).Sub(a, b) }

func complement(p *big.Rat) *big.Rat { return sub(big.NewRat(1, 1), p) }

// blend is a with probability p, and otherwise b.
func blend(p, a, b *big.Rat) *big.Rat {
	sum := sub(a, b)
	return sum.Add(sum.Mul(sum, p), b)
}

func lesser(a, b *big.Rat) *big.Rat {
	if a.Cmp(b) < 0 {
		return a
	}
	return b
}

func greater(a, b *big.Rat) *big.Rat {
	if a.Cmp(b) > 0 {
		return a
	}
	return b
}

// Float returns the nearest float64.
func Float(x *big.Rat) float64 {
	f, _ := x.Float64()
	return f
}

// rounded keeps a float64's worth of a probability, or of its complement if that
// is smaller, so that a nearly certain win does not become a certain one.
func rounded(p *big.Rat) *big.Rat {
	if p.Cmp(big.NewRat(1, 2)) > 0 {
		return complement(rounded(complement(p)))
	}
	return new(big.Rat).SetFloat64(Float(p))
}

// Ceiling returns the least float64 that is not below x.
func Ceiling(x *big.Rat) float64 {
	f := Float(x)
	if new(big.Rat).SetFloat64(f).Cmp(x) < 0 {
		return up(f)
	}
	return f
}
