// Package stats counts in integers, so that counts merge exactly in any order,
// and turns the counts into estimates with 95% intervals.
package stats

import "math"

// A Z is a critical value: how many standard errors an interval reaches each way.
type Z float64

// Fixed gives 95% intervals for a sample whose size was fixed beforehand.
const Fixed Z = 1.959963984540054

// An Estimate is a measured value with its 95% interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Wilson estimates a share that was measured in n independent trials. Unlike
// the textbook interval, it stays wide when n is small or the share is 0 or 1.
func (z Z) Wilson(share, n float64) Estimate {
	if n <= 0 {
		return Estimate{Value: share, High: 1}
	}
	pull := float64(z*z) / n
	centre := (share + pull/2) / (1 + pull)
	reach := math.Sqrt(pull*(share*(1-share)+pull/4)) / (1 + pull)
	return Estimate{Value: share, Low: max(0, min(share, centre-reach)), High: min(1, max(share, centre+reach))}
}

// Wilson is [Z.Wilson] for a sample of fixed size.
func Wilson(share, n float64) Estimate { return Fixed.Wilson(share, n) }

// Mean estimates a histogram's mean. It returns false for values that are too
// few for the normal approximation, or all alike, which shows no spread.
func (z Z) Mean(h Histogram) (Estimate, bool) {
	const fewest = 30
	mean, n, squares := h.Mean(), float64(h.Total()), 0.0
	for _, bin := range h.Bins() {
		squares += float64((bin.Value - mean) * (bin.Value - mean) * float64(bin.Count))
	}
	if n < fewest || squares == 0 {
		return Estimate{}, false
	}
	reach := float64(float64(z) * math.Sqrt(squares/(n-1)/n))
	return Estimate{Value: mean, Low: mean - reach, High: mean + reach}, true
}

// Minus estimates a difference by Newcombe's method, which takes the two
// samples as independent.
func (e Estimate) Minus(other Estimate) Estimate {
	gap := e.Value - other.Value
	return Estimate{
		Value: gap,
		Low:   gap - math.Hypot(e.Value-e.Low, other.High-other.Value),
		High:  gap + math.Hypot(e.High-e.Value, other.Value-other.Low),
	}
}

// DistanceFrom estimates how far the value lies from x, on either side.
func (e Estimate) DistanceFrom(x float64) Estimate {
	return Estimate{Value: math.Abs(e.Value - x), Low: max(0, e.Low-x, x-e.High), High: max(e.High-x, x-e.Low)}
}

// Excludes reports whether x lies outside the interval.
func (e Estimate) Excludes(x float64) bool { return x < e.Low || x > e.High }

// Ratio returns part over whole, or 0 if the whole is empty.
func Ratio(part, whole int64) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}
