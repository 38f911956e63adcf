// Package csg turns a shape into a closed triangle mesh.
//
// It works in four steps, which docs/solids.md explains:
//
//  1. compile breaks the shape into convex cells, bounded by planes on a grid;
//  2. surface clips the cells' faces against each other, exactly;
//  3. merge joins the fragments in each plane into one face, exactly;
//  4. round collapses what 32-bit floats cannot hold, and makes triangles.
package csg

import (
	"context"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/recipe"
	"github.com/foxfire-games/foxfire/solid"
)

// Mesh returns the surface of a shape, the same every time. Its vertices are
// distinct and exact as 32-bit floats, no triangle is degenerate, and every
// edge is used equally often in both directions. That is once each way, unless
// the shape touches itself along the edge. An empty shape has no triangles.
// A ready mesh is only put in its place.
func Mesh(ctx context.Context, shape solid.Shape) (*mesh.Mesh, error) {
	root, err := recipe.Shape(shape).Root()
	if err != nil {
		return nil, err
	}
	if ready, place := root.Ready(); ready != nil {
		m := &mesh.Mesh{Triangles: ready.Triangles}
		for _, p := range ready.Points {
			m.Vertices = append(m.Vertices, r3.Vec{X: p[0], Y: p[1], Z: p[2]})
		}
		return m.Transformed(mesh.Transform(place)), nil
	}
	c := compiler{ctx: ctx, planes: planeTable{}}
	whole := c.compile(root, recipe.Identity())
	if c.err != nil {
		return nil, c.err
	}
	fragments := whole.surface(ctx)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return merge(fragments).round(ctx)
}
