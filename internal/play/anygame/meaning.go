package anygame

import (
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

// A meaning is the moves that a history's entry could stand for.
type meaning struct {
	moves []game.Move
	has   []bool
	words int
	// Where the entry hides a choice, secrets has the words that each move puts in
	// place of "?", and bySecret is the way back. That is how "deal ?" and
	// "discard ?" are known to speak of the same card.
	secrets  map[game.Move]string
	bySecret map[string]game.Move
}

func newMeaning(names []string, entry string) *meaning {
	m := &meaning{has: make([]bool, len(names)), words: strings.Count(entry, " ") + 1}
	for i, name := range names {
		if m.has[i] = couldBe(entry, name); m.has[i] {
			m.moves = append(m.moves, game.Move(i))
		}
	}
	if len(m.moves) > 1 && strings.Contains(entry, "?") {
		m.secrets, m.bySecret = map[game.Move]string{}, map[string]game.Move{}
		for _, move := range m.moves {
			secret := secretOf(entry, names[move])
			m.secrets[move], m.bySecret[secret] = secret, move
		}
	}
	return m
}

func (m *meaning) hidden() bool { return m.secrets != nil }

func secretOf(entry, name string) string {
	var secret []string
	masks := strings.Fields(entry)
	for i, word := range strings.Fields(name) {
		if masks[min(i, len(masks)-1)] == "?" {
			secret = append(secret, word)
		}
	}
	return strings.Join(secret, " ")
}

// couldBe reports whether two accounts of a move agree wherever both have a
// word that is not "?".
func couldBe(a, b string) bool {
	for a != "" && b != "" {
		var wordA, wordB string
		wordA, a, _ = strings.Cut(a, " ")
		wordB, b, _ = strings.Cut(b, " ")
		if wordA != wordB && wordA != "?" && wordB != "?" {
			return false
		}
	}
	return true
}

// remembers reports whether an entry has every word of an earlier one, in order.
func remembers(entry, earlier string) bool {
	for word := range strings.SplitSeq(earlier, " ") {
		for found := word == "?"; !found; {
			if entry == "" {
				return false
			}
			var next string
			next, entry, _ = strings.Cut(entry, " ")
			found = next == word
		}
	}
	return true
}

// fillsIn reports whether an entry has fewer secrets than an earlier one.
func fillsIn(entry, earlier string) bool {
	return strings.Count(entry, "?") < strings.Count(earlier, "?")
}

// missingWords counts the words of an entry that another account lacks or has out
// of order: those outside their longest common subsequence.
func missingWords(entry, account string) int {
	words := strings.Fields(entry)
	common := make([]int, len(words)+1)
	for other := range strings.FieldsSeq(account) {
		diagonal := 0
		for i, word := range words {
			if word == other {
				common[i+1], diagonal = diagonal+1, common[i+1]
			} else {
				common[i+1], diagonal = max(common[i], common[i+1]), common[i+1]
			}
		}
	}
	return len(words) - common[len(words)]
}

func verbOf(entry string) string {
	verb, _, _ := strings.Cut(entry, " ")
	return verb
}
