package nn

import "math"

// Package math's Exp and Log differ in their last bit between processors, which
// is enough to change a seeded game. These two do not, and are good to about 1e-7.

// Exp is e to the power x.
func Exp(x float64) float64 {
	const limit = 80
	if x < -limit {
		return 0
	} else if x > limit {
		x = limit
	}
	// With x = k ln 2 + r, e^x = 2^k e^r, and r is small enough for a short series.
	k := int64(float64(x*math.Log2E)+128.5) - 128
	r := x - float64(float64(k)*math.Ln2)
	square := float64(r * r)
	even := 1 + float64(square*(1.0/2+float64(square*(1.0/24+float64(square*(1.0/720))))))
	odd := float64(r * (1 + float64(square*(1.0/6+float64(square*(1.0/120))))))
	return float64((even + odd) * math.Float64frombits(uint64(k+1023)<<52))
}

// Log is the natural logarithm of a positive number.
func Log(x float64) float64 {
	// With x = 2^k m, ln x = k ln 2 + 2 atanh z, where z = (m - 1) / (m + 1).
	m, k := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, k = m+m, k-1
	}
	z := (m - 1) / (m + 1)
	square := float64(z * z)
	series := 2 + float64(square*(2.0/3+float64(square*(2.0/5+float64(square*(2.0/7))))))
	return float64(float64(k)*math.Ln2) + float64(z*series)
}

// Tanh is the hyperbolic tangent.
func Tanh(x float64) float64 { return 1 - 2/(Exp(x+x)+1) }

// Softmax appends to buf the probabilities that these logits stand for.
func Softmax[T float32 | float64](buf []float64, logits []T) []float64 {
	top := logits[0]
	for _, logit := range logits {
		if logit > top {
			top = logit
		}
	}
	start, total := len(buf), 0.0
	for _, logit := range logits {
		weight := Exp(float64(logit - top))
		buf, total = append(buf, weight), total+weight
	}
	share := 1 / total
	for i := start; i < len(buf); i++ {
		buf[i] *= share
	}
	return buf
}
