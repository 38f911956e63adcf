package nn

// The kernels in this file are the portable ones, and the definition of the
// others. Every sum is taken in one stated order, and every product is rounded
// before it is added, so all processors give the same bits. The conversions to
// float32 are what forbids the compiler a fused multiply-add.

// lanes is how many columns a kernel takes at a time. Every width is a multiple of it.
const lanes = 32

// A batch is a list of sparse vectors. Vector i has the entries from ends[i-1] up
// to ends[i], and entry j gives the weight weights[j] to the row rows[j] of a matrix.
type batch struct {
	rows    []int32
	weights []float32
	ends    []int32
}

// portableGather multiplies a batch by a matrix: out[i] = base + Σ weight × row.
func portableGather(out, base, matrix []float32, b *batch) {
	width, j := len(base), int32(0)
	for i, end := range b.ends {
		sum := out[i*width:][:width]
		copy(sum, base)
		for ; j < end; j++ {
			for k, x := range matrix[int(b.rows[j])*width:][:width] {
				sum[k] += float32(b.weights[j] * x)
			}
		}
	}
}

// portableScatter is the transpose of a gather: row += weight × in[i].
func portableScatter(matrix, in []float32, width int, b *batch) {
	j := int32(0)
	for i, end := range b.ends {
		for ; j < end; j++ {
			row := matrix[int(b.rows[j])*width:][:width]
			for k, x := range in[i*width:][:width] {
				row[k] += float32(b.weights[j] * x)
			}
		}
	}
}

// portableDots sets out[j] to the dot product of v with the row rows[j].
func portableDots(out, matrix, v []float32, rows []int32) {
	for j, row := range rows {
		var sums [lanes]float32
		for k, x := range matrix[int(row)*len(v):][:len(v)] {
			sums[k%lanes] += float32(x * v[k])
		}
		for half := lanes / 2; half >= 4; half /= 2 {
			for k := range half {
				sums[k] += sums[k+half]
			}
		}
		out[j] = (sums[0] + sums[1]) + (sums[2] + sums[3])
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
