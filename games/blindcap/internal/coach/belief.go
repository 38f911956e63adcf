package coach

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// A belief is what one seat can make of its rival's mushrooms.
type belief struct {
	seat   game.Seat
	worlds []world
	// field is that of one world, so only the seat's own species are true in it.
	field rules.Field
	caps  []capOdds
}

// A world is the game with one guess at the rival's species.
type world struct {
	State  rules.State
	Chance float64
}

// bySpecies holds a chance for each species, in the order of the key.
type bySpecies [len(rules.AllSpecies)]float64

// capOdds say what is under one rival cap.
type capOdds struct {
	Socket rules.Socket `json:"socket"`
	// Chances weigh the rival's moves as well as the pins, so are estimates.
	Chances bySpecies `json:"chances"`
	// ByPins are exact: the share of the orders of planting that fit the pins.
	ByPins bySpecies `json:"by_pins"`
}

func (c Coach) believe(ctx context.Context, v game.View) (*belief, error) {
	found, err := c.Worlds(ctx, v)
	if err != nil {
		return nil, err
	}
	worlds := make([]world, len(found))
	for i, w := range found {
		worlds[i] = world{*w.State.(*rules.State), w.Probability}
	}
	return newBelief(v.Seat(), worlds), nil
}

func newBelief(seat game.Seat, worlds []world) *belief {
	b := &belief{seat: seat, worlds: worlds, field: worlds[0].State.Field(), caps: []capOdds{}}
	for socket := range b.theirs().All() {
		odds := capOdds{Socket: socket}
		for i := range worlds {
			field := worlds[i].State.Field()
			odds.Chances[field.SpeciesAt(socket)] += worlds[i].Chance
			odds.ByPins[field.SpeciesAt(socket)] += trayOrders(&worlds[i].State, seat.Rival())
		}
		odds.Chances.normalize()
		odds.ByPins.normalize()
		b.caps = append(b.caps, odds)
	}
	return b
}

// trayOrders is in proportion to the ways that a seat could plant the rest of its tray.
func trayOrders(s *rules.State, seat game.Seat) float64 {
	orders := 1.0
	for _, species := range rules.AllSpecies {
		for copies := s.Holds(seat, species); copies > 1; copies-- {
			orders /= float64(copies)
		}
	}
	return orders
}

func (c *bySpecies) normalize() {
	total := 0.0
	for _, chance := range c {
		total += chance
	}
	for i := range c {
		c[i] /= total
	}
}

func (c *bySpecies) likeliest() rules.Species {
	return rules.Species(slices.Index(c[:], slices.Max(c[:])))
}

func (b *belief) mine() rules.Sockets   { return b.field.Planted[b.seat] }
func (b *belief) theirs() rules.Sockets { return b.field.Planted[b.seat.Rival()] }

func (b *belief) under(socket rules.Socket) *capOdds {
	return &b.caps[slices.IndexFunc(b.caps, func(c capOdds) bool { return c.Socket == socket })]
}

// String is a table of the rival's caps.
func (b *belief) String() string {
	if len(b.caps) == 0 {
		return ""
	}
	var text strings.Builder
	text.WriteString("Under the rival's caps: an estimate from pins and moves (and exactly, by the pins alone)\n")
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, species := range rules.AllSpecies {
		fmt.Fprint(table, "\t", species)
	}
	for _, odds := range b.caps {
		fmt.Fprint(table, "\n", odds.Socket)
		for species, chance := range odds.Chances {
			if chance == 0 {
				fmt.Fprint(table, "\t-")
			} else {
				fmt.Fprintf(table, "\t%s (%s)", percent(chance), percent(odds.ByPins[species]))
			}
		}
	}
	_ = table.Flush()
	return text.String()
}

// percent keeps 0% and 100% for what is certain.
func percent(chance float64) string {
	if 0 < chance && chance < 1 {
		chance = min(0.99, max(0.01, chance))
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}
