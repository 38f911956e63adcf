package main

import (
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

// A view is what one seat has seen.
type view struct {
	game.BaseView
	Players [2]player `json:"players"`
	Wild    int       `json:"wild_face,omitempty"`

	sides int
}

type player struct {
	Die string `json:"die"`
	Bid string `json:"last_bid"`
}

func (s *state) View(seat game.Seat) game.View {
	v := view{BaseView: game.BaseView{Viewer: seat, Seen: make([]string, s.made)}, sides: s.sides}
	if s.wild {
		v.Wild = s.sides
	}
	for i, m := range s.played[:s.made] {
		owner, entry := game.Seat(i%2), s.moves[m]
		if i < 2 && owner != seat && s.Turn() != game.Over {
			entry = "roll ?"
		}
		v.Seen[i] = entry
		// Drawn from the entry, the table cannot show more than the history does.
		switch verb, rest, _ := strings.Cut(entry, " "); verb {
		case "roll":
			v.Players[owner].Die = rest
		case "bid":
			v.Players[owner].Bid = rest
		}
	}
	return v
}
