package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/foxfire-games/foxfire/game"
)

// A layout is what every view of a game may know: how the table was declared.
type layout struct {
	faces   *faceSet
	zones   []*zone
	places  []place
	tracks  []*track
	actions []*action
	// offered describes the actions to the page.
	offered []game.Action
	// hasCards is false in a game of pieces and dice, where nothing hidden has a card's back.
	hasCards bool
	hasBoard bool
}

func (sp *spec) layout() *layout {
	l := &layout{faces: &sp.faces, zones: sp.zones, places: sp.places, tracks: sp.tracks, actions: sp.actions}
	l.hasCards = slices.ContainsFunc(sp.faces.looks, func(f game.Face) bool { return f.Shape == game.Card })
	l.hasBoard = slices.ContainsFunc(sp.zones, func(z *zone) bool { return z.board != nil })
	for _, a := range sp.actions {
		offered := game.Action{Verb: a.verb, Label: string(a.label), Help: string(a.help)}
		for i, s := range a.slots {
			slot := game.Slot{Label: "Choose the " + s.noun(), Before: a.leadUpTo(i), Faces: l.namesFaces(&s)}
			if s.touchesFaces() || s.zone != nil && s.zone.board != nil {
				slot.Zone = s.zone.name
			}
			offered.Slots = append(offered.Slots, slot)
		}
		l.offered = append(l.offered, offered)
	}
	return l
}

// leadUpTo returns the words before a slot's when a move is read out, such as the "to" of
// "Step a1 to b2". The action's sentence has them, if it names the choices in order.
func (a *action) leadUpTo(slot int) string {
	onGrid := func(i int) bool { return a.slots[i].zone != nil && a.slots[i].zone.board != nil }
	previous := "{player} " + thirdPerson(a.verb)
	if slot > 0 {
		previous = "{" + a.slots[slot-1].name + "}"
	}
	_, rest, _ := strings.Cut(string(a.say), previous)
	lead, _, found := strings.Cut(rest, "{"+a.slots[slot].name+"}")
	switch {
	case found && !strings.Contains(lead, "{") && (slot > 0 || a.label == ""):
		return strings.TrimSpace(lead)
	case slot == 0:
		return ""
	case !onGrid(slot):
		return ","
	case onGrid(slot - 1):
		return "to"
	}
	return "on"
}

func (s *slot) noun() string { return strings.ReplaceAll(strings.Trim(s.name, "_"), "_", " ") }

// namesFaces reports whether a slot's words are faces. A number in a list is taken for a number.
func (l *layout) namesFaces(s *slot) bool {
	if s.zone != nil {
		return s.zone.board == nil
	}
	return !slices.ContainsFunc(s.values.values, func(v starlark.Value) bool {
		_, isFace := l.faces.find(v)
		return !isFace || v.Type() != "string"
	})
}

func (v *view) Tabletop() game.Tabletop {
	l := v.layout
	t := game.Tabletop{Faces: l.faces.looks, Actions: l.offered, Prompt: v.prompt}
	// next takes an owner's items in the order in which the view was given them.
	taken := map[seat]int{}
	next := func(owner seat) item {
		taken[owner]++
		return (*v.items(owner))[taken[owner]-1]
	}
	for _, z := range l.zones {
		for _, owner := range seatsOf(z.each) {
			t.Zones = append(t.Zones, l.draw(z, next(owner), owner, v.viewer))
		}
	}
	for _, one := range l.tracks {
		for _, owner := range seatsOf(one.each) {
			if it := next(owner); one.seenBy != byNobody {
				t.Tracks = append(t.Tracks, one.draw(it, owner))
			}
		}
	}
	t.Log = l.log(v.latest)
	return t
}

// backOf is the shape of a zone's hidden pieces.
func (l *layout) backOf(z *zone) game.Shape {
	if z.back == game.Card && !l.hasCards {
		return game.Token
	}
	return z.back
}

func (l *layout) draw(z *zone, it item, owner seat, viewer game.Seat) game.Zone {
	drawn := game.Zone{Name: z.name, Title: string(z.title), Help: string(z.help), Owner: game.OwnerOf(game.Seat(owner)), Stacked: z.stacked}
	drawn.Screened = z.screened && z.seenBy != byEveryone && (z.seenBy == byNobody || !z.each || owner != seat(viewer))
	add := func(face string, p game.Piece) {
		if p.Exposed = it.exposed[len(drawn.Pieces)]; face == hidden {
			p.Back = l.backOf(z)
		} else {
			p.Face = face
		}
		drawn.Pieces = append(drawn.Pieces, p)
	}
	// Pieces that wait to go on a board look as they will there.
	var waiting game.Piece
	if l.hasBoard && l.backOf(z) == game.Token {
		waiting.Owner = drawn.Owner
	}
	for _, face := range it.Pieces {
		add(face, waiting)
	}
	for _, standing := range it.Cells {
		p := game.Piece{Cell: standing.Cell}
		if standing.Owner != nil {
			p.Owner = game.OwnerOf(*standing.Owner)
		}
		add(standing.Face, p)
	}
	if z.board != nil {
		drawn.Cells, drawn.Facing = make([][]string, z.rows), z.facing
		for cell, word := range z.cells.words {
			row := &drawn.Cells[z.rows-1-cell%z.rows]
			*row = append(*row, word)
		}
	}
	return drawn
}

func (t *track) draw(it item, owner seat) game.Track {
	drawn := game.Track{Name: t.name, Title: string(t.title), Help: string(t.help), Owner: game.OwnerOf(game.Seat(owner))}
	if text, ok := it.Value.(string); ok {
		drawn.Text = text
	} else if drawn.Value = it.Value.(int); t.max > t.min {
		// The scale limits nothing, so it stretches.
		drawn.Min, drawn.Max = min(t.min, drawn.Value), max(t.max, drawn.Value)
	}
	return drawn
}
