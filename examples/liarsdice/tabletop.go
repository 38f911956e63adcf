package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

var actions = []game.Action{
	{Verb: "bid", Help: "At least this many of the two dice show this face.", Slots: []game.Slot{
		{Label: "How many dice?"},
		{Label: "Showing", Before: "×", Faces: true},
	}},
	{Verb: "liar", Label: "Call liar", Help: "Lift the cups. You win if the last bid is false."},
}

// Tabletop lays the view out for the browser.
func (v view) Tabletop() game.Tabletop {
	t := game.Tabletop{Actions: actions, Prompt: "Open the bidding.", Log: v.log()}
	for face := 1; face <= v.sides; face++ {
		t.Faces = append(t.Faces, game.Face{Name: strconv.Itoa(face), Shape: game.Die})
	}
	if v.Wild != 0 {
		wild := &t.Faces[v.Wild-1]
		wild.Colour, wild.Help = "#e0a03c", "Wild: it counts as any face."
		t.Tracks = []game.Track{{Name: "wild", Value: v.Wild, Help: "This face counts as any face."}}
	}
	bid := game.Zone{Name: "bid", Title: "The bid", Help: "A new bid needs a higher face, or more dice."}
	for i, entry := range v.Seen {
		switch verb, rest, _ := strings.Cut(entry, " "); verb {
		case "roll":
			t.Zones = append(t.Zones, game.Zone{Name: "cup", Owner: game.OwnerOf(game.Seat(i)), Pieces: []game.Piece{die(rest)}})
		case "bid":
			bid.Title, bid.Pieces = fmt.Sprintf("{%d}'s bid", i%2), dice(rest)
			t.Prompt = "Raise the bid, or call liar."
		}
	}
	t.Zones = append(t.Zones, bid)
	return t
}

func (v view) log() (log []game.LogLine) {
	for i, entry := range v.Seen {
		say := func(text string) {
			log = append(log, game.LogLine{Text: text, Move: i + 1})
		}
		switch verb, rest, _ := strings.Cut(entry, " "); {
		case verb == "roll":
			say(fmt.Sprintf("{%d} rolls a die.", i))
		case verb == "liar":
			say(fmt.Sprintf("{%d} calls liar.", i%2))
			say(fmt.Sprintf("{0} has a %s, and {1} a %s.", v.Players[0].Die, v.Players[1].Die))
		case len(dice(rest)) == 2:
			say(fmt.Sprintf("{%d} bids %ss.", i%2, rest))
		default:
			say(fmt.Sprintf("{%d} bids %s.", i%2, rest))
		}
	}
	return log
}

func die(face string) game.Piece {
	if face == "?" {
		return game.Piece{Back: game.Die}
	}
	return game.Piece{Face: face}
}

// dice shows a bid, such as "two 5".
func dice(bid string) []game.Piece {
	count, face, _ := strings.Cut(bid, " ")
	if count == "two" {
		return []game.Piece{die(face), die(face)}
	}
	return []game.Piece{die(face)}
}
