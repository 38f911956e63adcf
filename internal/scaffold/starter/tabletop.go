package main

import (
	"fmt"
	"strconv"

	"github.com/foxfire-games/foxfire/game"
)

// Each player has these four tokens, and touches one to make a move.
var faces = []game.Face{
	{Name: "1", Title: "1 coin", Mark: "1", Shape: game.Token, Colour: "#c98a52"},
	{Name: "2", Title: "2 coins", Mark: "2", Shape: game.Token, Colour: "#b9c2c7"},
	{Name: "3", Title: "3 coins", Mark: "3", Shape: game.Token, Colour: "#e6c34f"},
	{Name: "4", Title: "4 coins", Mark: "4", Shape: game.Token, Colour: "#8fd9b0"},
}

// An action has a slot for each word after its verb, as in "hide 2".
var actions = []game.Action{
	{Verb: "hide", Help: "You keep them unless your rival guesses how many.", Slots: []game.Slot{{Zone: "purse"}}},
	{Verb: "guess", Help: "If you are right, the coins are yours.", Slots: []game.Slot{{Zone: "purse"}}},
}

// Tabletop lays the view out for the browser. In its text, {0} and {1} are the
// players' names.
func (v view) Tabletop() game.Tabletop {
	t := game.Tabletop{Faces: faces, Actions: actions, Prompt: "Hide some coins."}
	t.Tracks = []game.Track{{Name: "rounds left", Value: v.Left}}
	for i, r := range v.Past {
		t.Log = append(t.Log,
			game.LogLine{Move: 2*i + 1, Text: fmt.Sprintf("{%d} hides some coins.", r.Hider)},
			game.LogLine{Move: 2*i + 2, Text: fmt.Sprintf("{%d} guesses %d.", r.Hider.Rival(), r.Guessed)},
			game.LogLine{Move: 2*i + 2, Text: fmt.Sprintf("{%d} takes %s.", r.Taker, faces[r.Hidden-1].Title),
				Pieces: []game.Piece{{Face: strconv.Itoa(r.Hidden)}}, EndsRound: true})
	}
	fist := game.Zone{Name: "fist", Title: "The fist"}
	for seat, p := range v.Players {
		owner := game.OwnerOf(game.Seat(seat))
		t.Tracks = append(t.Tracks, game.Track{Name: "coins", Owner: owner, Value: p.Coins})
		t.Zones = append(t.Zones, game.Zone{Name: "purse", Owner: owner, Pieces: []game.Piece{{Face: "1"}, {Face: "2"}, {Face: "3"}, {Face: "4"}}})
		if p.Fist == "" {
			continue
		}
		// A piece with no face lies face down.
		fist.Title, fist.Pieces = fmt.Sprintf("{%d}'s fist", seat), []game.Piece{{Back: game.Token}}
		if p.Fist != "?" {
			fist.Pieces[0].Face = p.Fist
		}
		t.Prompt = "Guess how many are hidden."
		t.Log = append(t.Log, game.LogLine{Move: len(v.Seen), Text: fmt.Sprintf("{%d} hides some coins.", seat)})
	}
	t.Zones = append(t.Zones, fist)
	return t
}
