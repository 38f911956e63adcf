package csg

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/csg/cdt"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// triangulate fills every face, adding no vertices.
func (s shell) triangulate() (*mesh.Mesh, error) {
	var welder mesh.Welder
	for _, f := range s.faces {
		if len(f.edges) == 0 {
			continue
		}
		corners := shell{s.vertices, []face{f}}.used()
		u, v := axes(f.plane.Normal)
		points := make([][2]float64, len(corners))
		for i, c := range corners {
			points[i] = [2]float64{r3.Dot(s.at(c), u), r3.Dot(s.at(c), v)}
		}
		edges := make([][2]int, len(f.edges))
		for i, e := range f.edges {
			edges[i][0], _ = slices.BinarySearch(corners, e.from)
			edges[i][1], _ = slices.BinarySearch(corners, e.to)
		}
		triangles, err := cdt.Fill(points, edges)
		if err != nil {
			return nil, fmt.Errorf("%w near %s", err, mesh.Place(s.at(corners[0])))
		}
		for _, t := range triangles {
			var rounded r3.Triangle
			for i, c := range t {
				at := s.at(corners[c])
				rounded[i] = r3.Vec{X: single(at.X), Y: single(at.Y), Z: single(at.Z)}
			}
			welder.Add(rounded)
		}
	}
	return welder.Mesh(), nil
}

// axes returns two unit vectors that make a right-handed frame with normal.
func axes(normal r3.Vec) (u, v r3.Vec) {
	helper := r3.Vec{X: 1}
	if math.Abs(normal.X) > 0.5 {
		helper = r3.Vec{Y: 1}
	}
	u = r3.Unit(r3.Cross(helper, normal))
	return u, r3.Cross(normal, u)
}
