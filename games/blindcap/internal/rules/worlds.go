package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

// A plantingOrder is one way for a seat to plant its six mushrooms, first to last.
type plantingOrder [Mushrooms]Species

// allOrders lists all 180.
var allOrders = appendOrders(nil, plantingOrder{}, 0, fullTray)

func appendOrders(orders []plantingOrder, order plantingOrder, planted int, left tray) []plantingOrder {
	if planted == Mushrooms {
		return append(orders, order)
	}
	for _, species := range AllSpecies {
		if left.copies(species) > 0 {
			order[planted] = species
			orders = appendOrders(orders, order, planted+1, left.without(species))
		}
	}
	return orders
}

// A hand is one seat's secrets.
type hand struct {
	low  [2]Sockets
	tray tray
}

// hands returns the secrets that seat could hold: one for each order that
// agrees, by channel, with the low mushrooms among those that are known.
func (p *public) hands(seat int, known, low [2]Sockets) []hand {
	mine := p.Planted[seat]
	var hands []hand
	for _, order := range allOrders {
		h := hand{tray: fullTray}
		for i, socket := range p.sown[seat][:mine.Count()] {
			bury(&h.low, order[i], socket)
			h.tray = h.tray.without(order[i])
		}
		if ((h.low[OneDot]^low[OneDot])&known[OneDot]|(h.low[TwoDot]^low[TwoDot])&known[TwoDot])&mine == 0 {
			hands = append(hands, h)
		}
	}
	return hands
}

// Sample deals each seat secrets that fit the view, as if its tray had been
// planted in a shuffled order.
func (v *View) Sample(world game.State, rng *game.Rand) {
	first, second := v.hands[0][rng.IntN(len(v.hands[0]))], v.hands[1][rng.IntN(len(v.hands[1]))]
	*world.(*State) = State{
		public: v.public,
		low:    [2]Sockets{first.low[OneDot] | second.low[OneDot], first.low[TwoDot] | second.low[TwoDot]},
		trays:  [2]tray{first.tray, second.tray},
	}
}

// recall plays the history with a stand-in for each hidden species, and takes
// what is known of the real ones from the pins.
func (r *Rules) recall(seat game.Seat, history []string) (game.View, error) {
	s := r.Start()
	var low [2]Sockets
	for i, entry := range history {
		if err := s.playSeen(entry, &low); err != nil {
			return nil, fmt.Errorf("history entry %d, %.60q: %w", i+1, entry, err)
		}
	}
	open := s.openTo(seat)
	for _, c := range Channels {
		low[c] = low[c]&^open | s.low[c]&open
	}
	view := s.viewOf(seat, low)
	if len(view.hands[0]) == 0 || len(view.hands[1]) == 0 {
		return nil, errors.New("no set of mushrooms holds the probes at those heights")
	}
	for i, entry := range view.History() {
		if entry != history[i] {
			return nil, fmt.Errorf("history entry %d is %.60q, but %v would see %q", i+1, history[i], seat, entry)
		}
	}
	return view, nil
}

func (s *State) playSeen(entry string, low *[2]Sockets) error {
	standIn := stocks[s.trays[s.now().seat]].species[0]
	entry, isLow := strings.CutSuffix(strings.Replace(entry, "?", standIn.String(), 1), " low")
	entry = strings.TrimSuffix(entry, " high")
	move := game.Move(slices.Index(moveNames, entry))
	if err := s.Play(move); err != nil {
		return err
	}
	if p := Split(move); isLow && p.Phase == Acting && p.Mark != Crown {
		low[p.Mark] |= p.Socket.Set()
	}
	return nil
}
