package cdt_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/foxfire-games/foxfire/internal/print/csg/cdt"
)

func area(points [][2]float64, t [3]int) float64 {
	a, b, c := points[t[0]], points[t[1]], points[t[2]]
	return ((b[0]-a[0])*(c[1]-a[1]) - (b[1]-a[1])*(c[0]-a[0])) / 2
}

func loop(corners ...int) (edges [][2]int) {
	for i, c := range corners {
		edges = append(edges, [2]int{c, corners[(i+1)%len(corners)]})
	}
	return edges
}

func checkFill(t *testing.T, points [][2]float64, edges [][2]int, want float64) {
	t.Helper()
	triangles, err := cdt.Fill(points, edges)
	if err != nil {
		t.Fatalf("%v: %v", points, err)
	}
	total := 0.0
	for _, triangle := range triangles {
		if area(points, triangle) <= 0 {
			t.Fatalf("%v: triangle %v is flat or clockwise", points, triangle)
		}
		total += area(points, triangle)
	}
	if math.Abs(total-want) > 1e-9 {
		t.Fatalf("%v: the triangles cover %g, want %g", points, total, want)
	}
}

// Random squares of a grid have holes, islands, corners that touch, and points
// in lines and on circles.
func TestFillsPatchesOfAGrid(t *testing.T) {
	const side = 9
	r := rand.New(rand.NewPCG(1, 2))
	var points [][2]float64
	for i := range side * side {
		points = append(points, [2]float64{float64(i % side), float64(i / side)})
	}
	for range 200 {
		var all, edges [][2]int
		has := map[[2]int]bool{}
		for i := range side * (side - 1) {
			if i%side < side-1 && r.IntN(3) > 0 {
				all = append(all, loop(i, i+1, i+1+side, i+side)...)
			}
		}
		for _, e := range all {
			has[e] = true
		}
		for _, e := range all {
			if !has[[2]int{e[1], e[0]}] {
				edges = append(edges, e)
			}
		}
		checkFill(t, points, edges, float64(len(all)/4))
	}
}

// The edges of a spiky star are far from Delaunay, so they have to be forced.
func TestFillsStars(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		points, corners := make([][2]float64, 5+r.IntN(60)), []int{}
		for i := range points {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(points)))
			radius := 1 + 20*r.Float64()
			points[i], corners = [2]float64{radius * cos, radius * sin}, append(corners, i)
		}
		want := 0.0
		for _, e := range loop(corners...) {
			want += area(points, [3]int{0, e[0], e[1]})
		}
		checkFill(t, points, loop(corners...), want)
	}
}

func TestRefusesEdgesThatBoundNothing(t *testing.T) {
	points := [][2]float64{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {1, 2}, {2, 2}, {2, 3}}
	for name, edges := range map[string][][2]int{
		"a bow tie":               loop(0, 1, 6, 3, 2),
		"clockwise":               loop(3, 2, 1, 0),
		"open":                    loop(0, 1, 2, 3)[:3],
		"twice round":             loop(0, 1, 2, 3, 0, 1, 2, 3),
		"through a point":         loop(0, 1, 2),
		"a hole wound as a solid": append(loop(0, 1, 2, 3), loop(4, 5, 6)...),
	} {
		if _, err := cdt.Fill(points, edges); !errors.Is(err, cdt.ErrTangled) {
			t.Errorf("%s: got %v, want ErrTangled", name, err)
		}
	}
}
