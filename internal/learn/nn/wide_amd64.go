package nn

import "golang.org/x/sys/cpu"

// wideMultiply does the first rows of a multiplication with AVX-512, and says how many.
func wideMultiply(c, a, b []float32, p *product) int {
	if !cpu.X86.HasAVX512F || p.rows < 6 {
		return 0
	}
	multiplySixes(c, a, b, p)
	return p.rows - p.rows%6
}

//go:noescape
func multiplySixes(c, a, b []float32, p *product)
