//go:build amd64 || arm64

package nn

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// vector says whether to use the assembly kernels. Every arm64 processor has NEON.
var vector = runtime.GOARCH == "arm64" || cpu.X86.HasAVX2 && cpu.X86.HasFMA

func multiply(c, a, b []float32, p *product) {
	if !vector {
		portableMultiply(c, a, b, p)
	} else if done := wideMultiply(c, a, b, p); done < p.rows {
		rest := *p
		rest.rows -= done
		vectorMultiply(c[done*p.width:], a[done*p.down:], b, &rest)
	}
}

func gather(out, base, matrix []float32, s *sparse) {
	if vector {
		vectorGather(out, base, matrix, s)
	} else {
		portableGather(out, base, matrix, s)
	}
}

func scatter(matrix, in []float32, width int, s *sparse) {
	if vector {
		vectorScatter(matrix, in, width, s)
	} else {
		portableScatter(matrix, in, width, s)
	}
}

func dots(out, matrix, v []float32) {
	if vector {
		vectorDots(out, matrix, v)
	} else {
		portableDots(out, matrix, v)
	}
}

func rectify(x []float32) {
	if vector {
		vectorRectify(x)
	} else {
		portableRectify(x)
	}
}

func gate(matrix, v, scales []float32) {
	if vector {
		vectorGate(matrix, v, scales)
	} else {
		portableGate(matrix, v, scales)
	}
}

// These check no bounds. Rows come only from a net's own vocabularies and layers.

//go:noescape
func vectorMultiply(c, a, b []float32, p *product)

//go:noescape
func vectorGather(out, base, matrix []float32, s *sparse)

//go:noescape
func vectorScatter(matrix, in []float32, width int, s *sparse)

//go:noescape
func vectorDots(out, matrix, v []float32)

//go:noescape
func vectorRectify(x []float32)

//go:noescape
func vectorGate(matrix, v, scales []float32)
