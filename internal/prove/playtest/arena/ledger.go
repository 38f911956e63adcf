package arena

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/internal/base/textfile"
)

// A Ledger keeps totals under names that a game makes up as it goes. To stay
// small it keeps only the first names in alphabetical order. Those are never
// dropped by any worker or shard, so their totals are exact however the games
// were divided.
type Ledger[T total[T]] map[string]T

type total[T any] interface{ plus(T) T }

// admit makes room for a name, if it is among the first. It keeps one more than
// the most, as the sign that there are others.
func (l *Ledger[T]) admit(name string, most int) bool {
	if *l == nil {
		*l = Ledger[T]{}
	}
	if _, known := (*l)[name]; known || len(*l) <= most {
		return true
	}
	last := name
	for other := range *l {
		last = max(last, other)
	}
	delete(*l, last)
	return last != name
}

func (l *Ledger[T]) add(name string, amount T, most int) {
	if l.admit(name, most) {
		(*l)[name] = (*l)[name].plus(amount)
	}
}

func (l *Ledger[T]) merge(other Ledger[T], most int) {
	for name, amount := range other {
		l.add(name, amount, most)
	}
}

// Names lists the first names, and reports whether they are all that were met.
func (l Ledger[T]) Names(most int) (names []string, all bool) {
	names = slices.Sorted(maps.Keys(l))
	return names[:min(most, len(names))], len(names) <= most
}

// cleanName makes a game's text fit for a table's row, and for JSON to keep unchanged.
func cleanName(name string) string {
	return fmt.Sprintf("%.120s", textfile.OneLine(strings.ToValidUTF8(name, "?")))
}
