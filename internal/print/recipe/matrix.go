package recipe

import "math"

// Matrix is an affine map: three rows, with the shift in the last column.
type Matrix [3][4]float64

// Identity returns the map that moves nothing.
func Identity() Matrix { return Matrix{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}} }

// Apply returns where the map sends p.
func (m Matrix) Apply(p [3]float64) (q [3]float64) {
	for i, row := range m {
		q[i] = row[0]*p[0] + row[1]*p[1] + row[2]*p[2] + row[3]
	}
	return q
}

// Then returns the map that applies m and then next.
func (m Matrix) Then(next Matrix) (both Matrix) {
	for i, row := range next {
		for j := range 4 {
			both[i][j] = row[0]*m[0][j] + row[1]*m[1][j] + row[2]*m[2][j]
		}
		both[i][3] += row[3]
	}
	return both
}

// Mirrors reports whether the map turns a shape into its mirror image.
func (m Matrix) Mirrors() bool {
	det := 0.0
	for j := range 3 {
		det += m[0][j] * (m[1][(j+1)%3]*m[2][(j+2)%3] - m[1][(j+2)%3]*m[2][(j+1)%3])
	}
	return det < 0
}

// SinCos takes degrees, and is exact at every right angle.
func SinCos(degrees float64) (sin, cos float64) {
	quarters := math.Round(degrees / 90)
	sin, cos = math.Sincos((degrees - 90*quarters) * math.Pi / 180)
	for range int(math.Mod(quarters, 4)) & 3 {
		sin, cos = cos, -sin
	}
	return sin, cos
}
