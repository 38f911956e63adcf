package efg

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

// maxWord is the most characters of a label that go into a name.
const maxWord = 48

// oneWord turns any label into a single lower-case word, such as "take-1". A
// move's name is one word so that a history can hide it behind one "?" and
// still add a remark. Where the label has hyphens, "_" joins its parts.
func oneWord(label string) string {
	parts := strings.FieldsFunc(strings.ToLower(label), func(r rune) bool {
		isSymbol := r > unicode.MaxASCII && unicode.IsSymbol(r)
		return !isSymbol && !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) && !strings.ContainsRune("-+_./'", r)
	})
	joint := "-"
	if strings.Contains(label, "-") {
		joint = "_"
	}
	name := strings.Join(parts, joint)
	if len(name) > maxWord {
		letters := []rune(name)
		name = string(letters[:min(maxWord, len(letters))])
	}
	// A record would take "1." for a move's number.
	return strings.TrimRight(name, ".")
}

// distinctWords gives each label a word of its own. One that is blank or
// repeated gets its position in the list.
func distinctWords(labels []string) []string {
	names := make([]string, len(labels))
	taken := make(map[string]bool, len(labels))
	for i, label := range labels {
		name := oneWord(label)
		if name == "" {
			name = strconv.Itoa(i + 1)
		}
		for taken[name] {
			name += "-" + strconv.Itoa(i+1)
		}
		names[i], taken[name] = name, true
	}
	return names
}

// A set without a label is described by its number and by the last few moves
// that all its nodes share, as in "set 7, after king, ?, raise".
const (
	afterMoves = ", after "
	movesShown = 12
)

func labelSets(t *tree.Tree) {
	shared := map[int32][]string{}
	var visit func(node int32, path []string)
	visit = func(node int32, path []string) {
		id := t.Nodes[node].Set
		if id == tree.Leaf {
			return
		}
		if set := &t.Sets[id]; set.Label == "" && set.Seat.IsPlayer() {
			shared[id] = commonEnd(shared[id], path[max(0, len(path)-movesShown):])
		}
		for action, child := range t.Children(node) {
			visit(child, append(path, t.Sets[id].Actions[action]))
		}
	}
	visit(0, make([]string, 0, tree.MaxDepth))
	for id, moves := range shared {
		set := &t.Sets[id]
		set.Label = strings.TrimPrefix(set.Key, set.Seat.String()+": ")
		if slices.ContainsFunc(moves, func(name string) bool { return name != hidden }) {
			set.Label += afterMoves + strings.Join(moves, ", ")
		}
	}
}

// commonEnd hides the moves of known that differ in path, counting from the end.
func commonEnd(known, path []string) []string {
	if known == nil {
		return append([]string{}, path...)
	}
	for i := range known {
		if j := len(path) - len(known) + i; j < 0 || path[j] != known[i] {
			known[i] = hidden
		}
	}
	return known
}
