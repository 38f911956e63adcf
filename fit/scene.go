package fit

import "github.com/foxfire-games/foxfire/solid"

// A Stager is a game that arranges its parts for the viewer and for pictures.
type Stager interface {
	// Scenes returns the arrangements, the most telling first.
	Scenes(clearance float64) []Scene
}

// A Scene is some parts, placed together.
type Scene struct {
	// Name is spelt like a part's name.
	Name  string
	Title string
	// Caption says in a sentence what to look at.
	Caption string
	Items   []Placement
}

// A Placement is one copy of a part in a scene.
type Placement struct {
	// Part is the part's name.
	Part string
	// Pose carries the part from where it is printed to its place.
	Pose solid.Transform
	// Explode is how far the copy moves when the scene is pulled apart.
	Explode solid.Vec
	// Cut, unless it is the zero Shape, is removed from the placed copy to
	// show the inside. It is in the scene's frame.
	Cut solid.Shape
}
