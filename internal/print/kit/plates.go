package kit

import (
	"context"
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/print/plate"
	"github.com/foxfire-games/foxfire/internal/print/printer"
)

// A spooling is what the parts on a plate have in common.
type spooling struct {
	role   fit.Role
	colour fit.Colour
	change fit.FilamentChange
}

// spoolingOf puts the ladder in one job and the coupons in another, since
// colour is nothing to a trial. Plain pieces join those of their colour that
// change filament, if all of them end below the change.
func (b *builder) spoolingOf(part *partset.Part) spooling {
	if part.Role != fit.Piece {
		first := b.parts[slices.IndexFunc(b.parts, func(p *partset.Part) bool { return p.Role == part.Role })]
		return spooling{role: part.Role, colour: first.Colour}
	}
	own := spooling{part.Role, part.Colour, changeOf(part)}
	if own.change.Height > 0 {
		return own
	}
	var tallest float64
	var highest fit.FilamentChange
	for _, other := range b.parts {
		switch change := changeOf(other); {
		case other.Role != fit.Piece || other.Colour != part.Colour:
		case change.Height == 0:
			tallest = max(tallest, other.Mesh.Bounds().Max.Z)
		case change.Height > highest.Height:
			highest = change
		}
	}
	if tallest <= highest.Height+fit.Tolerance {
		own.change = highest
	}
	return own
}

// ChangeOf returns a part's filament change as a manifest lists it, or nil.
func ChangeOf(part *partset.Part) *Change { return listedChange(changeOf(part)) }

func listedChange(change fit.FilamentChange) *Change {
	if change.Height == 0 {
		return nil
	}
	return &Change{change.Height, change.Colour}
}

// changeOf returns a part's filament change, if there is anything above it to print.
func changeOf(part *partset.Part) fit.FilamentChange {
	if part.Role != fit.Piece || part.Change.Height >= part.Mesh.Bounds().Max.Z-fit.Tolerance {
		return fit.FilamentChange{}
	}
	return part.Change
}

func forPlate(part *partset.Part) plate.Part {
	s := part.Slicing
	return plate.Part{
		Name: part.Name, Mesh: part.Mesh, Quantity: part.Quantity,
		Seam: s.Seam, Brim: s.Brim, AvoidCrossing: s.AvoidCrossing, LookAlike: part.LookAlike.Group != "",
	}
}

func (b *builder) addPlates(ctx context.Context) error {
	if b.CouponsOnly {
		b.TooLarge = b.tooLarge()
	}
	plates, err := b.arrange()
	for i, p := range plates {
		b.request.Progress("drawing plates", int64(i), int64(len(plates)))
		if err := b.addPlate(p); err != nil || ctx.Err() != nil {
			return err
		}
	}
	return err
}

// tooLarge saves a maker from calibrating a printer that cannot print the game.
func (b *builder) tooLarge() string {
	for i := range b.set.Parts {
		if _, err := plate.Alone(new(forPlate(&b.set.Parts[i])), b.request.Printer.Bed); err != nil {
			return fmt.Sprintf("The whole game does not fit this printer: %v.", err)
		}
	}
	return ""
}

// arrange numbers the plates in the order to print them.
func (b *builder) arrange() ([]plate.Plate, error) {
	var plates []plate.Plate
	var order []spooling
	parts := map[spooling][]plate.Part{}
	for _, part := range b.parts {
		s := b.spoolingOf(part)
		if !slices.Contains(order, s) {
			order = append(order, s)
		}
		parts[s] = append(parts[s], forPlate(part))
	}
	kinds := map[fit.Role]string{fit.Ladder: "ladder", fit.Coupon: "coupons", fit.Piece: "set"}
	for _, s := range order {
		beds, err := plate.Arrange(parts[s], b.request.Printer.Bed)
		if err != nil {
			return nil, fmt.Errorf("%s cannot print this game: %w", b.Printer.Title, err)
		}
		for _, placed := range beds {
			p := plate.Plate{Name: fmt.Sprintf("%02d-%s-%s", len(plates)+1, kinds[s.role], s.colour.Name), Placed: placed, Colour: s.colour}
			if slices.ContainsFunc(placed, func(one plate.Placed) bool { return changeOf(b.set.Part(one.Part.Name)).Height > 0 }) {
				p.Change = s.change
			}
			plates = append(plates, p)
		}
	}
	return plates, nil
}

// prusaProfile is nil without start code, since it would take the place of the maker's own.
func (b *builder) prusaProfile() printer.Settings {
	if on := b.request.Printer; on.Prusa != nil && on.HasCode {
		return on.Prusa.Settings
	}
	return nil
}

func (b *builder) addPlate(p plate.Plate) (err error) {
	on, role := b.request.Printer, b.set.Part(p.Placed[0].Part.Name).Role
	if p.Thumbnail, err = b.thumbnail(p); err != nil {
		return err
	}
	prusa, err := p.PrusaProject(on, b.prusaProfile(), "")
	if err != nil {
		return err
	}
	bambu, err := p.BambuProject(on)
	if err != nil {
		return err
	}
	entry := Plate{
		Path: b.add("plates/"+p.Name+".3mf", prusa), Bambu: b.add("plates-bambu-orca/"+p.Name+".3mf", bambu),
		Thumbnail: b.add("pictures/"+p.Name+".png", p.Thumbnail), Role: role.String(), Colour: p.Colour, Copies: map[string]int{},
		Change: listedChange(p.Change),
	}
	for _, placed := range p.Placed {
		entry.Copies[placed.Part.Name]++
	}
	b.Plates, b.plates = append(b.Plates, entry), append(b.plates, p)
	return nil
}
