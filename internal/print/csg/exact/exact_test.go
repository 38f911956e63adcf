package exact

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"
)

// solve finds where three planes meet by Cramer's rule in rationals, sharing
// no arithmetic with Meet.
func solve(planes [3]*Plane) (point [3]*big.Rat) {
	det := func(swapped int) *big.Rat {
		entry := func(row, column int) *big.Rat {
			if column%3 == swapped {
				return big.NewRat(-planes[row].offset, 1)
			}
			return big.NewRat(planes[row].normal[column%3], 1)
		}
		sum := new(big.Rat)
		for j := range 3 {
			minor := new(big.Rat).Mul(entry(1, j+1), entry(2, j+2))
			minor.Sub(minor, new(big.Rat).Mul(entry(1, j+2), entry(2, j+1)))
			sum.Add(sum, minor.Mul(minor, entry(0, j)))
		}
		return sum
	}
	for i := range point {
		point[i] = new(big.Rat).Quo(det(i), det(-1))
	}
	return point
}

func randomVec(r *rand.Rand, size float64) r3.Vec {
	return r3.Scale(size, r3.Vec{X: 2*r.Float64() - 1, Y: 2*r.Float64() - 1, Z: 2*r.Float64() - 1})
}

// Five planes aimed at one place miss each other by about a grid step, which
// is too close for floating point to call.
func TestCloseCallsAgreeWithRationals(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	doubtful := 0
	for range 2000 {
		place := randomVec(r, Reach/2)
		var planes [5]*Plane
		for i := range planes {
			planes[i] = new(NewPlane(r3.Unit(randomVec(r, 1)), place))
		}
		a, b := Meet(planes[0], planes[1], planes[2]), Meet(planes[0], planes[1], planes[3])
		exactA, exactB := solve([3]*Plane(planes[:3])), solve([3]*Plane{planes[0], planes[1], planes[3]})

		for i, p := range planes {
			sum := big.NewRat(p.offset, 1)
			for axis, x := range exactA {
				sum.Add(sum, new(big.Rat).Mul(x, big.NewRat(p.normal[axis], 1)))
			}
			if got := p.Side(&a); got != sum.Sign() {
				t.Fatalf("near %v, the side of plane %d = %d, want %d", place, i, got, sum.Sign())
			}
			if distance := p.Distance(a.At); i > 2 && distance < doubt && distance > -doubt {
				doubtful++
			}
		}
		if got, want := Compare(&a, &b), exactA[0].Cmp(exactB[0]); got != want {
			t.Fatalf("near %v, Compare = %d, want %d", place, got, want)
		}
		if again := Meet(planes[2], new(planes[1].Flipped()), planes[0]); Compare(&a, &again) != 0 {
			t.Fatalf("near %v, the same planes in another order meet somewhere else", place)
		}
	}
	if doubtful < 1000 {
		t.Errorf("only %d cases got past the filter, so the exact path is hardly tested", doubtful)
	}
}

func TestHullOfALatticeIsItsBox(t *testing.T) {
	var points []r3.Vec
	for i := range 4 * 5 * 6 {
		points = append(points, r3.Vec{X: float64(i % 4), Y: float64(i / 4 % 5), Z: float64(i / 20)})
	}
	points = append(points, points...)
	sixTimesVolume := 0.0
	for _, corners := range Hull(points) {
		sixTimesVolume += r3.Dot(points[corners[0]], r3.Cross(points[corners[1]], points[corners[2]]))
	}
	if got := sixTimesVolume / 6; got != 3*4*5 {
		t.Errorf("volume = %g, want 60", got)
	}
	for _, count := range []int{0, 1, 4, 20} {
		if got := Hull(points[:count]); got != nil {
			t.Errorf("%d points in one plane have a hull of %d triangles, want none", count, len(got))
		}
	}
}

func TestInCircleAtFullReach(t *testing.T) {
	const far = FlatReach
	a, b, c := Flat{0, 0}, Flat{far, 0}, Flat{far, far}
	for p, want := range map[Flat]bool{{0, far}: false, {1, far}: true, {0, far - 1}: true, a: false} {
		if got := InCircle(a, b, c, p); got != want {
			t.Errorf("InCircle(%v) = %t, want %t", p, got, want)
		}
	}
}
