package anygame

import (
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

// maxRemembered bounds each of a witness's caches.
const maxRemembered = 1 << 12

// A witness holds games against one seat's history.
type witness struct {
	rules   game.Rules
	seat    game.Seat
	history []string
	// meanings has, for each entry, the moves that it could stand for.
	meanings []*meaning

	// verdicts last for one history, and the other caches for good.
	verdicts   map[uint64]bool
	histories  map[uint64][]string
	dictionary map[string]*meaning
	// playersOnly is set once Fingerprint has refused the spectator.
	playersOnly bool
}

// A meaning is the moves that an entry could stand for, as a list and as a set.
type meaning struct {
	moves []game.Move
	has   []bool
}

func newWitness(rules game.Rules) *witness {
	return &witness{rules: rules, verdicts: map[uint64]bool{}, histories: map[uint64][]string{}, dictionary: map[string]*meaning{}}
}

func (w *witness) read(seat game.Seat, history []string) {
	if len(w.histories) > maxRemembered {
		clear(w.histories)
	}
	if len(w.dictionary) > maxRemembered {
		clear(w.dictionary)
	}
	clear(w.verdicts)
	w.seat, w.history, w.meanings = seat, history, w.meanings[:0]
	for _, entry := range history {
		w.meanings = append(w.meanings, w.lookUp(entry))
	}
}

func (w *witness) lookUp(entry string) *meaning {
	if known, ok := w.dictionary[entry]; ok {
		return known
	}
	found := &meaning{has: make([]bool, len(w.rules.Moves))}
	for m, name := range w.rules.Moves {
		if found.has[m] = couldBe(entry, name); found.has[m] {
			found.moves = append(found.moves, game.Move(m))
		}
	}
	w.dictionary[entry] = found
	return found
}

// agrees reports whether the seat would have seen s, a game of so many moves, on
// the way to its history.
func (w *witness) agrees(s game.State, moves int) bool {
	f, ok := s.(game.Fingerprinter)
	if !ok {
		return w.leadsTo(s.View(w.seat).History(), moves)
	}
	key := game.Hash(w.fingerprint(f), uint64(moves)<<2|uint64(w.seat))
	verdict, ok := w.verdicts[key]
	if !ok {
		seen, ok := w.histories[key]
		if !ok {
			seen = s.View(w.seat).History()
			w.histories[key] = seen
		}
		verdict = w.leadsTo(seen, moves)
		w.verdicts[key] = verdict
	}
	return verdict
}

func (w *witness) leadsTo(seen []string, moves int) bool {
	if moves == len(w.history) {
		return slices.Equal(seen, w.history)
	}
	return len(seen) == moves && couldBe(w.history[moves-1], seen[moves-1])
}

func (w *witness) fingerprint(f game.Fingerprinter) uint64 {
	if w.seat.IsPlayer() {
		return f.Fingerprint(w.seat)
	}
	if !w.playersOnly {
		if hash, ok := spectatorFingerprint(f); ok {
			return hash
		}
		w.playersOnly = true
	}
	return game.Hash(f.Fingerprint(0), f.Fingerprint(1))
}

// spectatorFingerprint survives a game that indexes a pair by the seat, as it
// may: the contract asks only for the players' fingerprints.
func spectatorFingerprint(f game.Fingerprinter) (hash uint64, ok bool) {
	defer func() { _ = recover() }()
	return f.Fingerprint(game.Spectator), true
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
