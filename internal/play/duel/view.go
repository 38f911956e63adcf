package duel

import (
	"fmt"

	"github.com/foxfire-games/foxfire/game"
)

type view struct {
	game.BaseView
	// Hand is empty for the spectator.
	Hand []string `json:"hand"`
	// Discards are each seat's in this round, in order.
	Discards [2][]string `json:"discards"`
	// RivalHolds is the rival's card, from when the viewer saw it to the rival's next play.
	RivalHolds string `json:"rival_holds"`
	Deck       int    `json:"deck"`
	Scores     [2]int `json:"scores"`

	needed int
}

func (s *state) View(seat game.Seat) game.View {
	v := view{BaseView: game.BaseView{Viewer: seat, Seen: make([]string, len(s.log))}, Deck: s.left(), Scores: s.scores, needed: s.needed}
	for i, e := range s.log {
		v.Seen[i] = e.seenBy(seat)
	}
	for _, e := range s.log[s.began:] {
		v.note(e)
	}
	if seat.IsPlayer() && s.held[seat] != none {
		v.Hand = append(v.Hand, s.held[seat].String())
	}
	if seat == s.mover && s.drawn != none {
		v.Hand = append(v.Hand, s.drawn.String())
	}
	return v
}

// note puts a play of this round on the table.
func (v *view) note(e event) {
	kind, c := split(e.move)
	if kind <= drawing {
		return
	}
	if kind == naming {
		c = fox
	}
	v.Discards[e.seat] = append(v.Discards[e.seat], c.String())
	if c == gale {
		v.Discards[e.seat.Rival()] = append(v.Discards[e.seat.Rival()], e.lost.String())
	}
	switch {
	case !v.Viewer.IsPlayer():
	case c == stag, c == magpie, c == owl && e.seat == v.Viewer:
		v.RivalHolds = e.held[v.Viewer.Rival()].String()
	case c == gale, e.seat != v.Viewer:
		v.RivalHolds = ""
	}
}

// seenBy is the event's entry in a seat's history. A hidden draw is never filled
// in: nobody can tell which of two cards a player kept.
func (e event) seenBy(seat game.Seat) string {
	entry := moveNames[e.move]
	switch kind, c := split(e.move); {
	case kind == settingAside:
		entry = "aside ?"
	case kind == drawing && e.seat != seat:
		entry = "draw ?"
	case kind != playing:
	case c == gale:
		entry += " discards " + e.lost.String()
	case c == owl && e.seat == seat, (c == stag || c == magpie) && seat.IsPlayer():
		entry += " sees " + e.held[seat.Rival()].String()
		if c == magpie {
			entry += " gets " + e.held[seat].String()
		}
	}
	if e.shown {
		entry += fmt.Sprintf(" shows %v %v", e.held[0], e.held[1])
	}
	if e.won {
		entry += fmt.Sprintf(" won by %d", e.winner)
	}
	return entry
}
