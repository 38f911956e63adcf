package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/foxfire-games/foxfire/game"
)

// A view holds copies of what one viewer sees, and nothing that leads to a node.
type view struct {
	Players [2][]item `json:"players"`
	Table   []item    `json:"table"`

	viewer game.Seat
	latest *entry
	prompt string
	layout *layout
}

// An item is a zone or a track.
type item struct {
	Name   string      `json:"name"`
	Pieces []string    `json:"pieces,omitempty"`
	Cells  []cellPiece `json:"cells,omitempty"`
	Value  any         `json:"value,omitempty"`

	// exposed marks the pieces, or the cells, that the rival has seen too.
	exposed []bool
	// topMatters is true of a stack, and of a pile that both players lay on.
	topMatters bool
}

// A cellPiece is a piece on a grid.
type cellPiece struct {
	Cell  string     `json:"cell"`
	Face  string     `json:"face"`
	Owner *game.Seat `json:"owner,omitempty"`
}

// hidden stands for a face or a value that the viewer cannot see.
const hidden = "?"

// An entry is one move as a viewer saw it.
type entry struct {
	before *entry
	depth  int
	text   string
	// events hold only what the viewer saw of each.
	events []event
}

func (v *view) Seat() game.Seat { return v.viewer }

func (v *view) History() []string {
	history := make([]string, v.latest.depth)
	for e := v.latest; e.depth > 0; e = e.before {
		history[e.depth-1] = e.text
	}
	return history
}

func (s *state) View(viewer game.Seat) game.View {
	sp := s.rules.spec
	v := &view{viewer: viewer, latest: s.entry(sp, viewer), layout: s.rules.table}
	if s.turn.Includes(viewer) {
		v.prompt = s.prompt
	}
	for _, z := range sp.zones {
		for _, owner := range seatsOf(z.each) {
			v.add(owner, sp.see(&s.world, z, owner, viewer))
		}
	}
	for _, t := range sp.tracks {
		for i, owner := range seatsOf(t.each) {
			it := item{Name: t.name, Value: hidden}
			if t.seenBy.audience(owner).has(viewer) {
				it.Value = goValue(s.world.tracks[t.first+i])
			}
			v.add(owner, it)
		}
	}
	return v
}

func (v *view) items(owner seat) *[]item {
	if owner == nobody {
		return &v.Table
	}
	return &v.Players[owner]
}

func (v *view) add(owner seat, it item) { *v.items(owner) = append(*v.items(owner), it) }

func goValue(v starlark.Value) any {
	if n, err := starlark.AsInt32(v); err == nil {
		return n
	}
	switch v {
	case starlark.None:
		return "none"
	case starlark.True:
		return "yes"
	case starlark.False:
		return "no"
	}
	return plainText(v)
}

var ownerSeats = [...]*game.Seat{0: new(game.Seat(0)), 1: new(game.Seat(1)), nobody: nil}

// see returns one owner's zone as a viewer sees it.
func (sp *spec) see(w *world, z *zone, owner seat, viewer game.Seat) item {
	it := item{Name: z.name, topMatters: z.stacked || !z.unordered && !z.each}
	for at := z.firstOf(owner); at < z.firstOf(owner)+z.size(); at++ {
		here, pieces := sp.places[at], w.at(at)
		// rank orders a hand so that no position says anything of what is hidden.
		rank := func(p piece) int {
			if !here.shows(p).has(viewer) {
				return 2 * maxFaces
			} else if here.exposes(p, viewer) {
				return 2 * int(p.face)
			}
			return 2*int(p.face) + 1
		}
		if z.unordered && len(pieces) > 1 {
			pieces = slices.Clone(pieces)
			slices.SortFunc(pieces, func(a, b piece) int { return rank(a) - rank(b) })
		}
		for _, p := range pieces {
			face := hidden
			if here.shows(p).has(viewer) {
				face = sp.faces.words[p.face]
			} else if z.screened {
				continue
			}
			if it.exposed = append(it.exposed, here.exposes(p, viewer)); z.board == nil {
				it.Pieces = append(it.Pieces, face)
			} else {
				it.Cells = append(it.Cells, cellPiece{z.cells.words[here.cell], face, ownerSeats[p.owner]})
			}
		}
	}
	return it
}

// exposes reports whether a piece is the viewer's secret, and yet known to its rival.
func (pl place) exposes(p piece, viewer game.Seat) bool {
	return viewer.IsPlayer() && pl.open(p) == only(seat(viewer)) && p.known.has(viewer.Rival())
}

// entry returns a viewer's latest, and makes any that no view has wanted before.
func (n *node) entry(sp *spec, viewer game.Seat) *entry {
	i := viewerIndex(viewer)
	var missing []*node
	var latest *entry
	for ; n != nil; n = n.before {
		if latest = n.entries[i].Load(); latest != nil {
			break
		}
		missing = append(missing, n)
	}
	for _, n := range slices.Backward(missing) {
		latest = &entry{before: latest, depth: n.depth}
		if n.before != nil {
			var text strings.Builder
			n.account(&sp.moveTable, viewer, func(part string) { text.WriteString(part) })
			latest.text = text.String()
		}
		for _, e := range n.events {
			if seen, ok := sp.redact(e, viewer); ok {
				latest.events = append(latest.events, seen)
			}
		}
		n.entries[i].Store(latest)
	}
	return latest
}

// redact returns what a viewer's log may hold of an event. Its audience is then everyone
// if the viewer saw it all, and otherwise empty.
func (sp *spec) redact(e event, viewer game.Seat) (_ event, logged bool) {
	saw := e.seen.has(viewer)
	seen := event{kind: e.kind, seat: e.seat, from: e.from, to: e.to}
	switch e.kind {
	case shown, counting:
		return seen, false
	case choosing, choosingUnseen:
		if seat(viewer) == e.seat {
			seen.kind, seen.text = choosing, sp.names[e.number]
		} else if e.kind == choosing {
			seen.text = sp.masked[e.number]
		}
		return seen, saw
	}
	if saw {
		seen.seen, seen.number, seen.text = everyone, e.number, e.text
		for _, p := range e.pieces {
			seen.pieces = append(seen.pieces, piece{face: p.face})
		}
	}
	return seen, saw || e.kind == dealing || e.kind == rolling
}
