package recipe

import "math"

// Ready returns the node of a ready mesh, and where it has been placed. It gives nil if n is
// anything but that.
func (n *Node) Ready() (*Node, Matrix) {
	place := Identity()
	for ; n.Kind == Place || n.Kind == Named; n = n.Children[0] {
		if n.Kind == Place {
			place = n.Matrix.Then(place)
		}
	}
	if n.Kind != Ready {
		return nil, place
	}
	return n, place
}

// OnBed stands a ready mesh on z = 0, since whoever has turned one cannot know where its
// lowest point is. It leaves any other shape alone.
func (s Shape) OnBed() Shape {
	if s.root == nil {
		return s
	}
	ready, place := s.root.Ready()
	if ready == nil {
		return s
	}
	lowest := math.Inf(1)
	for _, p := range ready.Points {
		lowest = min(lowest, place.Apply(p)[2])
	}
	place[2][3] -= lowest
	return Of(&Node{Kind: Place, Matrix: place, Children: []*Node{ready}})
}
