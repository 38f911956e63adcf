package solve

import (
	"cmp"
	"math/big"

	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

// A number lets one walk of the tree serve both exact and rounded answers.
type number[T any] interface {
	// of converts a fraction, whatever its receiver.
	of(*big.Rat) T
	plus(T) T
	times(T) T
	compare(T) int
	float() float64
}

type rounded float64

func (rounded) of(r *big.Rat) rounded     { return rounded(tree.Float(r)) }
func (a rounded) plus(b rounded) rounded  { return a + b }
func (a rounded) times(b rounded) rounded { return a * b }
func (a rounded) compare(b rounded) int   { return cmp.Compare(a, b) }
func (a rounded) float() float64          { return float64(a) }

func roundedOf(floats []float64) []rounded {
	numbers := make([]rounded, len(floats))
	for i, f := range floats {
		numbers[i] = rounded(f)
	}
	return numbers
}

type exact struct{ *big.Rat }

func (exact) of(r *big.Rat) exact   { return exact{r} }
func (a exact) plus(b exact) exact  { return exact{new(big.Rat).Add(a.Rat, b.Rat)} }
func (a exact) times(b exact) exact { return exact{new(big.Rat).Mul(a.Rat, b.Rat)} }
func (a exact) compare(b exact) int { return a.Cmp(b.Rat) }
func (a exact) float() float64      { return tree.Float(a.Rat) }

func whole[T number[T]](n int64) T {
	var kind T
	return kind.of(big.NewRat(n, 1))
}

// numbersOf converts a tree's odds, by set, and its payoffs.
func numbersOf[T number[T]](t *tree.Tree) (odds [][]T, payoffs [][2]T) {
	var kind T
	odds = make([][]T, len(t.Sets))
	for id, set := range t.Sets {
		for _, chance := range set.Odds {
			odds[id] = append(odds[id], kind.of(chance))
		}
	}
	for _, payoff := range t.Payoffs {
		payoffs = append(payoffs, [2]T{kind.of(payoff[0]), kind.of(payoff[1])})
	}
	return odds, payoffs
}
