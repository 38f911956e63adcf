package solid

import (
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/internal/print/recipe"
)

// maxSides is far above what a printer can resolve.
const maxSides = 720

// Extrude returns the prism over an outline, from z = bottom up to z = top.
func Extrude(outline Outline, bottom, top float64) Shape {
	corners, err := outline.simple()
	if err != nil {
		return failed("extrusion: %w", err)
	}
	if !finite(bottom, top) || top <= bottom {
		return failed("extrusion: the top (%g) must be above the bottom (%g)", top, bottom)
	}
	return combine(recipe.Node{Kind: recipe.Extrude, Outline: corners, Bottom: bottom, Top: top})
}

// Revolve spins a profile, whose X is the radius and Y the height, about the z
// axis. It takes from 3 to 720 flat sides to go round, with corners where
// [Circle] puts them.
func Revolve(profile Outline, sides int) Shape {
	if sides < 3 || sides > maxSides {
		return failed("revolve: %d sides, want 3 to %d", sides, maxSides)
	}
	corners, err := profile.simple()
	if err != nil {
		return failed("revolve: %w", err)
	}
	for i, corner := range corners {
		if corner[0] < -samePoint {
			return failed("revolve: the radius at height %g is negative (%g)", corner[1], corner[0])
		}
		if corner[0] < samePoint {
			corners[i][0] = 0
		}
	}
	return combine(recipe.Node{Kind: recipe.Revolve, Outline: corners, Sides: sides})
}

// Convex returns the smallest convex shape that holds all the points. With
// [Outline.At] it makes tapers and lofts.
func Convex(points ...[]Vec) Shape {
	if i := slices.IndexFunc(points, func(set []Vec) bool { return len(set) == 0 }); i >= 0 {
		return failed("convex shape: set %d of its points is empty; check the sizes it was made from", i+1)
	}
	all := slices.Concat(points...)
	node := recipe.Node{Kind: recipe.Convex}
	for _, p := range all {
		if !finite(p.X, p.Y, p.Z) {
			return failed("convex shape: %w", errNotFinite)
		}
		node.Points = append(node.Points, [3]float64{p.X, p.Y, p.Z})
	}
	if flat(all) {
		return failed("convex shape: its %d points enclose no volume", len(all))
	}
	return combine(node)
}

// flat reports whether the points lie in one plane: whether they run out of
// new directions before there are three.
func flat(points []Vec) bool {
	var axes []Vec
	for range 3 {
		var longest Vec
		for _, p := range points {
			rest := p.Sub(points[0])
			for _, axis := range axes {
				rest = rest.Sub(axis.Scale(rest.Dot(axis)))
			}
			if rest.Len() > longest.Len() {
				longest = rest
			}
		}
		if longest.Len() < samePoint {
			return true
		}
		axes = append(axes, longest.Unit())
	}
	return false
}

// Box returns the box between two opposite corners, given in any order.
func Box(a, b Vec) Shape {
	if size := b.Sub(a); size.X*size.Y*size.Z == 0 {
		return failed("box: the corners %v and %v enclose no volume", a, b)
	}
	return Extrude(Outline{{a.X, a.Y}, {b.X, a.Y}, {b.X, b.Y}, {a.X, b.Y}}, min(a.Z, b.Z), max(a.Z, b.Z))
}

// Cylinder returns a cylinder about the z axis, from z = bottom up to z = top.
func Cylinder(radius, bottom, top float64, sides int) Shape {
	return Cone(radius, radius, bottom, top, sides)
}

// Cone is a [Cylinder] with a radius for each end. One of them may be zero.
func Cone(bottomRadius, topRadius, bottom, top float64, sides int) Shape {
	if min(bottomRadius, topRadius) < 0 || max(bottomRadius, topRadius) == 0 {
		return failed("cylinder or cone: impossible radii %g and %g", bottomRadius, topRadius)
	}
	if top <= bottom {
		return failed("cylinder or cone: the top (%g) must be above the bottom (%g)", top, bottom)
	}
	return Revolve(Outline{{0, bottom}, {bottomRadius, bottom}, {topRadius, top}, {0, top}}, sides)
}

// Sphere returns a ball about the origin, with that many sides round its equator.
func Sphere(radius float64, sides int) Shape {
	if radius <= 0 {
		return failed("sphere: the radius (%g) must be positive", radius)
	}
	return Revolve(Arc(Point{}, radius, -90, 90, max(2, sides/2)), sides)
}

// Bevelled is [Extrude] for a convex outline, with the bottom and top edges
// cut back at 45° by the given amounts. Either may be zero.
func Bevelled(outline Outline, bottom, top, bottomBevel, topBevel float64) Shape {
	if _, err := outline.simple(); err != nil {
		return failed("bevelled extrusion: %w", err)
	}
	if outline.Hull().area()-math.Abs(outline.area()) > samePoint {
		return failed("bevelled extrusion: the outline is not convex")
	}
	sole, crest := outline.Offset(-bottomBevel), outline.Offset(-topBevel)
	if min(bottomBevel, topBevel) < 0 || bottomBevel+topBevel > top-bottom+samePoint || sole == nil || crest == nil {
		return failed("bevelled extrusion: no room for bevels of %g and %g between z = %g and %g",
			bottomBevel, topBevel, bottom, top)
	}
	return Convex(sole.At(bottom), outline.At(bottom+bottomBevel), outline.At(top-topBevel), crest.At(top))
}
