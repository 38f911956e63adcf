package printability

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/verdict"
)

// speck is the area of one dab of filament, in mm². Less overhang than this in
// one place is lost in slicing.
const speck = 0.4 * 0.4

// lean returns how many degrees a face off the bed leans out from vertical,
// less what rounding could account for.
func (p *part) lean(i int) float64 {
	if p.normals[i].Z >= 0 || p.onBed(i) {
		return 0
	}
	doubt := min(rounding/p.height(i), 0.1)
	return (math.Asin(min(1, -p.normals[i].Z)) - doubt) * 180 / math.Pi
}

func (p *part) overhang(c ceilings) verdict.Check {
	steepest, where := 0.0, r3.Vec{}
	consider := func(i int) {
		if lean := p.lean(i); lean > steepest {
			steepest, where = lean, p.Triangle(i).Centroid()
		}
	}
	tooSteep := make([]bool, len(p.Triangles))
	for i := range p.Triangles {
		if p.isCeiling(i) {
			continue
		}
		if tooSteep[i] = round(p.lean(i), 0.1) > maxOverhang; !tooSteep[i] {
			consider(i)
		}
	}
	for _, patch := range p.Patches(func(i int) bool { return tooSteep[i] }) {
		if p.areaOf(patch) < speck {
			continue
		}
		for _, i := range patch {
			consider(i)
		}
	}

	steepest = round(steepest, 0.1)
	detail := fmt.Sprintf("the steepest face leans %g° from vertical, at %s; the limit is %d°", steepest, mesh.Place(where), maxOverhang)
	switch {
	case c.unheld:
		steepest, detail = 90, fmt.Sprintf("a flat ceiling at %s is not held at both ends, so it needs support", mesh.Place(c.unheldAt))
	case steepest == 0:
		detail = "no face leans outward"
	}
	return verdict.AtMost("overhang", steepest, maxOverhang, "degrees", detail)
}

func (p *part) areaOf(triangles []int) float64 {
	area := 0.0
	for _, i := range triangles {
		area += p.area(i)
	}
	return area
}

// islands counts the places that would start in mid-air. The tip of a
// stalactite is one, however steep its sides.
func (p *part) islands() verdict.Check {
	// A vertex is fed if a path of level edges leads to the bed or to a lower vertex.
	fed := make([]bool, len(p.Vertices))
	level := make([][]int32, len(p.Vertices))
	facing := make([]float64, len(p.Vertices))
	for i, t := range p.Triangles {
		up := p.AreaVector(i).Z
		for corner, v := range t {
			next := t[(corner+1)%3]
			drop := p.Vertices[v].Z - p.Vertices[next].Z
			facing[v] += up
			fed[v] = fed[v] || drop > 10*rounding || p.Vertices[v].Z < p.floor+firstLayer
			if math.Abs(drop) <= 10*rounding {
				level[v] = append(level[v], next)
			}
		}
	}
	count, first := 0, r3.Vec{}
	seen := make([]bool, len(p.Vertices))
	for v := range p.Vertices {
		if seen[v] || fed[v] {
			continue
		}
		plateau := flood(int32(v), level, seen)
		up := 0.0
		for _, w := range plateau {
			up += facing[w]
		}
		// The floor of a pit is a low point too, but it faces up.
		if up < -rounding && !slices.ContainsFunc(plateau, func(w int32) bool { return fed[w] }) {
			if count++; count == 1 {
				first = p.Vertices[v]
			}
		}
	}
	detail := "every layer rests on the one below"
	if count > 0 {
		detail = "the print would start in mid-air at " + mesh.Place(first)
	}
	return verdict.AtMost("islands", float64(count), 0, "places", detail)
}

// flood returns the vertices that can be reached from start, and marks them seen.
func flood(start int32, neighbours [][]int32, seen []bool) []int32 {
	reached := []int32{start}
	seen[start] = true
	for i := 0; i < len(reached); i++ {
		for _, v := range neighbours[reached[i]] {
			if !seen[v] {
				seen[v] = true
				reached = append(reached, v)
			}
		}
	}
	return reached
}
