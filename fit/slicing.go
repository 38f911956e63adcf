package fit

import (
	"fmt"

	"github.com/foxfire-games/foxfire/solid"
)

// A LookAlike says that a part keeps a secret by looking like some others.
//
// Equal surfaces are not enough, since a slicer may start each part's outer
// wall in a different place, and the seam then marks it. So a kit compares the
// toolpaths of a group, and refuses a release if they differ.
type LookAlike struct {
	// Group is spelt like a part's name. The parts that share one must stand at
	// the same place, and face the same way.
	Group string
	// Where is a space around the surfaces that a rival sees, placed as the
	// part's Shape is. The zero Shape means the whole part.
	Where solid.Shape
}

// Slicing is what a part needs of a slicer. A kit sets it in the part's project
// and on its plates, and confirms it in the G-code. The zero value leaves
// everything to the printer's profile.
type Slicing struct {
	Seam Seam
	// Brim is the width of a brim around the part.
	Brim float64
	// AvoidCrossing makes the nozzle travel around holes instead of over them.
	AvoidCrossing bool
	// Channels is the space that no travel may cross, because a string left in
	// it would matter. It is placed as the part's Shape is, and should stop
	// about half a millimetre short of the walls, along which the nozzle runs.
	Channels solid.Shape
}

// A Seam says where each loop of the outer wall starts.
type Seam int

const (
	// AnySeam takes whatever the profile, or the rest of the plate, has.
	AnySeam Seam = iota
	// AlignedSeam runs in a line, and hides in a groove if there is one.
	AlignedSeam
	// RearSeam is at the greatest y. A part that asks for it is turned only if it
	// would not otherwise fit the bed.
	RearSeam
)

// String returns "any", "aligned" or "rear".
func (s Seam) String() string {
	switch s {
	case AnySeam:
		return "any"
	case AlignedSeam:
		return "aligned"
	case RearSeam:
		return "rear"
	}
	return fmt.Sprintf("Seam(%d)", int(s))
}

// A FilamentChange gives a part a second colour on a printer with one nozzle,
// which pauses for another spool. The part must still work in one colour.
//
// A change holds for a whole plate, so a piece that has one shares a plate only
// with pieces that change alike or end below it. Coupons take no change.
type FilamentChange struct {
	// Height is where the first colour ends. A multiple of 0.2 falls between layers.
	Height float64
	// Colour is printed above that height.
	Colour Colour
}
