package partset

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// CheckClearance returns an error for a clearance outside the range.
func CheckClearance(clearance float64) error {
	const rounding = 1e-9 // lets 0.15 + 30*0.01 through
	if clearance >= fit.MinClearance-rounding && clearance <= fit.MaxClearance+rounding {
		return nil
	}
	return fmt.Errorf("a clearance of %g mm is out of range: use %.2f to %.2f", clearance, fit.MinClearance, fit.MaxClearance)
}

// ErrNoParts is wrapped in the error for a game that is not [fit.Printable].
var ErrNoParts = errors.New("no printed parts")

// Designs returns a game's parts with their defaults filled in, or the first
// mistake in them or in the clearance.
func Designs(g game.Game, clearance float64) (parts []fit.Part, err error) {
	defer match.CatchMistake(&err)
	if err := CheckClearance(clearance); err != nil {
		return nil, err
	}
	if printable, ok := g.(fit.Printable); ok {
		parts = slices.Clone(printable.Parts(clearance))
	}
	if len(parts) == 0 {
		return nil, fmt.Errorf("%s has %w", g.Info().Name, ErrNoParts)
	}
	for i := range parts {
		if err := Complete(&parts[i], parts[:i]); err != nil {
			return nil, fmt.Errorf("%s: part %q: %w", g.Info().Name, parts[i].Name, err)
		}
	}
	return parts, nil
}

var (
	plainName = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,63}$`)
	hexColour = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)
)

// IsName reports whether text is spelt like a part's name.
func IsName(text string) bool { return plainName.MatchString(text) }

// Complete fills in a part's defaults, and returns its first mistake.
func Complete(p *fit.Part, earlier []fit.Part) error {
	const mostCopies = 1000
	p.Title, p.Quantity = cmp.Or(p.Title, p.Name), cmp.Or(p.Quantity, 1)
	p.Colour = cmp.Or(p.Colour, fit.Colour{Name: "any", Hex: "#c9c4b4"})
	switch {
	case !IsName(p.Name):
		return errors.New("a name is 1 to 64 lower-case letters, digits and hyphens")
	case slices.ContainsFunc(earlier, func(other fit.Part) bool { return other.Name == p.Name }):
		return errors.New("two parts have this name")
	case p.Quantity < 1 || p.Quantity > mostCopies:
		return fmt.Errorf("the quantity is %d, want 1 to %d", p.Quantity, mostCopies)
	case !IsName(p.Colour.Name) || !hexColour.MatchString(p.Colour.Hex):
		return fmt.Errorf(`the colour is %q, want the like of {"dark-brown" "#4a3426"}`, p.Colour)
	case p.Role < fit.Piece || p.Role > fit.Ladder:
		return fmt.Errorf("%v is not a role", p.Role)
	}
	return cmp.Or(p.Shape.Err(), checkPrinting(p, earlier))
}

func checkPrinting(p *fit.Part, earlier []fit.Part) error {
	const widestBrim = 20
	alike, change := p.LookAlike, p.Change
	switch {
	case alike != (fit.LookAlike{}) && !IsName(alike.Group):
		return fmt.Errorf("its look-alikes' group is %q, which is not spelt like a part's name", alike.Group)
	case p.Slicing.Seam < fit.AnySeam || p.Slicing.Seam > fit.RearSeam:
		return fmt.Errorf("%v is not a seam", p.Slicing.Seam)
	case !(p.Slicing.Brim >= 0 && p.Slicing.Brim <= widestBrim):
		return fmt.Errorf("the brim is %g mm, want 0 to %d", p.Slicing.Brim, widestBrim)
	case change != (fit.FilamentChange{}) && !(change.Height > 0):
		return fmt.Errorf("the filament changes at %g mm, want a height above the bed", change.Height)
	case change != (fit.FilamentChange{}) && (!IsName(change.Colour.Name) || !hexColour.MatchString(change.Colour.Hex)):
		return fmt.Errorf(`the filament changes to %q, want the like of {"dark-brown" "#4a3426"}`, change.Colour)
	}
	for _, other := range earlier {
		if alike.Group != "" && other.LookAlike.Group == alike.Group && p.Role == other.Role && (other.Colour != p.Colour || other.Change != change) {
			return fmt.Errorf("it cannot look like %q in other colours", other.Name)
		}
	}
	return cmp.Or(alike.Where.Err(), p.Slicing.Channels.Err())
}
