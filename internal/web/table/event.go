package table

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// An Event is one thing that a seat, or chance, did at a table.
type Event struct {
	Kind EventKind
	Seat game.Seat
	Text string
}

// An EventKind is stored by name, so renaming one breaks stored tables.
type EventKind string

const (
	eventMove      EventKind = "move"        // sent the move in Text
	eventResign    EventKind = match.Resign  // gave up the game
	eventForfeit   EventKind = match.Forfeit // lost it, for the reason in Text
	eventJoin      EventKind = "join"        // accepted the invitation, under the name in Text
	eventCancel    EventKind = "cancel"      // cancelled the invitation
	eventRematch   EventKind = "rematch"     // asked for another game
	eventNoRematch EventKind = "no-rematch"  // declined or withdrew the offer of one
)
