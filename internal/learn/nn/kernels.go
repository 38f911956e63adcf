package nn

import "math"

// The kernels in this file are the portable ones, and the definition of the others. Every
// sum is taken in one stated order, and every product is fused with its addition, so all
// processors give the same bits.

// lanes is how many columns a kernel takes at a time. Every width is a multiple of it.
const lanes = 32

// fused is a×b + c, rounded once.
func fused(a, b, c float32) float32 {
	product := float64(float64(a) * float64(b))
	sum := product + float64(c)
	// The product is exact, but the sum is not, and rounding it again could break a tie
	// that is not really there. Rounding it to an odd number first cannot.
	added := sum - product
	lost, bits := (product-(sum-added))+(float64(c)-added), math.Float64bits(sum)
	switch {
	case bits&1 == 1 || lost == 0 || math.IsNaN(lost):
	case (lost > 0) == (sum > 0):
		bits++
	default:
		bits--
	}
	return float32(math.Float64frombits(bits))
}

// A product gives the shape of a multiplication: a has so many rows of inner entries, and
// b has inner rows of this width. Entry (i, k) of a is at i×down + k×across, so a can be
// read as its own transpose.
type product struct{ rows, inner, width, down, across int }

// portableMultiply is c += a × b. The inner size must not be 0.
func portableMultiply(c, a, b []float32, p *product) {
	for i := range p.rows {
		sum := c[i*p.width:][:p.width]
		for k := range p.inner {
			for j, x := range b[k*p.width:][:p.width] {
				sum[j] = fused(a[i*p.down+k*p.across], x, sum[j])
			}
		}
	}
}

// A sparse is a list of sparse vectors. Vector i has the entries from starts[i] up to
// starts[i+1], and entry j gives the weight weights[j] to the row rows[j] of a matrix.
type sparse struct {
	rows    []int32
	weights []float32
	starts  []int32
}

// part returns the vectors from first up to end.
func (s *sparse) part(first, end int) *sparse {
	return &sparse{s.rows, s.weights, s.starts[first : end+1]}
}

// portableGather multiplies sparse vectors by a matrix: out[i] = base + Σ weight × row.
func portableGather(out, base, matrix []float32, s *sparse) {
	width := len(base)
	for i, end := range s.starts[1:] {
		sum := out[i*width:][:width]
		copy(sum, base)
		for j := s.starts[i]; j < end; j++ {
			for k, x := range matrix[int(s.rows[j])*width:][:width] {
				sum[k] = fused(s.weights[j], x, sum[k])
			}
		}
	}
}

// portableScatter is the transpose of a gather: row += weight × in[i].
func portableScatter(matrix, in []float32, width int, s *sparse) {
	for i, end := range s.starts[1:] {
		for j := s.starts[i]; j < end; j++ {
			row := matrix[int(s.rows[j])*width:][:width]
			for k, x := range in[i*width:][:width] {
				row[k] = fused(s.weights[j], x, row[k])
			}
		}
	}
}

// portableDots sets out[i] to the dot product of v with row i.
func portableDots(out, matrix, v []float32) {
	for i := range out {
		var sums [lanes]float32
		for k, x := range matrix[i*len(v):][:len(v)] {
			sums[k%lanes] = fused(x, v[k], sums[k%lanes])
		}
		for half := lanes / 2; half >= 4; half /= 2 {
			for k := range half {
				sums[k] += sums[k+half]
			}
		}
		out[i] = (sums[0] + sums[1]) + (sums[2] + sums[3])
	}
}

// portableRectify is the ReLU, in place.
func portableRectify(x []float32) {
	for k := range x {
		if !(x[k] > 0) {
			x[k] = 0
		}
	}
}

// portableGate carries gradients back through a ReLU: it replaces row i of that
// ReLU's output by scales[i] × v where it was positive, and by 0 elsewhere.
func portableGate(matrix, v, scales []float32) {
	for i, scale := range scales {
		row := matrix[i*len(v):][:len(v)]
		for k := range row {
			if row[k] > 0 {
				row[k] = scale * v[k]
			} else {
				row[k] = 0
			}
		}
	}
}
