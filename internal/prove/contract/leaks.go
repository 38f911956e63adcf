package contract

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/verdict"
)

// A maskCount follows one kind of hidden move: how often it was swapped for
// another that the "?" could stand for, and how often nothing else changed.
type maskCount struct{ swapped, unnoticed int }

// leaks builds, at every depth, a twin game that differs only in what a seat's
// history hides. The seat must not be able to tell the two apart.
func (t *trial) leaks() error {
	return t.walk(func(s game.State) error {
		for _, seat := range viewers {
			history := s.View(seat).History()
			twin, change := t.twin(seat, history)
			if twin == nil {
				continue
			}
			t.cases++
			if place := t.tellsApart(seat, s, twin); place != "" {
				if t.scripted() {
					change += "; if the rules mean that to be known, reveal it first"
				}
				return fmt.Errorf("%v could learn a secret from %s, which changes %s", seat, place, change)
			}
		}
		return nil
	})
}

func (t *trial) scripted() bool {
	_, ok := t.variant.Game.(match.Revisable)
	return ok
}

// twin swaps one hidden move for another, and later hidden moves where it must.
// It returns nil unless that leaves the seat's history as it was.
func (t *trial) twin(seat game.Seat, history []string) (twin game.State, change string) {
	var hidden []int
	for i, entry := range history[:min(t.at, len(history))] {
		if strings.Contains(entry, "?") {
			hidden = append(hidden, i)
		}
	}
	if len(hidden) == 0 || len(history) != t.at {
		return nil, ""
	}
	swap := hidden[t.rng.IntN(len(hidden))]
	twin = t.replay(t.moves[:swap])
	for i := swap; i < t.at; i++ {
		move := t.moves[i]
		if legal := twin.Legal(twin.Turn().Next(), nil); i == swap || !slices.Contains(legal, move) {
			others := slices.DeleteFunc(legal, func(m game.Move) bool { return m == move || !tells(history[i], t.rules.Moves[m]) })
			if len(others) == 0 {
				return nil, ""
			}
			move = others[t.rng.IntN(len(others))]
		}
		if i == swap {
			change = fmt.Sprintf("if move %d is %s", i+1, t.moveName(move))
		}
		mustPlay(twin, move)
	}
	unnoticed := slices.Equal(twin.View(seat).History(), history)
	t.countMask(history[swap], unnoticed)
	if !unnoticed {
		return nil, ""
	}
	return twin, change
}

func (t *trial) countMask(entry string, unnoticed bool) {
	mask := entry[:strings.Index(entry, "?")+1]
	if t.masks[mask] == nil {
		t.masks[mask] = &maskCount{}
	}
	t.masks[mask].swapped++
	if unnoticed {
		t.masks[mask].unnoticed++
	}
}

// tellsApart names something open to seat that differs between two states.
func (t *trial) tellsApart(seat game.Seat, a, b game.State) string {
	if place := viewsDiffer(a.View(seat), b.View(seat)); place != "" {
		return place
	}
	switch {
	case snapshot(a.View(seat)) != snapshot(b.View(seat)):
		return "the JSON of its view"
	case !slices.Equal(a.Legal(seat, nil), b.Legal(seat, nil)):
		return "its list of legal moves"
	case seat.IsPlayer() && anygame.Fingerprint(a, seat) != anygame.Fingerprint(b, seat):
		return "its fingerprint"
	case a.Turn().Next() != seat:
		return ""
	}
	for _, move := range t.illegal(a) {
		if fmt.Sprint(a.Play(move)) != fmt.Sprint(b.Play(move)) {
			return "the error for move " + t.moveName(move)
		}
	}
	return ""
}

// concludeLeaks catches a history that writes "?" but gives the secret away in
// other words, which would leave no twins to compare.
func (t *trial) concludeLeaks() (verdict.Verdict, string) {
	const enough = 30
	if t.scripted() && len(t.masks) == 0 {
		return verdict.Warn, "both players see every move whole, so nothing here is secret; to hide a choice, give its Action secret = True"
	}
	for _, mask := range slices.Sorted(maps.Keys(t.masks)) {
		if count := t.masks[mask]; count.swapped >= enough && count.unnoticed == 0 {
			return verdict.Warn, fmt.Sprintf("%q hides nothing: in %d tries, another move in its place always changed the history", mask, count.swapped)
		}
	}
	return verdict.Pass, ""
}
