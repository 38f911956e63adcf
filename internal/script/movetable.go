package script

import (
	"fmt"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

const maxMoves = 1 << 16

var errTooManyMoves = fmt.Errorf("the actions make over %d different moves, which is the limit; ask for a large choice in two steps", maxMoves)

// A moveTable numbers the moves: each action's, then a deal of each face, then a roll of each.
type moveTable struct {
	// names has each move in full, and masked as those see it who are not in on its secrets.
	names, masked []string
	// unseen stands for any move that is wholly secret. Its length gives nothing away.
	unseen               string
	firstDeal, firstRoll game.Move
}

func (sp *spec) numberMoves() error {
	mostSlots := 0
	for _, a := range sp.actions {
		a.first, mostSlots = game.Move(len(sp.names)), max(mostSlots, len(a.slots))
		names, masked := []string{a.verb}, []string{a.verb}
		for _, s := range a.slots {
			if len(sp.names)+len(names)*len(s.values.words) > maxMoves {
				return errTooManyMoves
			}
			hidden := s.values.words
			if s.secret {
				hidden = slices.Repeat([]string{"?"}, len(hidden))
			}
			names, masked = extended(names, s.values.words), extended(masked, hidden)
		}
		sp.names, sp.masked = append(sp.names, names...), append(sp.masked, masked...)
	}
	sp.unseen = "?" + strings.Repeat(" ?", mostSlots)
	sp.firstDeal = sp.addChance("deal", sp.faces.words)
	if slices.ContainsFunc(sp.zones, func(z *zone) bool { return z.sides != nil }) {
		sp.firstRoll = sp.addChance("roll", sp.faces.words)
	}
	if sorted := slices.Sorted(slices.Values(sp.names)); len(slices.Compact(sorted)) < len(sp.names) {
		return fmt.Errorf(`moves such as "deal %s" and "roll %[1]s" are chance's, so give that action another verb`, sp.faces.words[0])
	}
	return nil
}

func (t *moveTable) addChance(verb string, faces []string) (first game.Move) {
	first = game.Move(len(t.names))
	t.names = append(t.names, extended([]string{verb}, faces)...)
	t.masked = append(t.masked, slices.Repeat([]string{verb + " ?"}, len(faces))...)
	return first
}

// extended follows each beginning with each word.
func extended(beginnings, words []string) (all []string) {
	for _, beginning := range beginnings {
		for _, word := range words {
			all = append(all, beginning+" "+word)
		}
	}
	return all
}

// actionOf returns the action that a move belongs to.
func (sp *spec) actionOf(m game.Move) *action {
	for _, a := range slices.Backward(sp.actions) {
		if a.first <= m {
			return a
		}
	}
	return nil
}
