package tabletop

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// Differ names a part in which two tabletops differ, or is "".
func Differ(a, b game.Tabletop) string {
	prompt := ""
	if a.Prompt != b.Prompt {
		prompt = fmt.Sprintf("the prompt %.60q", a.Prompt)
	}
	return cmp.Or(
		differ(a.Zones, b.Zones, sameZone, unnumbered(zoneName)),
		differ(a.Tracks, b.Tracks, equal, unnumbered(trackName)),
		differ(a.Log, b.Log, sameLine, lineName),
		differ(a.Faces, b.Faces, equal, unnumbered(faceName)),
		differ(a.Actions, b.Actions, sameAction, unnumbered(actionName)),
		prompt)
}

func differ[T any](a, b []T, same func(T, T) bool, name func(int, T) string) string {
	if len(a) < len(b) {
		a, b = b, a
	}
	for i := range a {
		if i == len(b) || !same(a[i], b[i]) {
			return name(i, a[i])
		}
	}
	return ""
}

func equal[T comparable](a, b T) bool { return a == b }

func sameZone(a, b game.Zone) bool {
	return a.Name == b.Name && a.Title == b.Title && a.Help == b.Help && a.Owner == b.Owner && a.Stacked == b.Stacked &&
		a.Screened == b.Screened && a.Facing == b.Facing && slices.Equal(a.Pieces, b.Pieces) && slices.EqualFunc(a.Cells, b.Cells, slices.Equal)
}

func sameLine(a, b game.LogLine) bool {
	return a.Text == b.Text && a.Move == b.Move && a.EndsRound == b.EndsRound && slices.Equal(a.Pieces, b.Pieces)
}

func sameAction(a, b game.Action) bool {
	return a.Verb == b.Verb && a.Label == b.Label && a.Help == b.Help && a.Zone == b.Zone && slices.Equal(a.Slots, b.Slots)
}

func unnumbered[T any](name func(T) string) func(int, T) string {
	return func(_ int, item T) string { return name(item) }
}

func faceName(f game.Face) string     { return owned("face", f.Name, 0) }
func actionName(a game.Action) string { return owned("action", a.Verb, 0) }
func zoneName(z game.Zone) string     { return owned("zone", z.Name, z.Owner) }
func trackName(t game.Track) string   { return owned("track", t.Name, t.Owner) }

func lineName(i int, line game.LogLine) string {
	return fmt.Sprintf("line %d of the log (%.80q)", i+1, line.Text)
}

func owned(kind, name string, owner game.Owner) string {
	if owner == 0 {
		return fmt.Sprintf("the %s %.80q", kind, name)
	}
	return fmt.Sprintf("the %s %.80q of seat %d", kind, name, owner-1)
}
