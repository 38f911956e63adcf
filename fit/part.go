// Package fit is how a game gets printed parts, and proves that they work.
//
// A game that is [Printable] gets the parts, fit and kit commands and a Print
// page. One part takes a few lines:
//
//	func (Game) Parts(clearance float64) []fit.Part {
//		return []fit.Part{{Name: "token", Shape: solid.Cylinder(10, 0, 3, 48), Quantity: 8}}
//	}
//
// The rest is optional. A [Measurer] tests its mechanism on the built meshes,
// by placing each [Body] and asking for a [Distance], a [Clash], a [Slide] or a
// [Ray]. A [Stager] arranges its parts for the viewer. A [Calibrator] leads a
// maker from a clearance ladder to coupons that pass.
//
// Lengths are millimetres, angles are degrees and z is up.
package fit

import (
	"fmt"

	"github.com/foxfire-games/foxfire/solid"
)

// A clearance is the gap left on each side of a part that moves in another.
// Every part must work over this range.
const (
	MinClearance     = 0.15
	DefaultClearance = 0.30
	MaxClearance     = 0.45
)

// Printable is a game with parts.
type Printable interface {
	// Parts returns every part for a clearance that is in range. The names and
	// quantities are the same at every clearance.
	Parts(clearance float64) []Part
}

// A Part is one thing to print. Only Name and Shape are required.
type Part struct {
	// Name becomes a file name: lower-case letters, digits and hyphens.
	Name string
	// Title is for people. It defaults to the name.
	Title string
	// Note says in a sentence what the part is for, or how best to print it.
	Note string
	// Shape is the part as it is printed, standing on z = 0.
	Shape solid.Shape
	// Quantity is how many to print. It defaults to 1.
	Quantity int
	Colour   Colour
	Role     Role
	// LookAlike, Slicing and Change are what a kit needs to print it well.
	LookAlike LookAlike
	Slicing   Slicing
	Change    FilamentChange
}

// A Colour suggests a filament. Pieces of one colour share a plate. The ladder
// and the coupons have a plate each, whatever their colours.
type Colour struct {
	// Name is spelt like a part's name.
	Name string `json:"name"`
	// Hex is like "#8a5a3c".
	Hex string `json:"hex"`
}

// A Role says why a part is printed.
type Role int

const (
	// Piece is part of the game itself.
	Piece Role = iota
	// Coupon is a small sample, printed to try a fit before the whole set.
	Coupon
	// Ladder offers one fit at several clearances. Its shape must be the same
	// whatever clearance is asked for.
	Ladder
)

// String returns "piece", "coupon" or "ladder".
func (r Role) String() string {
	switch r {
	case Piece:
		return "piece"
	case Coupon:
		return "coupon"
	case Ladder:
		return "ladder"
	}
	return fmt.Sprintf("Role(%d)", int(r))
}

// MarshalText writes the role as String does.
func (r Role) MarshalText() ([]byte, error) { return []byte(r.String()), nil }
