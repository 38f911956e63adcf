// Package parts draws Blindcap's printed parts and arranges them in scenes.
//
// Two channels slope down through every socket. A probe slides along one until
// it meets a ledge on the mushroom's shank, and rests high, or passes the shank
// until its head meets the loam, and rests low.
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
	ScreenName    = "screen"
	BoxName       = "box"
	LadderName    = "ladder"
	LadderPinName = "ladder-pin"

	SocketCouponName = "coupon-socket"
	ProbeCouponName  = "coupon-probe"
	CrownCouponName  = "coupon-crown"
	JointCouponName  = "coupon-joint"
)

// TileName names a half's part.
func TileName(h Half) string { return [...]string{West: "tile", East: "tile-east"}[h] }

// HoodName names a hood's part.
func HoodName(o Owner) string { return "hood-" + o.String() }

// MushroomName names a mushroom's part.
func MushroomName(s rules.Species, o Owner) string { return fmt.Sprintf("mushroom-%v-%v", s, o) }

// ProbeName names a probe's part.
func ProbeName(o Owner) string { return "probe-" + o.String() }

// CrownName names a crown's part.
func CrownName(o Owner) string { return "crown-" + o.String() }

// TrayName names a tray's part.
func TrayName(o Owner) string { return "tray-" + o.String() }

// CouponName names the coupon of a species.
func CouponName(s rules.Species) string { return "coupon-" + s.String() }

// MarkersEach is how many probes a player has, and how many crowns.
const MarkersEach = 3

var (
	loam         = fit.Colour{Name: "dark-brown", Hex: "#6b4f3a"}
	moss         = fit.Colour{Name: "green", Hex: "#4a7c62"}
	cream        = fit.Colour{Name: "cream", Hex: "#eadfc6"}
	capColours   = [...]fit.Colour{Round: {Name: "rust", Hex: "#c8562b"}, Diamond: {Name: "purple", Hex: "#6f56b4"}}
	ownerColours = [...]fit.Colour{Round: {Name: "amber", Hex: "#ffc65c"}, Diamond: {Name: "violet", Hex: "#b9a8ff"}}
)

// All returns the set, its box, its coupons and its ladder.
func All(clearance float64) []fit.Part {
	set := slices.Concat(tiles(clearance), owned(Round, clearance), owned(Diamond, clearance), []fit.Part{{
		Name: ScreenName, Title: "Screen", Quantity: 2, Colour: moss, Shape: screen(),
		Change: fit.FilamentChange{Height: screenThickness / 2, Colour: cream},
		Note:   "Stands in a tray, with the species key inside. The two screens are also the box's lid. Use an opaque filament.",
	}, {
		Name: BoxName, Title: "Box", Colour: loam, Shape: box(clearance), Note: "Holds the whole set. The game can be played without it.",
	}})
	return slices.Concat(set, coupons(set, clearance), []fit.Part{{
		Name: LadderName, Title: "Clearance ladder", Role: fit.Ladder, Colour: loam,
		Shape: ladder(), Note: "Seven channels that slope as a tile's do, each marked with its clearance in hundredths of a millimetre.",
	}, {
		Name: LadderPinName, Title: "Ladder pin", Role: fit.Ladder, Colour: loam,
		Shape: printed(pin(Round, 22), ProbeUpright), Note: "A short probe to try in the ladder.",
	}})
}

func tiles(clearance float64) (parts []fit.Part) {
	for _, h := range Halves {
		parts = append(parts, fit.Part{
			Name: TileName(h), Title: [...]string{West: "Tile, columns a to c", East: "Tile, columns d to f"}[h], Colour: moss,
			Shape:   printed(tile(h, clearance), TileUpright),
			Change:  fit.FilamentChange{Height: engraving, Colour: loam},
			Slicing: fit.Slicing{AvoidCrossing: true, Channels: printed(h.inSockets(lanes(clearance)), TileUpright)},
			Note:    "Half of the field, printed turf down. Use an opaque filament, and push a probe through each channel before you play.",
		})
	}
	return parts
}

// owned returns one player's parts.
func owned(owner Owner, clearance float64) []fit.Part {
	title := func(thing string) string { return fmt.Sprintf("%s, %v mark", thing, owner) }
	aboveLoam := printed(solid.Cylinder(2*capRadius, 0, capHeight, 8), MushroomUpright)
	var parts []fit.Part
	// Only the figures change colour. A change above the loam would stain whichever mushroom came first after it.
	for _, species := range rules.AllSpecies {
		parts = append(parts, fit.Part{
			Name: MushroomName(species, owner), Title: title(speciesTitle(species)), Quantity: species.Copies(), Colour: capColours[owner],
			Shape:     printed(mushroom(species, owner, clearance), MushroomUpright),
			LookAlike: fit.LookAlike{Group: "mushrooms-" + owner.String(), Where: aboveLoam},
			Slicing:   fit.Slicing{Seam: fit.AlignedSeam},
			Change:    fit.FilamentChange{Height: capHeight + ShoulderDepth, Colour: cream},
			Note:      "Print all of a player's mushrooms together, facing one way, with no brim and an aligned seam, so that nothing tells them apart.",
		})
	}
	return append(parts, fit.Part{
		Name: ProbeName(owner), Title: title("Probe"), Quantity: MarkersEach, Colour: ownerColours[owner],
		Shape: printed(probe(owner), ProbeUpright), Note: "Slides down a channel, and rests low or high.",
	}, fit.Part{
		Name: CrownName(owner), Title: title("Crown"), Quantity: MarkersEach, Colour: ownerColours[owner],
		Shape: crown(owner, clearance), Note: "Sits on a cap, and at harvest drops over the upturned shank.",
	}, fit.Part{
		Name: HoodName(owner), Title: title("Hood"), Colour: loam,
		Shape: printed(hood(owner), HoodUpright), Note: "Hides a mushroom from tray to socket. Use an opaque filament.",
	}, fit.Part{
		Name: TrayName(owner), Title: title("Tray"), Colour: loam,
		Shape: tray(owner, clearance), Note: "Holds a screen, and a player's unplanted mushrooms behind it.",
	})
}

// coupons returns a scrap of each fit in a tile, and real pieces to try in them.
func coupons(set []fit.Part, clearance float64) []fit.Part {
	sample := func(of, name, title string, quantity int) fit.Part {
		part := set[slices.IndexFunc(set, func(p fit.Part) bool { return p.Name == of })]
		part.Name, part.Title, part.Quantity, part.Role, part.Change = name, title+" coupon", quantity, fit.Coupon, fit.FilamentChange{}
		part.Note = "The same as " + of + ", to try with the other coupons."
		if part.LookAlike.Group != "" {
			part.LookAlike.Group = "coupon-mushrooms"
		}
		return part
	}
	parts := []fit.Part{{
		Name: SocketCouponName, Title: "Socket coupon", Role: fit.Coupon, Colour: loam,
		Shape: printed(socketCoupon(clearance), TileUpright), Note: "One socket of a tile, with both channels.",
		Slicing: fit.Slicing{AvoidCrossing: true, Channels: printed(lanes(clearance), TileUpright)},
	}}
	for _, species := range rules.AllSpecies {
		parts = append(parts, sample(MushroomName(species, Round), CouponName(species), speciesTitle(species), 1))
	}
	return append(parts,
		sample(ProbeName(Round), ProbeCouponName, "Probe", len(rules.Channels)),
		sample(CrownName(Diamond), CrownCouponName, "Crown", 1),
		fit.Part{
			Name: JointCouponName, Title: "Joint coupon", Role: fit.Coupon, Quantity: 2, Colour: loam,
			Shape: printed(jointCoupon(clearance), TileUpright), Note: "The edge at which the tiles join.",
		})
}

func speciesTitle(s rules.Species) string { return strings.ToUpper(s.String()[:1]) + s.String()[1:] }

// printed lays an upright shape on the bed.
func printed(shape solid.Shape, upright solid.Transform) solid.Shape {
	return shape.Transform(upright.Inverse())
}
