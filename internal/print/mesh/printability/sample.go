package printability

import (
	"iter"
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// A density spreads a bounded number of points over a surface, the same way
// every time.
type density struct {
	part *part
	// areaEach is the area that earns a triangle one more point.
	areaEach float64
	// stride skips triangles, when there are more of them than the budget.
	stride int
}

func newDensity(p *part, triangles []int, spacing float64, budget int) density {
	return density{
		part:     p,
		areaEach: max(spacing*spacing, p.areaOf(triangles)/float64(budget)),
		stride:   1 + len(triangles)/budget,
	}
}

// samples yields points with their triangles: the centre of each, a point near
// each corner, and more in proportion to its area.
func (d density) samples(triangles []int) iter.Seq2[int, r3.Vec] {
	return func(yield func(int, r3.Vec) bool) {
		for n, i := range triangles {
			count := int(d.part.area(i) / d.areaEach)
			if n%d.stride == 0 {
				count += len(firstWeights)
			}
			t := d.part.Triangle(i)
			for k := range count {
				u, v := weights(k)
				if !yield(i, r3.Add(r3.Scale(1-u-v, t[0]), r3.Add(r3.Scale(u, t[1]), r3.Scale(v, t[2])))) {
					return
				}
			}
		}
	}
}

var firstWeights = [...][2]float64{{1.0 / 3, 1.0 / 3}, {0.05, 0.05}, {0.9, 0.05}, {0.05, 0.9}}

// weights returns the k-th point of a triangle, as shares of two of its edges.
func weights(k int) (u, v float64) {
	if k < len(firstWeights) {
		return firstWeights[k][0], firstWeights[k][1]
	}
	// Steps of the plastic number's inverse powers fill a square evenly.
	const plastic = 1.324717957244746
	u, v = math.Mod(float64(k)/plastic, 1), math.Mod(float64(k)/(plastic*plastic), 1)
	if u+v > 1 {
		return 1 - u, 1 - v
	}
	return u, v
}
