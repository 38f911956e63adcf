package mesh

import (
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// The limits on what is read from a file.
const (
	MaxTriangles  = 5_000_000
	MaxCoordinate = 1e9
)

// The errors that every format's reader shares.
var (
	ErrNoTriangles      = errors.New("the file holds no triangles")
	ErrTooManyTriangles = fmt.Errorf("the model has more than %d million triangles, which is the limit", MaxTriangles/1_000_000)
)

// InRange reports whether every coordinate is a number within [MaxCoordinate].
func InRange(p r3.Vec) bool {
	return max(math.Abs(p.X), math.Abs(p.Y), math.Abs(p.Z)) <= MaxCoordinate
}
