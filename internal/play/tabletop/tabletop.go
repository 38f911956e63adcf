// Package tabletop checks, compares and sends what a [game.TabletopView] lays out.
package tabletop

import (
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// A Sent is a tabletop on its way to a page.
type Sent struct {
	game.Tabletop
	// SameFaces means that Faces is left out, being as in the one sent before.
	SameFaces bool `json:"same_faces,omitempty"`
}

// Of returns a view's tabletop, or nil if it has none.
func Of(view any) *Sent {
	if v, ok := view.(game.TabletopView); ok {
		return &Sent{Tabletop: v.Tabletop()}
	}
	return nil
}

// A Stream is a run of tabletops for one reader. Their art is far larger than
// all the rest, and seldom changes, so it is sent only when it does.
type Stream struct{ faces []game.Face }

// Abridge readies the next tabletop, which may be nil.
func (s *Stream) Abridge(t *Sent) {
	switch {
	case t == nil:
	case len(t.Faces) > 0 && slices.Equal(t.Faces, s.faces):
		t.Faces, t.SameFaces = nil, true
	default:
		s.faces = t.Faces
	}
}
