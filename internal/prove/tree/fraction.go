package tree

import (
	"math"
	"math/big"
)

// Float returns the floating-point number nearest to r.
func Float(r *big.Rat) float64 {
	f, _ := r.Float64()
	return f
}

// fraction returns the simple fraction that a finite payoff stands for, such
// as 2/3 for 1 - 1.0/3: the first convergent within a few roundings of it.
func fraction(f float64) *big.Rat {
	exact := new(big.Rat).SetFloat64(f)
	if exact.IsInt() {
		return exact
	}
	num, den := new(big.Int).Set(exact.Num()), new(big.Int).Set(exact.Denom())
	p, q := big.NewInt(1), big.NewInt(0)
	lastP, lastQ := big.NewInt(0), big.NewInt(1)
	for {
		term, rest := new(big.Int).DivMod(num, den, new(big.Int))
		num, den = den, rest
		p, lastP = lastP.Add(lastP, new(big.Int).Mul(term, p)), p
		q, lastQ = lastQ.Add(lastQ, new(big.Int).Mul(term, q)), q
		if near := new(big.Rat).SetFrac(p, q); math.Abs(Float(near)-f) <= 1e-15*math.Abs(f) {
			return near
		}
	}
}
