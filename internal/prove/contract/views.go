package contract

import (
	"fmt"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

// tells reports whether an account of a move agrees with a fuller one: it may
// have "?" for any word, and a last "?" for all the rest.
func tells(account, full string) bool {
	words, fullWords := strings.Fields(account), strings.Fields(full)
	for i, word := range fullWords[:min(len(words), len(fullWords))] {
		if words[i] != "?" && words[i] != word {
			return false
		}
	}
	return len(words) >= len(fullWords) || strings.HasSuffix(account, "?")
}

func (t *trial) histories() error {
	var views [len(viewers)]game.View
	var snapshots [len(viewers)]string
	var mover game.Seat
	return t.walk(func(s game.State) error {
		for i, seat := range viewers {
			t.cases++
			var before []string
			if t.at > 0 {
				if snapshot(views[i]) != snapshots[i] {
					return fmt.Errorf("a view of %v changed when the game moved on; it must share nothing with the state", seat)
				}
				before = views[i].History()
			}
			views[i] = s.View(seat)
			snapshots[i] = snapshot(views[i])
			if views[i].Seat() != seat {
				return fmt.Errorf("the view built for %v says that it belongs to %v", seat, views[i].Seat())
			}
			if err := t.history(views[i].History(), before, seat == mover); err != nil {
				return fmt.Errorf("the history of %v %w", seat, err)
			}
		}
		mover = s.Turn().Next()
		return nil
	})
}

func (t *trial) history(history, before []string, justMoved bool) error {
	if len(history) != t.at {
		return fmt.Errorf("has %d entries for %d moves", len(history), t.at)
	}
	for i, entry := range history {
		name := t.rules.Moves[t.moves[i]]
		switch {
		case !tells(entry, name):
			return fmt.Errorf("has %q for the move %q", entry, name)
		case i < len(before) && !remembers(entry, before[i]):
			return fmt.Errorf("had %q and now has %q; a seat forgets nothing", before[i], entry)
		case i == t.at-1 && justMoved && !strings.HasPrefix(entry+" ", name+" "):
			return fmt.Errorf("has %q for its own move %q", entry, name)
		}
	}
	return nil
}

// remembers reports whether an entry still has every word that it had, in order.
func remembers(entry, earlier string) bool {
	rest := strings.Fields(entry)
	for word := range strings.FieldsSeq(earlier) {
		if word == "?" {
			continue
		}
		i := slices.Index(rest, word)
		if i < 0 {
			return false
		}
		rest = rest[i+1:]
	}
	return true
}

func (t *trial) recall() error {
	t.at = t.rng.IntN(len(t.moves) + 1)
	s := t.replay(t.moves[:t.at])
	for seat := range game.Seat(2) {
		t.cases++
		view := s.View(seat)
		rebuilt, err := anygame.Recall(t.rules, seat, view.History())
		if err != nil {
			return fmt.Errorf("the view of %v cannot be rebuilt from its history: %w", seat, err)
		}
		if place := viewsDiffer(view, rebuilt); place != "" {
			return fmt.Errorf("rebuilt from the history of %v, %s is different", seat, place)
		}
	}
	return nil
}

func (t *trial) simultaneous() error {
	return t.walk(func(s game.State) error {
		if s.Turn() != game.Both {
			return nil
		}
		var first game.View
		const mostTried = 24
		tried := s.Legal(0, nil)
		for len(tried) > mostTried {
			drop := t.rng.IntN(len(tried))
			tried[drop], tried = tried[len(tried)-1], tried[:len(tried)-1]
		}
		for _, move := range tried {
			t.cases++
			after := t.replay(append(t.moves[:t.at:t.at], move))
			if first == nil {
				first = after.View(1)
			}
			switch place := viewsDiffer(first, after.View(1)); {
			case after.Turn() != game.TurnOf(1) || !slices.Equal(after.Legal(1, nil), s.Legal(1, nil)):
				return fmt.Errorf("%s changes what seat 1 may play at the same time", t.moveName(move))
			case place != "":
				return fmt.Errorf("seat 1 can tell from %s that seat 0 chose %s, before it has chosen too", place, t.moveName(move))
			}
		}
		return nil
	})
}
