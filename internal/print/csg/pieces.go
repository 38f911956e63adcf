package csg

import (
	"slices"

	"github.com/foxfire-games/foxfire/internal/print/csg/cdt"
)

// convexPieces divides a simple anticlockwise outline into convex ones. It
// starts from triangles and removes every diagonal it can.
func convexPieces(outline [][2]float64) ([][][2]float64, error) {
	bendsLeft := func(a, b, c int) bool {
		p, q, r := outline[a], outline[b], outline[c]
		return (q[0]-p[0])*(r[1]-q[1]) >= (q[1]-p[1])*(r[0]-q[0])
	}
	n, convex := len(outline), true
	edges := make([][2]int, n)
	for i := range edges {
		edges[i] = [2]int{i, (i + 1) % n}
		convex = convex && bendsLeft(i, (i+1)%n, (i+2)%n)
	}
	if convex {
		return [][][2]float64{outline}, nil
	}
	triangles, err := cdt.Fill(outline, edges)
	if err != nil {
		return nil, err
	}

	// For each side of a piece, the corners just before and after it.
	before, after := map[[2]int]int{}, map[[2]int]int{}
	link := func(a, b, c int) { after[[2]int{a, b}], before[[2]int{b, c}] = c, a }
	var sides [][2]int
	for _, t := range triangles {
		for i := range t {
			link(t[i], t[(i+1)%3], t[(i+2)%3])
			sides = append(sides, [2]int{t[i], t[(i+1)%3]})
		}
	}
	for _, side := range sides {
		a, b, twin := side[0], side[1], [2]int{side[1], side[0]}
		if _, diagonal := after[twin]; diagonal && a < b &&
			bendsLeft(before[side], a, after[twin]) && bendsLeft(before[twin], b, after[side]) {
			link(before[side], a, after[twin])
			link(before[twin], b, after[side])
			delete(after, side)
			delete(after, twin)
		}
	}

	pieces := make([][][2]float64, len(sides))
	for i, side := range sides {
		for next, ok := after[side]; ok; next, ok = after[side] {
			pieces[i] = append(pieces[i], outline[next])
			delete(after, side)
			side = [2]int{side[1], next}
		}
	}
	return slices.DeleteFunc(pieces, func(piece [][2]float64) bool { return piece == nil }), nil
}
