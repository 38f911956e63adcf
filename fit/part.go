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
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/solid"
)

// A clearance is the gap left on each side of a part that moves in another.
// Every part must work over this range.
const (
	MinClearance     = 0.15
	DefaultClearance = 0.30
	MaxClearance     = 0.45
)

// CheckClearance returns an error for a clearance outside the range.
func CheckClearance(clearance float64) error {
	const rounding = 1e-9 // lets 0.15 + 30*0.01 through
	if clearance >= MinClearance-rounding && clearance <= MaxClearance+rounding {
		return nil
	}
	return fmt.Errorf("a clearance of %g mm is out of range: use %.2f to %.2f", clearance, MinClearance, MaxClearance)
}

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
}

// A Colour suggests a filament. Parts of one colour share a plate.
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

// ErrNoParts is wrapped in the error for a game that is not [Printable].
var ErrNoParts = errors.New("no printed parts")

// PartsOf returns a game's parts with their defaults filled in, or the first
// mistake in them or in the clearance.
func PartsOf(g game.Game, clearance float64) ([]Part, error) {
	if err := CheckClearance(clearance); err != nil {
		return nil, err
	}
	var parts []Part
	if printable, ok := g.(Printable); ok {
		parts = slices.Clone(printable.Parts(clearance))
	}
	if len(parts) == 0 {
		return nil, fmt.Errorf("%s has %w", g.Info().Name, ErrNoParts)
	}
	for i := range parts {
		part := &parts[i]
		part.Title = cmp.Or(part.Title, part.Name)
		part.Quantity = cmp.Or(part.Quantity, 1)
		part.Colour = cmp.Or(part.Colour, Colour{"any", "#c9c4b4"})
		if err := part.check(parts[:i]); err != nil {
			return nil, fmt.Errorf("%s: part %q: %w", g.Info().Name, part.Name, err)
		}
	}
	return parts, nil
}

var (
	plainName = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,63}$`)
	hexColour = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)
)

func (p *Part) check(earlier []Part) error {
	const mostCopies = 1000
	switch {
	case !plainName.MatchString(p.Name):
		return errors.New("a name is 1 to 64 lower-case letters, digits and hyphens")
	case slices.ContainsFunc(earlier, func(other Part) bool { return other.Name == p.Name }):
		return errors.New("two parts have this name")
	case p.Quantity < 1 || p.Quantity > mostCopies:
		return fmt.Errorf("the quantity is %d, want 1 to %d", p.Quantity, mostCopies)
	case !plainName.MatchString(p.Colour.Name) || !hexColour.MatchString(p.Colour.Hex):
		return fmt.Errorf(`the colour is %q, want the like of {"dark-brown" "#4a3426"}`, p.Colour)
	case p.Role < Piece || p.Role > Ladder:
		return fmt.Errorf("%v is not a role", p.Role)
	}
	return p.Shape.Err()
}
