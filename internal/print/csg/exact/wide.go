package exact

import "math/bits"

// wide is a signed 128-bit integer. Its arithmetic wraps round, so a result is
// right whenever it fits, however large the terms on the way were.
type wide struct{ hi, lo uint64 }

func product(a, b int64) wide { return wide{uint64(a >> 63), uint64(a)}.times(b) }

// minor returns ab - cd.
func minor(a, b, c, d int64) wide { return product(a, b).minus(product(c, d)) }

func cross(a, b [3]int64) [3]wide {
	return [3]wide{minor(a[1], b[2], a[2], b[1]), minor(a[2], b[0], a[0], b[2]), minor(a[0], b[1], a[1], b[0])}
}

func dot(a [3]wide, b [3]int64) wide {
	return a[0].times(b[0]).plus(a[1].times(b[1])).plus(a[2].times(b[2]))
}

func (a wide) plus(b wide) wide {
	lo, carry := bits.Add64(a.lo, b.lo, 0)
	return wide{a.hi + b.hi + carry, lo}
}

func (a wide) minus(b wide) wide {
	lo, borrow := bits.Sub64(a.lo, b.lo, 0)
	return wide{a.hi - b.hi - borrow, lo}
}

func (a wide) negated() wide { return wide{}.minus(a) }

func (a wide) times(b int64) wide {
	hi, lo := bits.Mul64(a.lo, uint64(b))
	return wide{hi + a.hi*uint64(b) + a.lo*uint64(b>>63), lo}
}

func (a wide) sign() int {
	switch {
	case int64(a.hi) < 0:
		return -1
	case a == wide{}:
		return 0
	}
	return 1
}

func (a wide) float() float64 {
	sign := 1.0
	if int64(a.hi) < 0 {
		a, sign = a.negated(), -1
	}
	return sign * (float64(a.hi)*0x1p64 + float64(a.lo))
}

// timesPositive returns all 256 bits of ab, for b > 0.
func (a wide) timesPositive(b wide) (high, low wide) {
	low.hi, low.lo = bits.Mul64(a.lo, b.lo)
	high.hi, high.lo = bits.Mul64(a.hi, b.hi)
	for _, pair := range [2][2]uint64{{a.lo, b.hi}, {a.hi, b.lo}} {
		hi, lo := bits.Mul64(pair[0], pair[1])
		var carry uint64
		low.hi, carry = bits.Add64(low.hi, lo, 0)
		high.lo, carry = bits.Add64(high.lo, hi, carry)
		high.hi += carry
	}
	if int64(a.hi) < 0 {
		high = high.minus(b)
	}
	return high, low
}
