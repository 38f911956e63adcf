package csg

import "gonum.org/v1/gonum/spatial/r3"

// Boxes only ever rule work out, so they can be in floating point provided that
// they err on the large side.
const boxSlack = 1e-9

func widen(b r3.Box, by float64) r3.Box {
	margin := r3.Vec{X: by, Y: by, Z: by}
	return r3.Box{Min: r3.Sub(b.Min, margin), Max: r3.Add(b.Max, margin)}
}

func overlap(a, b *r3.Box) bool {
	return a.Min.X <= b.Max.X && b.Min.X <= a.Max.X &&
		a.Min.Y <= b.Max.Y && b.Min.Y <= a.Max.Y &&
		a.Min.Z <= b.Max.Z && b.Min.Z <= a.Max.Z
}

// reach returns how far the box extends from the origin along any axis.
func reach(b r3.Box) float64 { return max(-b.Min.X, -b.Min.Y, -b.Min.Z, b.Max.X, b.Max.Y, b.Max.Z) }

func longestAxis(b r3.Box) r3.Vec {
	switch size := b.Size(); max(size.X, size.Y, size.Z) {
	case size.X:
		return r3.Vec{X: 1}
	case size.Y:
		return r3.Vec{Y: 1}
	}
	return r3.Vec{Z: 1}
}
