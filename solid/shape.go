// Package solid describes printed parts as plain data.
//
// A [Shape] is an immutable recipe: primitives such as [Extrude], [Revolve]
// and [Convex], placed by a [Transform] and combined by [Union],
// [Shape.Minus] and [Intersection]. Foxfire turns it into a closed mesh, or
// into OpenSCAD text. Lengths are millimetres, angles are degrees and z is up.
//
// Faces may coincide, so a cut needs no overshoot and a joint no overlap. But
// two solids that share only an edge or a point cannot be printed as one.
//
// An impossible size gives a shape that carries an error, as does everything
// made from it. [Shape.Err] returns the error, and such a shape is never meshed.
package solid

import (
	"errors"
	"fmt"
	"math"

	"github.com/foxfire-games/foxfire/internal/print/recipe"
)

// Shape is a solid region of space. The zero Shape is empty.
type Shape recipe.Shape

// Err returns the first mistake made in building s, led by the names of the
// shapes it lies within, or nil.
func (s Shape) Err() error {
	_, err := recipe.Shape(s).Root()
	return err
}

// Union returns what lies in any of the shapes.
func Union(shapes ...Shape) Shape { return combine(recipe.Node{Kind: recipe.Union}, shapes...) }

// Intersection returns what lies in s and in all of the others.
func Intersection(s Shape, others ...Shape) Shape {
	return combine(recipe.Node{Kind: recipe.Intersection}, append([]Shape{s}, others...)...)
}

// Minus returns what is left of s after the cuts.
func (s Shape) Minus(cuts ...Shape) Shape {
	return combine(recipe.Node{Kind: recipe.Difference}, append([]Shape{s}, cuts...)...)
}

// Hull returns the smallest convex shape that holds all of the shapes.
func Hull(shapes ...Shape) Shape { return combine(recipe.Node{Kind: recipe.Hull}, shapes...) }

// Named labels s. The name appears in errors, and becomes a module in OpenSCAD
// text, written once however often the shape is used.
func (s Shape) Named(name string) Shape {
	if err := s.Err(); err != nil {
		return failed("%s: %w", name, err)
	}
	return combine(recipe.Node{Kind: recipe.Named, Name: name}, s)
}

// Transform returns s placed by t.
func (s Shape) Transform(t Transform) Shape {
	if shift := t.Apply(Vec{}); !finite(t.det(), shift.X, shift.Y, shift.Z) {
		return failed("a transform holds a number that is not finite")
	}
	if math.Abs(t.det()) < 1e-12 {
		return failed("a transform squashes the shape flat")
	}
	return combine(recipe.Node{Kind: recipe.Place, Matrix: t.matrix()}, s)
}

// Move returns s shifted.
func (s Shape) Move(x, y, z float64) Shape { return s.Transform(Move(x, y, z)) }

// Scale returns s stretched along each axis. A negative factor mirrors.
func (s Shape) Scale(x, y, z float64) Shape { return s.Transform(Scale(x, y, z)) }

// RotateX returns s turned about the x axis, from y toward z.
func (s Shape) RotateX(degrees float64) Shape { return s.Transform(RotateX(degrees)) }

// RotateY returns s turned about the y axis, from z toward x.
func (s Shape) RotateY(degrees float64) Shape { return s.Transform(RotateY(degrees)) }

// RotateZ returns s turned about the z axis, from x toward y.
func (s Shape) RotateZ(degrees float64) Shape { return s.Transform(RotateZ(degrees)) }

func combine(node recipe.Node, shapes ...Shape) Shape {
	for _, s := range shapes {
		child, err := recipe.Shape(s).Root()
		if err != nil {
			return s
		}
		if ready, _ := child.Ready(); ready != nil && node.Kind != recipe.Place && node.Kind != recipe.Named {
			return failed("%s is a ready mesh, which cannot be used here", ready.Name)
		}
		node.Children = append(node.Children, child)
	}
	return Shape(recipe.Of(&node))
}

func failed(format string, args ...any) Shape {
	return Shape(recipe.Failed(fmt.Errorf(format, args...)))
}

var errNotFinite = errors.New("a coordinate is not a finite number")

func finite(numbers ...float64) bool {
	for _, x := range numbers {
		if math.IsNaN(x) || math.IsInf(x, 0) {
			return false
		}
	}
	return true
}
