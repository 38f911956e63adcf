// Package body is the data behind a fit.Body: a mesh with its search trees, at
// some place. Converting one type to the other is how Foxfire hands a game its
// meshes without package fit exporting them.
package body

import (
	"sync"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/bvh"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/solid"
)

// Tolerance is how deeply two bodies may overlap and still only touch, in mm.
const Tolerance = 0.01

// A Body is a [Form] at some place. The zero Body is empty.
type Body struct {
	form *Form
	pose solid.Transform
}

// A Form is a mesh with its search trees, each built when first needed.
type Form struct {
	Mesh   *mesh.Mesh
	Bounds r3.Box
	Skin   func() *bvh.Tree
	// Core is the mesh with half the tolerance shaved off.
	Core func() Shaving
}

// Of returns the body inside a closed mesh, where the mesh stands.
func Of(m *mesh.Mesh) Body {
	return Body{form: &Form{
		Mesh:   m,
		Bounds: m.Bounds(),
		Skin:   sync.OnceValue(func() *bvh.Tree { return bvh.New(m) }),
		Core:   sync.OnceValue(func() Shaving { return Shave(m, Tolerance/2) }),
	}}
}

var empty = Of(&mesh.Mesh{})

// Form returns what all copies of the body share.
func (b Body) Form() *Form {
	if b.form == nil {
		return empty.form
	}
	return b.form
}

// Pose carries the form to where the body is.
func (b Body) Pose() solid.Transform { return b.pose }

// Then returns the body carried on by t.
func (b Body) Then(t solid.Transform) Body { return Body{b.form, b.pose.Then(t)} }

// Matrix returns a pose as meshes take it.
func Matrix(t solid.Transform) mesh.Transform {
	x, y, z, origin := t.Direction(solid.Vec{X: 1}), t.Direction(solid.Vec{Y: 1}), t.Direction(solid.Vec{Z: 1}), t.Apply(solid.Vec{})
	return mesh.Transform{{x.X, y.X, z.X, origin.X}, {x.Y, y.Y, z.Y, origin.Y}, {x.Z, y.Z, z.Z, origin.Z}}
}
