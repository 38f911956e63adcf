package nn

import (
	"math"
	"slices"
	"testing"

	"github.com/foxfire-games/foxfire/game"
)

func noise(rng *game.Rand, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		if rng.IntN(8) > 0 {
			x[i] = float32(rng.Float64()*4 - 2)
		}
	}
	return x
}

func TestKernelsGiveThePortableBits(t *testing.T) {
	rng := game.NewRand(1)
	for range 300 {
		const rows = 20
		width := lanes * (1 + rng.IntN(4))
		matrix, v := noise(rng, rows*width), noise(rng, width)
		b := sparse{starts: []int32{0}}
		for range 1 + rng.IntN(5) {
			for range rng.IntN(7) {
				b.rows = append(b.rows, int32(rng.IntN(rows)))
			}
			b.starts = append(b.starts, int32(len(b.rows)))
		}
		b.weights, b.starts = noise(rng, len(b.rows)), b.starts[1:]
		vectors, scales := noise(rng, len(b.starts)*width), noise(rng, rng.IntN(rows))
		p := product{rows: rng.IntN(rows), inner: 1 + rng.IntN(rows), width: width, down: rng.IntN(4), across: rng.IntN(4)}
		factors := noise(rng, 6*rows)

		// Each kernel works on a copy of the matrix, so that a write too far shows too.
		same := func(name string, kernel, portable func(out []float32)) {
			t.Helper()
			got, want := slices.Clone(matrix), slices.Clone(matrix)
			kernel(got)
			portable(want)
			for i := range got {
				if math.Float32bits(got[i]) != math.Float32bits(want[i]) {
					t.Fatalf("%s at width %d: element %d is %g, and %g by the portable kernel", name, width, i, got[i], want[i])
				}
			}
		}
		same("multiply", func(out []float32) { multiply(out, factors, matrix, &p) }, func(out []float32) { portableMultiply(out, factors, matrix, &p) })
		same("gather", func(out []float32) { gather(out, v, matrix, &b) }, func(out []float32) { portableGather(out, v, matrix, &b) })
		same("scatter", func(out []float32) { scatter(out, vectors, width, &b) }, func(out []float32) { portableScatter(out, vectors, width, &b) })
		same("dots", func(out []float32) { dots(out[:p.rows], matrix, v) }, func(out []float32) { portableDots(out[:p.rows], matrix, v) })
		same("rectify", func(out []float32) { rectify(out[:width]) }, func(out []float32) { portableRectify(out[:width]) })
		same("gate", func(out []float32) { gate(out, v, scales) }, func(out []float32) { portableGate(out, v, scales) })
	}
}

func TestAFusedSumIsRoundedOnce(t *testing.T) {
	// The product is a hair under half of c's last place, and c's last bit is set. A sum
	// in float64 loses the hair, and then breaks the tie upward.
	const a, b, c = 1 + 0x1p-23, 0x1p-24 - 0x1p-47, 1 + 0x1p-23
	if got := fused(a, b, c); got != c {
		t.Errorf("got %b, want %b", got, float32(c))
	}
}

func TestExpAndLogAgreeWithPackageMath(t *testing.T) {
	for x := -70.0; x < 70; x += 0.0137 {
		want := math.Exp(x)
		if got := Exp(x); math.Abs(got/want-1) > 3e-7 {
			t.Fatalf("Exp(%g) = %g, want %g", x, got, want)
		}
		if got := Log(want); math.Abs(got-x) > 1e-7 {
			t.Fatalf("Log(%g) = %g, want %g", want, got, x)
		}
	}
}
