package printability

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/bvh"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/verdict"
)

// thinnestWall sends rays straight into the surface. A wall lies between faces
// within 20° of parallel: a blunter wedge thins to nothing at its edge, and
// prints well enough.
func (p *part) thinnestWall() verdict.Check {
	const budget = 100_000
	parallel := math.Cos(20 * math.Pi / 180)
	var triangles []int
	for i, normal := range p.normals {
		if normal != (r3.Vec{}) {
			triangles = append(triangles, i)
		}
	}
	size := p.Bounds().Size()
	thinnest, where := min(size.X, size.Y, size.Z), p.Bounds().Center()
	tree := bvh.New(p.Mesh)
	for i, point := range newDensity(p, triangles, 1, budget).samples(triangles) {
		inward := r3.Scale(-1, p.normals[i])
		hit, ok := tree.Ray(r3.Add(point, r3.Scale(rounding, inward)), inward, thinnest-2*rounding)
		if ok && hit.Leaving && r3.Dot(p.normals[hit.Triangle], inward) > parallel {
			thinnest, where = hit.Distance+rounding, point
		}
	}
	return verdict.AtLeast("thinnest-wall", round(thinnest, 0.01), minWall, "mm",
		fmt.Sprintf("the thinnest wall is %.2f mm, at %s; at least %g is needed", thinnest, mesh.Place(where), minWall))
}
