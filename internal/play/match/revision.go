package match

import (
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

// RevisionMark stands between a game's name and its revision, as in "duel@3fa9c2d1e0b4".
const RevisionMark = "@"

// A Revisable game is one that its author edits, as a script is. What is stored of it names
// the revision that it was played under.
type Revisable interface {
	// File is where it was read from, and Source what that held.
	File() string
	Source() string
	Revision() string
	// Revised returns the game as it was at a revision. It never changes.
	Revised(revision string) (game.Game, error)
}

// StoredName is the name that finds exactly these rules again.
func StoredName(g game.Game) string {
	if r, ok := g.(Revisable); ok {
		return g.Info().Name + RevisionMark + r.Revision()
	}
	return g.Info().Name
}

// PartsKey is [StoredName], but also tells apart the versions of any files that the parts are made from.
func PartsKey(g game.Game) string {
	if made, ok := g.(interface{ Materials() string }); ok {
		return StoredName(g) + " " + made.Materials()
	}
	return StoredName(g)
}

// Key is [Variant.String], but tells revisions apart.
func (v *Variant) Key() string {
	return strings.TrimSpace(StoredName(v.Game) + " " + v.Settings.String())
}

// Argument is what names a game on a command line.
func Argument(g game.Game) string {
	if r, ok := g.(Revisable); ok {
		return r.File()
	}
	return g.Info().Name
}

// Latest returns the games as they now stand.
func (c Catalog) Latest() Catalog {
	latest := slices.Clone(c)
	for i, g := range c {
		if found, err := c.Find(g.Info().Name); err == nil {
			latest[i] = found
		}
	}
	return latest
}
