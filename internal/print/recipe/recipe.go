// Package recipe is the data behind a solid.Shape: a tree that package solid
// builds and the back ends read. A node never changes once it is built, so
// trees share nodes freely.
package recipe

// Kind says what a node does, and so which of its fields count.
type Kind int

// The kinds of node.
const (
	Union        Kind = iota // of Children; with none, the empty shape
	Difference               // the first of Children without the others
	Intersection             // of Children
	Hull                     // of Children
	Place                    // the only child, mapped by Matrix
	Named                    // the only child, called Name
	Extrude                  // Outline, from Bottom to Top
	Revolve                  // Outline as (radius, z), in Sides flat steps
	Convex                   // the hull of Points
	Ready                    // Triangles on Points, from the file Name; it can be placed, but not joined or cut
)

// Node is one step in making a shape.
type Node struct {
	Kind     Kind
	Children []*Node
	Matrix   Matrix
	Name     string

	Outline     [][2]float64 // simple and anticlockwise
	Bottom, Top float64
	Sides       int
	Points      [][3]float64
	Triangles   [][3]int32
}

// Shape is what a solid.Shape is made of. Converting one to the other is how a
// back end reaches the tree without package solid exporting it.
type Shape struct {
	root *Node
	err  error
}

// Of returns the shape that a tree describes.
func Of(root *Node) Shape { return Shape{root: root} }

// Failed returns a shape that could not be made.
func Failed(err error) Shape { return Shape{err: err} }

// Root returns the shape's tree, or why it has none.
func (s Shape) Root() (*Node, error) {
	if s.root == nil && s.err == nil {
		return &Node{}, nil
	}
	return s.root, s.err
}
