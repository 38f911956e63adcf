package warren

import (
	"fmt"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

type view struct {
	game.BaseView
	tamper func(*game.Tabletop)
}

func (s *state) View(seat game.Seat) game.View {
	played := s.played
	v, p := view{BaseView: game.BaseView{Viewer: seat, Seen: slices.Clone(played)}}, replay(played)
	for owner := range game.Seat(min(2, len(played))) {
		switch {
		case owner == seat, len(played) == length, seat.IsPlayer() && p.pinned[owner]:
		case len(played) == 1:
			v.Seen[owner] = "place ? ?"
		default:
			v.Seen[owner] = "place ? " + strings.Fields(played[owner])[2]
		}
	}
	if s.Tamper != nil {
		v.tamper = func(t *game.Tabletop) { s.Tamper(t, played) }
	}
	return v
}

func (v view) Tabletop() game.Tabletop {
	p := replay(v.Seen)
	t := game.Tabletop{
		Faces: []game.Face{
			{Name: "fox", Shape: game.Token, Help: "Worth 2 if it ends next to the rival's piece."},
			{Name: "hare", Shape: game.Token, Help: "Worth 2 unless it ends next to the rival's piece."},
			{Name: "pin", Shape: game.Token, Help: "Its owner has seen the piece under it."},
			{Name: "berry", Help: "Worth 1."},
		},
		Actions: []game.Action{
			{Verb: "place", Slots: []game.Slot{{Zone: "den"}, {Label: "Choose a cell on your edge", Before: "at", Zone: "field"}}},
			{Verb: "step", Slots: []game.Slot{{Zone: "field"}, {Label: "Choose where to go", Before: "to", Zone: "field"}}},
			{Verb: "pin", Help: "See what is there.", Slots: []game.Slot{{Zone: "field"}}},
			{Verb: "take", Label: "Take a berry", Zone: "bush"},
		},
		Zones: []game.Zone{
			{Name: "field", Cells: board, Facing: true},
			{Name: "bush", Stacked: true, Pieces: make([]game.Piece, length-p.berries[0]-p.berries[1])},
		},
		Tracks: []game.Track{{Name: "turn", Value: len(v.Seen), Max: length}},
		Prompt: "Touch your piece, the rival's, or the bush.",
		Log:    v.log(),
	}
	if len(v.Seen) < 2 {
		t.Prompt = "Choose a fox or a hare."
	}
	for seat := range game.Seat(2) {
		owner := game.OwnerOf(seat)
		den := game.Zone{Name: "den", Owner: owner, Pieces: slices.Repeat([]game.Piece{{Face: "berry"}}, p.berries[seat])}
		if cell := p.cells[seat]; len(cell) < 2 {
			den.Pieces = []game.Piece{{Face: "fox", Owner: owner}, {Face: "hare", Owner: owner}}
		} else {
			t.Zones[0].Pieces = append(t.Zones[0].Pieces, game.Piece{
				Face: strings.Trim(p.kinds[seat], "?"), Back: game.Token, Owner: owner, Cell: cell, Exposed: p.pinned[seat] && seat == v.Viewer})
		}
		if p.pinned[seat] {
			t.Zones[0].Pieces = append(t.Zones[0].Pieces, game.Piece{Face: "pin", Owner: game.OwnerOf(seat.Rival()), Cell: p.cells[seat]})
		}
		t.Zones = append(t.Zones, den)
		t.Tracks = append(t.Tracks, game.Track{Name: "berries", Owner: owner, Value: p.berries[seat], Help: "Each is worth 1."})
	}
	if v.tamper != nil {
		v.tamper(&t)
	}
	return t
}

// log passes over a pass, which the page must then tell by itself.
func (v view) log() (log []game.LogLine) {
	for i, entry := range v.Seen {
		words := strings.Fields(entry)
		cell := words[len(words)-1]
		deeds := map[string]string{"place": "places a piece", "step": "steps to " + cell, "pin": "pins " + cell, "take": "takes a berry"}
		if deed, told := deeds[words[0]]; told {
			log = append(log, game.LogLine{Text: fmt.Sprintf("{%d} %s.", i%2, deed), Move: i + 1})
		}
	}
	return log
}
