package partaudit

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/cmplx"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/verdict"
)

// What two toolpaths may differ by, and still look alike.
const (
	// seamShift is about the width of a line, in mm.
	seamShift = 0.5
	// wallShift is a quarter of that.
	wallShift = 0.12
	// grainTurn is between the lines of two flat faces, in degrees.
	grainTurn = 10
	// leastFace is the length of line that has a grain to see, in mm.
	leastFace = 10
)

// A Specimen is one printed copy of a look-alike.
type Specimen struct {
	Name    string
	Surface *Surface
	// Where is the part of it that is seen, or nil for all.
	Where *Space
}

// Compare counts the layers on which a rival could tell two copies apart: by a
// seam, by the path of a wall, or by the grain of a flat face.
func Compare(name string, a, b Specimen) verdict.Check {
	heights := slices.Concat(slices.Collect(maps.Keys(a.Surface.layers)), slices.Collect(maps.Keys(b.Surface.layers)))
	slices.Sort(heights)
	seen, differing, first := 0, 0, ""
	for _, height := range slices.Compact(heights) {
		va, vb := a.view(height), b.view(height)
		if !va.visible() && !vb.visible() {
			continue
		}
		seen++
		if how := cmp.Or(va.differs(vb), vb.differs(va)); how != "" {
			differing++
			first = cmp.Or(first, fmt.Sprintf("at z = %.1f, %s", va.z, how))
		}
	}
	switch {
	case seen == 0:
		return verdict.AtMost(name, 1, 0, "layers", fmt.Sprintf("no outer wall of %s or %s lies where they must look alike", a.Name, b.Name))
	case differing > 0:
		return verdict.AtMost(name, float64(differing), 0, "layers", fmt.Sprintf("%s differs from %s on %d of %d visible layers: %s", a.Name, b.Name, differing, seen, first))
	}
	return verdict.AtMost(name, 0, 0, "layers", fmt.Sprintf("%s has the seams, walls and grain of %s on all %d visible layers", a.Name, b.Name, seen))
}

// A view is one layer of a specimen.
type view struct {
	*layer
	z     float64
	where *Space
}

func (s Specimen) view(height int) view {
	return view{cmp.Or(s.Surface.layers[height], &layer{}), float64(height) / 1000, s.Where}
}

func (v view) sees(p r2.Vec) bool { return v.where.holds(r3.Vec{X: p.X, Y: p.Y, Z: v.z}) }

func (v view) visible() bool {
	return slices.ContainsFunc(v.walls, func(l line) bool { return slices.ContainsFunc(l.samples(), v.sees) })
}

// differs says what can be seen of v that other lacks, if anything.
func (v view) differs(other view) string {
	for _, seam := range v.seams {
		if v.sees(seam) && !slices.ContainsFunc(other.seams, func(p r2.Vec) bool { return r2.Norm(r2.Sub(p, seam)) <= seamShift }) {
			return fmt.Sprintf("only one has a seam at x = %.1f, y = %.1f", seam.X, seam.Y)
		}
	}
	// Walls that match run in the same order, so the last match is near the next.
	last := 0
	matched := func(p r2.Vec) bool {
		for i := range other.walls {
			if at := (last + i) % len(other.walls); other.walls[at].distance(p) <= wallShift {
				last = at
				return true
			}
		}
		// A loop stops short of its own seam.
		return slices.ContainsFunc(other.seams, func(seam r2.Vec) bool { return r2.Norm(r2.Sub(p, seam)) <= seamShift })
	}
	for _, wall := range v.walls {
		for _, p := range wall.samples() {
			if !matched(p) && v.sees(p) {
				return fmt.Sprintf("only one has a wall at x = %.1f, y = %.1f", p.X, p.Y)
			}
		}
	}
	own, others := v.grain(), other.grain()
	switch turn := math.Abs(cmplx.Phase(own*cmplx.Conj(others))) * 90 / math.Pi; {
	case cmplx.Abs(own) < leastFace:
	case cmplx.Abs(others) < cmplx.Abs(own)/4:
		return "only one has a flat face of straight lines"
	case turn > grainTurn:
		return fmt.Sprintf("the lines of a flat face are turned by %.0f°", turn)
	}
	return ""
}

// grain sums the visible lines of the flat faces, with their angles doubled so
// that there and back count alike.
func (v view) grain() (sum complex128) {
	for _, l := range v.skin {
		along, samples := r2.Sub(l.to, l.from), l.samples()
		for _, p := range samples {
			if v.sees(p) {
				sum += cmplx.Rect(l.length()/float64(len(samples)), 2*math.Atan2(along.Y, along.X))
			}
		}
	}
	return sum
}
