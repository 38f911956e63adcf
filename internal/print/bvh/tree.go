// Package bvh answers geometric questions about triangle meshes quickly, by
// keeping each in a bounding volume hierarchy.
//
// A [Tree] knows a surface, not a solid: two trees, one wholly inside the
// other, do not meet. [Tree.Contains] tells that case apart.
package bvh

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// bins is how many places along each axis are tried for a split.
const bins = 12

// A Tree is a hierarchy of boxes over a mesh. It never changes, so any number
// of goroutines may share one.
type Tree struct {
	nodes []node // the root is first; empty for an empty mesh
	faces []face // in the order of the mesh
}

// A node is a leaf that holds faces[next], or the parent of nodes next and next+1.
type node struct {
	box  box
	next int32
	leaf bool
}

// A face is a triangle, with the slabs that enclose it: one in its plane, and
// one along each edge. Parts are full of long slanting triangles, whose upright
// boxes are nearly all air.
type face struct {
	corners r3.Triangle
	slabs   [4]slab
}

// A slab is the space from low to high along a unit axis.
type slab struct {
	axis      r3.Vec
	low, high float64
}

// pad keeps rounding from hiding a flat face from a query.
const pad = 1e-9

func newFace(corners r3.Triangle) face {
	f := face{corners: corners}
	sides := edges(&corners)
	normal := r3.Cross(sides[0], sides[1])
	for i, axis := range [...]r3.Vec{normal, r3.Cross(normal, sides[0]), r3.Cross(normal, sides[1]), r3.Cross(normal, sides[2])} {
		if length := math.Sqrt(r3.Norm2(axis)); length > 0 {
			axis = r3.Scale(1/length, axis)
		}
		low, high := shadow(&corners, axis, r3.Vec{})
		f.slabs[i] = slab{axis, low - pad, high + pad}
	}
	return f
}

// A box is kept as centre and half-size, the form that turns cheaply.
type box struct{ centre, half r3.Vec }

// New builds the tree of a mesh.
func New(m *mesh.Mesh) *Tree {
	t := &Tree{faces: make([]face, len(m.Triangles))}
	if len(t.faces) == 0 {
		return t
	}
	items := make([]item, len(t.faces))
	for i := range items {
		corners := m.Triangle(i)
		t.faces[i] = newFace(corners)
		items[i] = item{mesh.Extend(mesh.Extend(r3.Box{Min: corners[0], Max: corners[0]}, corners[1]), corners[2]), int32(i)}
	}
	t.nodes = make([]node, 1, 2*len(items))
	t.build(0, items)
	return t
}

// An item is a triangle while the tree is being built.
type item struct {
	bounds r3.Box
	index  int32
}

// build fills node n with items.
func (t *Tree) build(n int, items []item) {
	bounds, centres := mesh.NoBounds(), mesh.NoBounds()
	for _, it := range items {
		bounds = mesh.Around(bounds, it.bounds)
		centres = mesh.Extend(centres, it.bounds.Center())
	}
	t.nodes[n].box = box{bounds.Center(), r3.Add(r3.Scale(0.5, bounds.Size()), r3.Vec{X: pad, Y: pad, Z: pad})}
	if len(items) == 1 {
		t.nodes[n].next, t.nodes[n].leaf = items[0].index, true
		return
	}
	middle := 1
	if len(items) > 2 {
		middle = split(items, centres)
	}
	child := len(t.nodes)
	t.nodes = append(t.nodes, node{}, node{})
	t.nodes[n].next = int32(child)
	t.build(child, items[:middle])
	t.build(child+1, items[middle:])
}

// split reorders items into two groups by the surface area heuristic, and
// returns the size of the first.
func split(items []item, centres r3.Box) int {
	binOf := func(it item, axis int) int {
		low, high := along(centres.Min, axis), along(centres.Max, axis)
		centre := (along(it.bounds.Min, axis) + along(it.bounds.Max, axis)) / 2
		return max(0, min(bins-1, int(bins*(centre-low)/(high-low))))
	}
	bestCost, bestAxis, bestBin := math.Inf(1), -1, 0
	for axis := range 3 {
		if along(centres.Size(), axis) <= 0 {
			continue
		}
		var groups [bins]group
		for _, it := range items {
			groups[binOf(it, axis)].add(group{it.bounds, 1})
		}
		var above [bins + 1]group
		for i := bins - 1; i > 0; i-- {
			above[i] = above[i+1]
			above[i].add(groups[i])
		}
		var below group
		for i := 1; i < bins; i++ {
			below.add(groups[i-1])
			if cost := below.cost() + above[i].cost(); below.count > 0 && above[i].count > 0 && cost < bestCost {
				bestCost, bestAxis, bestBin = cost, axis, i
			}
		}
	}
	if bestAxis < 0 {
		return len(items) / 2
	}
	middle := 0
	for i, it := range items {
		if binOf(it, bestAxis) < bestBin {
			items[i], items[middle] = items[middle], it
			middle++
		}
	}
	return middle
}

// A group is some triangles and the box around them.
type group struct {
	bounds r3.Box
	count  int
}

func (g *group) add(other group) {
	switch {
	case g.count == 0:
		*g = other
	case other.count > 0:
		*g = group{mesh.Around(g.bounds, other.bounds), g.count + other.count}
	}
}

func (g *group) cost() float64 {
	size := g.bounds.Size()
	return float64(g.count) * (size.X*size.Y + size.Y*size.Z + size.Z*size.X)
}

func (t *Tree) children(n *node) (*node, *node) { return &t.nodes[n.next], &t.nodes[n.next+1] }

func along(v r3.Vec, axis int) float64 {
	switch axis {
	case 0:
		return v.X
	case 1:
		return v.Y
	default:
		return v.Z
	}
}
