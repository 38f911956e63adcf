package csg

import (
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/csg/exact"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// polygon is a convex piece of a plane. A new corner is always the meeting of
// three input planes, so repeated cuts never need more bits.
type polygon struct {
	plane *plane
	// corners run anticlockwise round the plane, or clockwise if it is reversed,
	// so that turning a polygon over only changes its plane.
	corners []corner
	box     r3.Box
}

type corner struct {
	*vertex
	edge *exact.Plane // holds the edge from here to the next corner
}

type vertex struct {
	exact.Point
	index int32 // given by merge
}

func newPolygon(p *plane, corners []corner) *polygon {
	box := r3.Box{Min: corners[0].At, Max: corners[0].At}
	for _, c := range corners[1:] {
		box = mesh.Extend(box, c.At)
	}
	return &polygon{p, corners, box}
}

// reaches reports whether any of the corners lie in front of the knife, and
// whether any lie behind it.
func reaches(corners []corner, knife *plane) (front, back bool) {
	for _, c := range corners {
		side := knife.Side(&c.Point)
		front, back = front || side > 0, back || side < 0
	}
	return front, back
}

// cut divides a convex polygon in plane p by a knife that it reaches both
// sides of, and appends the corners of the two parts to front and back.
func cut(p *plane, corners []corner, knife *plane, front, back []corner) (_, _ []corner) {
	here := knife.Side(&corners[0].Point)
	for i, c := range corners {
		there := knife.Side(&corners[(i+1)%len(corners)].Point)
		switch {
		case here > 0:
			front = append(front, c)
		case here < 0:
			back = append(back, c)
		}
		if here == 0 || here == -there {
			crossing := c.vertex
			if here != 0 {
				crossing = &vertex{Point: exact.Meet(&p.Plane, c.edge, &knife.Plane)}
			}
			onward, across := corner{crossing, c.edge}, corner{crossing, &knife.Plane}
			if there > 0 {
				front, back = append(front, onward), append(back, across)
			} else {
				front, back = append(front, across), append(back, onward)
			}
		}
		here = there
	}
	return front, back
}
