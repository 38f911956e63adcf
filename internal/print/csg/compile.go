package csg

import (
	"context"
	"fmt"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/csg/exact"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/recipe"
)

const (
	// maxReach leaves room for a cell's frame, whose corners may lie five times as far out.
	maxReach = exact.Reach / 8

	// The work on one cell grows with the square of its points.
	maxCellPoints = 20_000
	// A shape that repeats a repeat can be vast though its recipe is small.
	maxWork = 1_000_000
)

// compiler turns a recipe into a region. After its first error it makes only
// empty regions.
type compiler struct {
	ctx    context.Context
	planes planeTable
	work   int // steps and points so far
	err    error
}

func (c *compiler) compile(n *recipe.Node, place recipe.Matrix) *region {
	if !c.spend(1) {
		return union()
	}
	switch n.Kind {
	case recipe.Place:
		return c.compile(n.Children[0], n.Matrix.Then(place))
	case recipe.Named:
		r := c.compile(n.Children[0], place)
		if c.err != nil {
			c.err = fmt.Errorf("%s: %w", n.Name, c.err)
		}
		return r
	case recipe.Hull, recipe.Convex:
		return c.cell(c.corners(n, place))
	case recipe.Extrude:
		return c.extrude(n, place)
	case recipe.Revolve:
		return c.revolve(n, place)
	}
	parts := make([]*region, len(n.Children))
	for i, child := range n.Children {
		parts[i] = c.compile(child, place)
	}
	switch n.Kind {
	case recipe.Difference:
		return difference(parts[0], parts[1:]...)
	case recipe.Intersection:
		return intersection(parts...)
	}
	return union(parts...)
}

// spend counts some work, and reports whether to carry on.
func (c *compiler) spend(work int) bool {
	if c.err == nil {
		c.err = c.ctx.Err()
	}
	if c.work += work; c.work > maxWork && c.err == nil {
		c.err = fmt.Errorf("the shape has more than %d steps and corners", maxWork)
	}
	return c.err == nil
}

func (c *compiler) cell(points []r3.Vec) *region {
	bounds := mesh.NoBounds()
	for _, p := range points {
		bounds = mesh.Extend(bounds, p)
	}
	switch {
	case !c.spend(len(points)) || len(points) == 0:
	case len(points) > maxCellPoints:
		c.err = fmt.Errorf("a convex piece has %d corners, over the limit of %d", len(points), maxCellPoints)
	case !(reach(bounds) <= maxReach):
		c.err = fmt.Errorf("the shape reaches %.6g mm from the origin, over the limit of %d", reach(bounds), maxReach)
	default:
		return newCell(c.planes, points, bounds)
	}
	return union()
}

func (c *compiler) extrude(n *recipe.Node, place recipe.Matrix) *region {
	var cells []*region
	for _, piece := range c.convexPieces(n.Outline) {
		cells = append(cells, c.cell(prism(piece, n.Bottom, n.Top, place)))
	}
	return union(cells...)
}

// revolve spins each convex piece of the profile into its hull, less one cone
// for each edge that faces the axis.
func (c *compiler) revolve(n *recipe.Node, place recipe.Matrix) *region {
	var rings []*region
	for _, piece := range c.convexPieces(n.Outline) {
		var bore []*region
		for i, a := range piece {
			if b := piece[(i+1)%len(piece)]; a[1]-b[1] > sameOffset && a[0]+b[0] > 0 {
				bore = append(bore, c.cell(spin([][2]float64{a, b}, n.Sides, place)))
			}
		}
		rings = append(rings, difference(c.cell(spin(piece, n.Sides, place)), bore...))
	}
	return union(rings...)
}

func (c *compiler) convexPieces(outline [][2]float64) [][][2]float64 {
	pieces, err := convexPieces(outline)
	if err != nil && c.err == nil {
		c.err = fmt.Errorf("the outline that starts at %.6g: %w", outline[0], err)
	}
	return pieces
}

// corners returns points that have the same convex hull as n.
func (c *compiler) corners(n *recipe.Node, place recipe.Matrix) (points []r3.Vec) {
	if !c.spend(1) {
		return nil
	}
	switch n.Kind {
	case recipe.Place:
		return c.corners(n.Children[0], n.Matrix.Then(place))
	case recipe.Union, recipe.Hull, recipe.Named:
		for _, child := range n.Children {
			points = append(points, c.corners(child, place)...)
		}
		return points
	case recipe.Extrude:
		points = prism(n.Outline, n.Bottom, n.Top, place)
	case recipe.Revolve:
		points = spin(n.Outline, n.Sides, place)
	case recipe.Convex:
		for _, p := range n.Points {
			points = append(points, placed(place, p[0], p[1], p[2]))
		}
	case recipe.Difference, recipe.Intersection:
		// A sliver with no thickness to speak of would still hold the hull out.
		left := merge(c.compile(n, place).surface(c.ctx)).collapsed(grains[0])
		for _, v := range left.used() {
			points = append(points, left.at(v))
		}
	}
	c.spend(len(points))
	return points
}

func prism(outline [][2]float64, bottom, top float64, place recipe.Matrix) []r3.Vec {
	points := make([]r3.Vec, 0, 2*len(outline))
	for _, p := range outline {
		points = append(points, placed(place, p[0], p[1], bottom), placed(place, p[0], p[1], top))
	}
	return points
}

func spin(profile [][2]float64, sides int, place recipe.Matrix) []r3.Vec {
	points := make([]r3.Vec, 0, sides*len(profile))
	for i := range sides {
		sin, cos := recipe.SinCos(360 * float64(i) / float64(sides))
		for _, p := range profile {
			if p[0] > 0 || i == 0 {
				points = append(points, placed(place, p[0]*cos, p[0]*sin, p[1]))
			}
		}
	}
	return points
}

func placed(place recipe.Matrix, x, y, z float64) r3.Vec {
	p := place.Apply([3]float64{x, y, z})
	return r3.Vec{X: p[0], Y: p[1], Z: p[2]}
}
