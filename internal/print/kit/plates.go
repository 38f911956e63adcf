package kit

import (
	"context"
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/print/mesh/threemf"
	"github.com/foxfire-games/foxfire/internal/print/plate"
)

// A layout is a plate of the manifest, with where its parts lie.
type layout struct {
	Plate
	Placed plate.Plate
}

// addPlates numbers the plates in the order to print them.
func (b *builder) addPlates(context.Context) error {
	type group struct {
		role   fit.Role
		colour string
	}
	var order []group
	parts, colours := map[group][]plate.Part{}, map[group]fit.Colour{}
	for _, part := range b.parts {
		g := group{part.Role, part.Colour.Name}
		if !slices.Contains(order, g) {
			order, colours[g] = append(order, g), part.Colour
		}
		parts[g] = append(parts[g], plate.Part{Name: part.Name, Mesh: part.Mesh, Quantity: part.Quantity})
	}
	kinds := map[fit.Role]string{fit.Ladder: "ladder", fit.Coupon: "coupons", fit.Piece: "set"}
	for _, g := range order {
		plates, err := plate.Arrange(parts[g], b.request.Printer.Bed)
		if err != nil {
			return fmt.Errorf("%s cannot print this game: %w", b.Printer.Name, err)
		}
		for _, placed := range plates {
			name := fmt.Sprintf("%02d-%s-%s", len(b.Plates)+1, kinds[g.role], g.colour)
			file, err := threemf.Encode(placed.Model(b.Title + ": " + name))
			if err != nil {
				return err
			}
			entry := Plate{Path: b.add("plates/"+name+".3mf", file), Role: g.role.String(), Colour: colours[g], Copies: map[string]int{}}
			for _, p := range placed {
				entry.Copies[p.Part.Name]++
			}
			b.Plates, b.layouts = append(b.Plates, entry), append(b.layouts, layout{entry, placed})
		}
	}
	return nil
}
