package main

import (
	"slices"
	"strconv"

	"github.com/foxfire-games/foxfire/game"
)

// A view is what one seat has seen. Bots and browsers are given nothing else,
// and get all of it, so no field may hold a secret.
type view struct {
	game.BaseView
	Players [2]player `json:"players"`
	Left    int       `json:"rounds_left"`
	Past    []round   `json:"past_rounds"`
}

type player struct {
	Coins int    `json:"coins"`
	Fist  string `json:"fist"`
}

func (s *state) View(seat game.Seat) game.View {
	v := view{Left: s.rounds - s.played, Players: [2]player{{Coins: s.scores[0]}, {Coins: s.scores[1]}}}
	// The history has one entry a move, with "?" for what this seat has not seen.
	v.BaseView = game.BaseView{Viewer: seat, Seen: make([]string, 0, 2*s.played+1)}
	v.Past = slices.Clone(s.past[:s.played])
	for _, r := range v.Past {
		v.Seen = append(v.Seen, moves[hide(r.Hidden)], moves[guess(r.Guessed)])
	}
	if s.fist != 0 {
		fist := "?"
		if seat == s.hider {
			fist = strconv.Itoa(s.fist)
		}
		v.Players[s.hider].Fist = fist
		v.Seen = append(v.Seen, "hide "+fist)
	}
	return v
}
