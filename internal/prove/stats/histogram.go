package stats

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
)

const (
	// denseLimit bounds the whole numbers that are counted without a map.
	denseLimit = 4096
	// exactLimit bounds the whole numbers that are counted exactly. Any other
	// value keeps four significant digits, which bounds the number of bins.
	exactLimit = 1e6
	// MaxValue bounds what a histogram can count, so that its sums stay finite.
	MaxValue = 1e100
)

// A Histogram counts how often each value was seen. The zero value is empty.
// In JSON it is an object from values to counts.
type Histogram struct {
	dense  []int64
	sparse map[float64]int64
}

// A Bin is one value of a histogram.
type Bin struct {
	Value float64
	Count int64
}

// Add counts a value within [MaxValue] of zero.
func (h *Histogram) Add(value float64) {
	if n := int(value); uint(n) < uint(len(h.dense)) && float64(n) == value {
		h.dense[n]++
	} else {
		h.AddBin(Bin{value, 1})
	}
}

// AddBin counts a value so many times.
func (h *Histogram) AddBin(bin Bin) {
	if bin.Count == 0 {
		return
	}
	whole := math.Abs(bin.Value) < exactLimit && bin.Value == float64(int(bin.Value))
	if n := int(bin.Value); whole && n >= 0 && n < denseLimit {
		if n >= len(h.dense) {
			h.dense = append(h.dense, make([]int64, n+1-len(h.dense))...)
		}
		h.dense[n] += bin.Count
		return
	}
	if !whole {
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(bin.Value, 'e', 3, 64), 64)
		if rounded != bin.Value {
			h.AddBin(Bin{rounded, bin.Count})
			return
		}
	}
	if h.sparse == nil {
		h.sparse = map[float64]int64{}
	}
	h.sparse[bin.Value] += bin.Count
}

// Merge adds the counts of another histogram.
func (h *Histogram) Merge(other Histogram) {
	for _, bin := range other.Bins() {
		h.AddBin(bin)
	}
}

// Sum returns a new histogram with the counts of all the given ones.
func Sum(histograms ...Histogram) (sum Histogram) {
	for _, h := range histograms {
		sum.Merge(h)
	}
	return sum
}

// Bins lists the values that were seen, lowest first.
func (h Histogram) Bins() []Bin {
	counts := map[float64]int64{}
	maps.Copy(counts, h.sparse)
	for n, count := range h.dense {
		if count > 0 {
			counts[float64(n)] = count
		}
	}
	bins := make([]Bin, 0, len(counts))
	for _, value := range slices.Sorted(maps.Keys(counts)) {
		bins = append(bins, Bin{value, counts[value]})
	}
	return bins
}

// Count returns how often a whole number was seen.
func (h Histogram) Count(n int) int64 {
	if uint(n) < uint(len(h.dense)) {
		return h.dense[n]
	}
	return h.sparse[float64(n)]
}

// Total returns how many values were seen.
func (h Histogram) Total() (total int64) {
	for _, bin := range h.Bins() {
		total += bin.Count
	}
	return total
}

// Mean returns the mean, or 0 for an empty histogram.
func (h Histogram) Mean() float64 { return h.Weight() / float64(max(1, h.Total())) }

// Weight adds up all the values that were seen.
func (h Histogram) Weight() (sum float64) {
	for _, bin := range h.Bins() {
		// The conversion forbids a fused multiply-add, which only some processors have.
		sum += float64(bin.Value * float64(bin.Count))
	}
	return sum
}

// Quantile returns the lowest value with at least the given share of the
// counts at or below it, or 0 for an empty histogram.
func (h Histogram) Quantile(share float64) (value float64) {
	wanted, seen := share*float64(h.Total()), int64(0)
	for _, bin := range h.Bins() {
		value, seen = bin.Value, seen+bin.Count
		if float64(seen) >= wanted {
			break
		}
	}
	return value
}

// MarshalJSON writes the bins lowest first.
func (h Histogram) MarshalJSON() ([]byte, error) {
	text := []byte{'{'}
	for i, bin := range h.Bins() {
		if i > 0 {
			text = append(text, ',')
		}
		text = fmt.Appendf(text, `"%v":%d`, bin.Value, bin.Count)
	}
	return append(text, '}'), nil
}

// UnmarshalJSON reads what MarshalJSON writes.
func (h *Histogram) UnmarshalJSON(data []byte) error {
	var counts map[string]int64
	if err := json.Unmarshal(data, &counts); err != nil {
		return err
	}
	*h = Histogram{}
	for text, count := range counts {
		value, err := strconv.ParseFloat(text, 64)
		if err != nil || math.IsNaN(value) || math.Abs(value) > MaxValue || count <= 0 {
			return fmt.Errorf("a histogram cannot count %.40q %d times", text, count)
		}
		h.AddBin(Bin{value, count})
	}
	return nil
}
