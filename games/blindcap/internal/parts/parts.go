// Package parts draws Blindcap's printed parts and arranges them in scenes.
//
// Two channels slope down through every socket. A probe slides along one until
// it meets a plug in the mushroom's shank, and rests high, or passes through
// to the channel's blind end, and rests low.
package parts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// The names of the parts that belong to neither player.
const (
	TileName      = "tile"
	LadderName    = "ladder"
	LadderPinName = "ladder-pin"

	socketCouponName = "coupon-socket"
	probeCouponName  = "coupon-probe"
	jointCouponName  = "coupon-joint"
)

// MushroomName names a mushroom's part.
func MushroomName(s rules.Species, o Owner) string { return fmt.Sprintf("mushroom-%v-%v", s, o) }

// ProbeName names a probe's part.
func ProbeName(o Owner) string { return "probe-" + o.String() }

// CrownName names a crown's part.
func CrownName(o Owner) string { return "crown-" + o.String() }

// TrayName names a tray's part.
func TrayName(o Owner) string { return "tray-" + o.String() }

func couponName(s rules.Species) string { return "coupon-" + s.String() }

// MarkersEach is how many probes a player has, and how many crowns.
const MarkersEach = 3

var (
	loam = fit.Colour{Name: "dark-brown", Hex: "#6b4f3a"}
	moss = fit.Colour{Name: "green", Hex: "#4a7c62"}
	// Mushrooms are dark, since a pale plug would show down its channel.
	capColours   = [...]fit.Colour{Round: {Name: "rust", Hex: "#b5502c"}, Diamond: {Name: "purple", Hex: "#64509e"}}
	ownerColours = [...]fit.Colour{Round: {Name: "amber", Hex: "#ffc65c"}, Diamond: {Name: "violet", Hex: "#b9a8ff"}}
)

// All returns the set, its coupons and its ladder.
func All(clearance float64) []fit.Part {
	set := slices.Concat([]fit.Part{{
		Name: TileName, Title: "Tile", Quantity: 2, Colour: loam, Shape: printed(tile(clearance), TileUpright),
		Note: "Half of the field, printed loam down. Use a dark, opaque filament, so that no light gets under a mushroom.",
	}}, owned(Round, clearance), owned(Diamond, clearance))
	return slices.Concat(set, coupons(set, clearance), []fit.Part{{
		Name: LadderName, Title: "Clearance ladder", Role: fit.Ladder, Colour: loam,
		Shape: ladder(), Note: "Seven holes, each marked with its clearance in hundredths of a millimetre.",
	}, {
		Name: LadderPinName, Title: "Ladder pin", Role: fit.Ladder, Colour: loam,
		Shape: printed(pin(18), ProbeUpright), Note: "A short probe to try in the ladder.",
	}})
}

// owned returns one player's parts.
func owned(owner Owner, clearance float64) []fit.Part {
	title := func(thing string) string { return fmt.Sprintf("%s, %v mark", thing, owner) }
	var parts []fit.Part
	for _, species := range rules.AllSpecies {
		parts = append(parts, fit.Part{
			Name: MushroomName(species, owner), Title: title(speciesTitle(species)), Quantity: species.Copies(), Colour: capColours[owner],
			Shape: printed(mushroom(species, owner, clearance), MushroomUpright),
			Note:  "Print all of a player's mushrooms from one dark spool with the same settings, or their looks may tell them apart.",
		})
	}
	return append(parts, fit.Part{
		Name: ProbeName(owner), Title: title("Probe"), Quantity: MarkersEach, Colour: ownerColours[owner],
		Shape: printed(probe(owner), ProbeUpright), Note: "Slides down a channel, ridge down, and rests low or high.",
	}, fit.Part{
		Name: CrownName(owner), Title: title("Crown"), Quantity: MarkersEach, Colour: ownerColours[owner],
		Shape: crown(owner), Note: "Sits in the groove of a cap, and at harvest on the tip of the upturned shank.",
	}, fit.Part{
		Name: TrayName(owner), Title: title("Tray"), Colour: moss,
		Shape: tray(owner), Note: "Hides a player's unplanted mushrooms. Use an opaque filament.",
	})
}

// coupons returns a scrap of each fit in a tile, and real pieces to try in them.
func coupons(set []fit.Part, clearance float64) []fit.Part {
	sample := func(of, name, title string, quantity int) fit.Part {
		part := set[slices.IndexFunc(set, func(p fit.Part) bool { return p.Name == of })]
		part.Name, part.Title, part.Quantity, part.Role = name, title+" coupon", quantity, fit.Coupon
		part.Note = "The same as " + of + ", to try in the socket coupon."
		return part
	}
	parts := []fit.Part{{
		Name: socketCouponName, Title: "Socket coupon", Role: fit.Coupon, Colour: loam,
		Shape: printed(socketCoupon(clearance), TileUpright), Note: "One socket of a tile, with both channels.",
	}}
	for _, species := range rules.AllSpecies {
		parts = append(parts, sample(MushroomName(species, Round), couponName(species), speciesTitle(species), 1))
	}
	return append(parts, sample(ProbeName(Round), probeCouponName, "Probe", len(rules.Channels)), fit.Part{
		Name: jointCouponName, Title: "Joint coupon", Role: fit.Coupon, Quantity: 2, Colour: loam,
		Shape: printed(jointCoupon(clearance), TileUpright), Note: "The edge at which the tiles join.",
	})
}

func speciesTitle(s rules.Species) string { return strings.ToUpper(s.String()[:1]) + s.String()[1:] }

// printed lays an upright shape on the bed.
func printed(shape solid.Shape, upright solid.Transform) solid.Shape {
	return shape.Transform(upright.Inverse())
}
