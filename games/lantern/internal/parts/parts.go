// Package parts is False Lantern as six printed parts, with the coupons and the
// ladder that tune a printer.
//
// docs/lantern-parts.md describes the design.
package parts

import (
	"slices"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
)

// The names of the parts that belong to neither seat.
const (
	TrayName = "tray"
	LidName  = "lid"
)

var (
	nightBlue = fit.Colour{Name: "night-blue", Hex: "#3d5a8c"}
	amber     = fit.Colour{Name: "amber", Hex: "#ffc65c"}
	violet    = fit.Colour{Name: "violet", Hex: "#b9a8ff"}
)

// An owner is how a seat's pieces are told apart. The mark does it, and the
// colour is only a help.
type owner struct {
	name   string
	mark   func(radius float64) drawing
	colour fit.Colour
}

var owners = [...]owner{{"round", disc, amber}, {"diamond", diamond, violet}}

// Seats are the two sides of the tray.
var Seats = [...]game.Seat{0, 1}

// SelectorName names a seat's selector.
func SelectorName(seat game.Seat) string { return "selector-" + owners[seat].name }

// LeafName names a seat's leaf.
func LeafName(seat game.Seat) string { return "leaf-" + owners[seat].name }

// All returns the six pieces, the ladder and the coupons, for a clearance.
func All(c float64) []fit.Part {
	parts := []fit.Part{
		{
			Name: TrayName, Title: "Tray", Shape: tray(c), Colour: nightBlue,
			Note: "The garden, and the box: three docks and a vine of six posts for each player.",
		},
		{
			Name: LidName, Title: "Lid", Shape: lid(c), Colour: nightBlue, Change: fit.FilamentChange{Height: LidThickness, Colour: amber},
			Note: "Slides shut, or stands as the screen with its moon in the cradle. Use an opaque filament.",
		},
	}
	darkFace := fit.FilamentChange{Height: PieceFace, Colour: nightBlue}
	var selectors, leaves []fit.Part
	for _, seat := range Seats {
		o := owners[seat]
		selectors = append(selectors, fit.Part{
			Name: SelectorName(seat), Title: "Selector, " + o.name, Shape: selector(o), Colour: o.colour, Change: darkFace,
			Note: "The firefly is the Flight face, and the eye is the Reply face.",
		})
		leaves = append(leaves, fit.Part{
			Name: LeafName(seat), Title: "Leaf, " + o.name, Shape: leaf(o, c), Colour: o.colour, Change: darkFace,
			Note: "Its post is the score, and its inward tip is the last route.",
		})
	}
	return slices.Concat(parts, selectors, leaves, ladderParts(), coupons(c, selectors[0].Shape, leaves[0].Shape))
}
