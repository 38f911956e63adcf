package fit

import (
	"fmt"
	"iter"
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/body"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/solid"
)

// A Body is a closed mesh at some place. It is a small value that never
// changes: moved copies share the mesh and its index, across goroutines too.
// The zero Body is empty.
type Body body.Body

func (b Body) form() *body.Form { return body.Body(b).Form() }

func (b Body) pose() solid.Transform { return body.Body(b).Pose() }

func (b Body) middle() solid.Vec { return b.pose().Apply(solid.Vec(b.form().Bounds.Center())) }

// Moved returns the body carried on from where it is. It panics if t stretches
// or mirrors, which no printed part can do.
func (b Body) Moved(t solid.Transform) Body {
	x, y, z := t.Direction(solid.Vec{X: 1}), t.Direction(solid.Vec{Y: 1}), t.Direction(solid.Vec{Z: 1})
	if fault := math.Abs(x.Len()-1) + math.Abs(y.Len()-1) + math.Abs(x.Dot(y)) + x.Cross(y).Sub(z).Len(); !(fault < 1e-6) {
		panic(fmt.Sprintf("fit: a body can only be turned and shifted, but its axes go to %v, %v and %v", x, y, z))
	}
	return Body(body.Body(b).Then(t))
}

// Shifted returns the body moved without turning.
func (b Body) Shifted(offset solid.Vec) Body {
	return Body(body.Body(b).Then(solid.Move(offset.X, offset.Y, offset.Z)))
}

// Offset returns the body as a printer might get it wrong: with every face moved
// outward by distance, or inward if that is negative. Corners stay sharp. Detail
// finer than twice the distance turns inside out, so measure away from it.
func (b Body) Offset(distance float64) Body {
	return Body(body.Of(body.Inset(b.form().Mesh, -distance)).Then(b.pose()))
}

// Volume returns the volume in cubic millimetres.
func (b Body) Volume() float64 { return b.form().Mesh.Volume() }

// Grams returns the mass of the body in solid PLA. Infill makes a print lighter.
func (b Body) Grams() float64 {
	const gramsPerCubicMillimetre = 1.24e-3
	return b.Volume() * gramsPerCubicMillimetre
}

// Triangles yields the corners of each triangle, where the body now is.
func (b Body) Triangles() iter.Seq[[3]solid.Vec] {
	return func(yield func([3]solid.Vec) bool) {
		m := b.form().Mesh
		for _, indices := range m.Triangles {
			var corners [3]solid.Vec
			for i, v := range indices {
				corners[i] = b.pose().Apply(solid.Vec(m.Vertices[v]))
			}
			if !yield(corners) {
				return
			}
		}
	}
}

// Depth returns how far p is below the surface, which is negative outside.
func (b Body) Depth(p solid.Vec) float64 {
	skin, local := b.form().Skin(), r3.Vec(b.pose().Inverse().Apply(p))
	if skin.Contains(local) {
		return skin.Nearest(local)
	}
	return -skin.Nearest(local)
}

// Bounds returns the lowest and highest corners of the upright box around the bodies.
func Bounds(bodies ...Body) (low, high solid.Vec) {
	box := mesh.NoBounds()
	for _, b := range bodies {
		for _, v := range b.form().Mesh.Vertices {
			box = mesh.Extend(box, r3.Vec(b.pose().Apply(solid.Vec(v))))
		}
	}
	if box == mesh.NoBounds() {
		return low, high
	}
	return solid.Vec(box.Min), solid.Vec(box.Max)
}

// Centre returns the centre of gravity of the bodies together, taking them to
// be solid and of one material.
func Centre(bodies ...Body) solid.Vec {
	var moment solid.Vec
	total := 0.0
	for _, b := range bodies {
		volume := b.Volume()
		moment = moment.Add(b.pose().Apply(solid.Vec(b.form().Mesh.Centroid())).Scale(volume))
		total += volume
	}
	if total == 0 {
		return solid.Vec{}
	}
	return moment.Scale(1 / total)
}
