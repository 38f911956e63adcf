//go:build amd64 || arm64

package nn

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// vector says whether to use the assembly kernels. Every arm64 processor has NEON.
var vector = runtime.GOARCH == "arm64" || cpu.X86.HasAVX2

func gather(out, base, matrix []float32, b *batch) {
	if vector {
		vectorGather(out, base, matrix, b)
	} else {
		portableGather(out, base, matrix, b)
	}
}

func scatter(matrix, in []float32, width int, b *batch) {
	if vector {
		vectorScatter(matrix, in, width, b)
	} else {
		portableScatter(matrix, in, width, b)
	}
}

func dots(out, matrix, v []float32, rows []int32) {
	if vector {
		vectorDots(out, matrix, v, rows)
	} else {
		portableDots(out, matrix, v, rows)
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
func vectorGather(out, base, matrix []float32, b *batch)

//go:noescape
func vectorScatter(matrix, in []float32, width int, b *batch)

//go:noescape
func vectorDots(out, matrix, v []float32, rows []int32)

//go:noescape
func vectorRectify(x []float32)

//go:noescape
func vectorGate(matrix, v, scales []float32)
