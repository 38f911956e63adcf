package nn

// wideMultiply does no rows, since NEON has only one width.
func wideMultiply(_, _, _ []float32, _ *product) int { return 0 }
