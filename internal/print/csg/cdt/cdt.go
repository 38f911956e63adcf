// Package cdt makes constrained Delaunay triangulations, which of all the ways
// to fill a region with triangles have the least sharp corners.
package cdt

import (
	"errors"
	"math"
	"math/rand/v2"

	"github.com/foxfire-games/foxfire/internal/print/csg/exact"
)

// ErrTangled means that the edges do not bound a region.
var ErrTangled = errors.New("the edges of a face cross or overlap")

// Fill triangulates the region on the left of the directed edges, which index
// points. The region may have holes and several pieces, which may touch at
// points. Triangles are anticlockwise.
func Fill(points [][2]float64, edges [][2]int) ([][3]int, error) {
	t := enclose(points)
	// In a shuffled order, each point flips only a few edges.
	for _, p := range rand.New(rand.NewPCG(1, 1)).Perm(len(points)) {
		if !t.insert(p) {
			return nil, ErrTangled
		}
	}
	t.walls = make(map[[2]int]bool, len(edges))
	for _, edge := range edges {
		if t.walls[edge] || !t.force(edge[0], edge[1]) {
			return nil, ErrTangled
		}
		t.walls[edge] = true
	}
	t.relax()
	return t.flood(edges)
}

// enclose puts the points on a grid, inside one triangle of three extra points.
func enclose(points [][2]float64) *triangulation {
	const span = exact.FlatReach / 4
	low, size := [2]float64{math.Inf(1), math.Inf(1)}, 1.0
	for _, p := range points {
		low = [2]float64{min(low[0], p[0]), min(low[1], p[1])}
	}
	for _, p := range points {
		size = max(size, p[0]-low[0], p[1]-low[1])
	}
	n := len(points)
	t := &triangulation{
		points:  make([]exact.Flat, n, n+3),
		leaving: make([]int, n+3),
		sides:   make([]side, 3, 6*n+3),
	}
	for i, p := range points {
		t.points[i] = exact.Flat{X: int64((p[0] - low[0]) / size * span), Y: int64((p[1] - low[1]) / size * span)}
	}
	t.points = append(t.points,
		exact.Flat{X: -span / 2, Y: -span / 2}, exact.Flat{X: 3 * span, Y: -span / 2}, exact.Flat{X: -span / 2, Y: 3 * span})
	t.set(0, side{n, none}, side{n + 1, none}, side{n + 2, none})
	return t
}

// insert adds point p, unless another lies in the same place.
func (t *triangulation) insert(p int) bool {
	s := t.locate(p)
	a, b, c := t.sides[s], t.sides[next(s)], t.sides[previous(s)]
	if at := t.points[p]; at == t.points[a.from] || at == t.points[b.from] || at == t.points[c.from] {
		return false
	}
	first, second, third := s-s%3, len(t.sides), len(t.sides)+3
	t.sides = t.sides[:third+3]
	t.set(first, a, side{b.from, second + 2}, side{p, third + 1})
	t.set(second, b, side{c.from, third + 2}, side{p, first + 1})
	t.set(third, c, side{a.from, first + 2}, side{p, second + 1})
	// If p is on an edge, one triangle is flat. Its circle is a half-plane that
	// holds the point across the edge, so it is flipped away like any other.
	t.suspects = append(t.suspects, first, second, third)
	t.relax()
	return true
}

// locate walks to the triangle that holds p, and returns one of its sides.
func (t *triangulation) locate(p int) int {
	s := len(t.sides) - 1
	for passed := 0; passed < 3; s = next(s) {
		if t.turn(t.sides[s].from, t.sides[next(s)].from, p) < 0 {
			s, passed = t.sides[s].twin, 0
		}
		passed++
	}
	return s
}

// force flips edges until one joins a and b, by Sloan's method. It fails if a wall
// or a point is in the way.
func (t *triangulation) force(a, b int) bool {
	queue, ok := t.crossing(a, b)
	for ; ok && len(queue) > 0; queue = queue[1:] {
		u, v := queue[0][0], queue[0][1]
		if t.isWall(u, v) {
			return false
		}
		s := t.find(u, v)
		c, d := t.apex(s), t.apex(t.sides[s].twin)
		if t.turn(c, u, d) <= 0 || t.turn(d, v, c) <= 0 {
			queue = append(queue, queue[0]) // not convex yet
			continue
		}
		t.flip(s)
		if left, right := t.turn(a, b, c), t.turn(a, b, d); left > 0 && right < 0 || left < 0 && right > 0 {
			queue = append(queue, [2]int{c, d})
		}
	}
	return ok
}

// crossing lists the edges that the segment from a to b crosses. It fails if
// the segment runs through a point.
func (t *triangulation) crossing(a, b int) (edges [][2]int, ok bool) {
	s := t.leaving[a]
	for t.turn(a, b, t.sides[next(s)].from) > 0 || t.turn(a, b, t.apex(s)) <= 0 {
		s = t.sides[previous(s)].twin
	}
	s = next(s)
	if right := t.sides[s].from; t.turn(a, b, right) == 0 {
		return nil, right == b
	}
	for {
		edges = append(edges, [2]int{t.sides[s].from, t.sides[next(s)].from})
		s = t.sides[s].twin
		switch turn := t.turn(a, b, t.apex(s)); {
		case turn == 0:
			return edges, t.apex(s) == b
		case turn > 0:
			s = next(s)
		default:
			s = previous(s)
		}
	}
}

// flood returns the triangles that can be reached from the left of an edge
// without crossing another.
func (t *triangulation) flood(edges [][2]int) ([][3]int, error) {
	triangles := make([][3]int, 0, len(edges))
	seen := make([]bool, len(t.sides)/3)
	stack := make([]int, 0, len(edges))
	for _, edge := range edges {
		stack = append(stack, t.find(edge[0], edge[1]))
	}
	for len(stack) > 0 {
		s := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if seen[s/3] {
			continue
		}
		seen[s/3] = true
		triangles = append(triangles, [3]int{t.sides[s].from, t.sides[next(s)].from, t.apex(s)})
		for _, s := range [3]int{s, next(s), previous(s)} {
			a, b := t.sides[s].from, t.sides[next(s)].from
			if t.sides[s].twin == none || t.walls[[2]int{b, a}] {
				return nil, ErrTangled
			}
			if !t.walls[[2]int{a, b}] {
				stack = append(stack, t.sides[s].twin)
			}
		}
	}
	return triangles, nil
}
