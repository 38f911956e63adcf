package nn

import (
	"fmt"
	"testing"

	"github.com/foxfire-games/foxfire/game"
)

// BenchmarkMultiply times the three products of a layer of 256 by 128: forward, for its
// weights' slopes, and for its inputs'.
func BenchmarkMultiply(b *testing.B) {
	rng := game.NewRand(1)
	for _, p := range []product{{chunk, 256, 128, 256, 1}, {256, chunk, 128, 1, 256}, {chunk, 128, 256, 128, 1}, {48, 48, 32, 48, 1}} {
		b.Run(fmt.Sprintf("%dx%dx%d", p.rows, p.inner, p.width), func(b *testing.B) {
			sums, left, right := make([]float32, p.rows*p.width), noise(rng, p.rows*p.inner), noise(rng, p.inner*p.width)
			for b.Loop() {
				multiply(sums, left, right, &p)
			}
			b.ReportMetric(2*float64(b.N*p.rows*p.inner*p.width)/float64(b.Elapsed()), "GFLOPS")
		})
	}
}
