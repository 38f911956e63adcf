//go:build !amd64 && !arm64

package nn

var (
	multiply = portableMultiply
	gather   = portableGather
	scatter  = portableScatter
	dots     = portableDots
	rectify  = portableRectify
	gate     = portableGate
)
