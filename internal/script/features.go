package script

import (
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

// This file makes a script a [game.Encoder]. The fields of its views would serve, but they
// repeat every face-down card several times, and a network loses the few that matter.

// Encoding names the facts here. Saved models depend on every hash in this file.
func (*Script) Encoding() string { return "script-1" }

// The kinds of fact.
const (
	seatFact uint64 = iota + 1
	promptFact
	valueFact
	amountFact
	sizeFact
	copyFact
	exposedFact
	topFact
	cellFact
	recentFact
	moveFact
	wordFact
	targetFact
	rivalFact
)

// The policy sees the players' latest moves, though more faintly than the table.
const recentMoves, recentWeight = 4, 0.5

// EncodeView reads only the mover's view.
func (*Script) EncodeView(at game.State, _ []float32, legal []game.Move, out []game.Feature, moves [][]game.Feature) []game.Feature {
	s := at.(*state)
	f := s.facts(s.turn.Next(), out)
	for i, move := range legal {
		moves[i] = append(moves[i], fact(moveFact, uint64(f.viewer), uint64(move)))
		place := uint64(0)
		for word := range strings.SplitSeq(s.rules.spec.names[move], " ") {
			moves[i] = append(moves[i], fact(wordFact, place, hashText(0, word)))
			if standing, ok := f.standing[word]; ok {
				moves[i] = append(moves[i], fact(targetFact, place, standing))
			}
			place++
		}
	}
	for e, back := s.entry(s.rules.spec, f.viewer), uint64(0); e.depth > 0 && back < recentMoves; e = e.before {
		if !strings.HasPrefix(e.text, "deal ") && !strings.HasPrefix(e.text, "roll ") {
			recent := fact(recentFact, back, hashText(0, e.text))
			recent.Weight = recentWeight
			f.out, back = append(f.out, recent), back+1
		}
	}
	return f.out
}

// EncodeState joins both players' views, but for the history. A value that sees the last move
// credits it with the good hands that tend to make it, and that misleads the search.
func (*Script) EncodeState(at game.State, _ []float32, out []game.Feature) []game.Feature {
	s := at.(*state)
	out = s.facts(s.turn.Next(), out).out
	own := len(out)
	out = s.facts(s.turn.Next().Rival(), out).out
	for i := own; i < len(out); i++ {
		out[i].Key = game.Hash(rivalFact, out[i].Key)
	}
	return out
}

func fact(kind, subject, value uint64) game.Feature {
	return game.Feature{Key: game.Hash(game.Hash(kind, subject), value), Weight: 1}
}

// facts are those of one view.
type facts struct {
	viewer game.Seat
	out    []game.Feature
	// standing has the top piece of each cell that holds any.
	standing map[string]uint64
}

func (f *facts) add(kind, subject, value uint64) { f.out = append(f.out, fact(kind, subject, value)) }

func (s *state) facts(viewer game.Seat, out []game.Feature) *facts {
	v, f := s.View(viewer).(*view), &facts{viewer: viewer, out: out}
	f.add(seatFact, 0, uint64(viewer))
	f.add(promptFact, 0, hashText(0, v.prompt))
	for whose, items := range [...][]item{v.Players[viewer], v.Players[viewer.Rival()], v.Table} {
		for _, it := range items {
			f.addItem(hashText(uint64(whose), it.Name), it)
		}
	}
	return f
}

func (f *facts) addItem(subject uint64, it item) {
	switch value := it.Value.(type) {
	case int:
		f.add(valueFact, subject, uint64(value))
		// The amount lets a value that is seldom met borrow from its neighbours.
		amount := fact(amountFact, subject, 0)
		amount.Weight = max(-4, min(4, float32(value)/4))
		f.out = append(f.out, amount)
	case string:
		f.add(valueFact, subject, hashText(0, value))
	default:
		f.addPieces(subject, it)
	}
}

func (f *facts) addPieces(subject uint64, it item) {
	f.add(sizeFact, subject, uint64(len(it.exposed)))
	seen := make([]uint64, 0, len(it.exposed))
	for i, face := range it.Pieces {
		if face == hidden {
			continue
		}
		seen = append(seen, hashText(0, face))
		if it.topMatters && i == len(it.Pieces)-1 {
			f.add(topFact, subject, hashText(0, face))
		}
		if it.exposed[i] {
			f.add(exposedFact, subject, hashText(0, face))
		}
	}
	for i, c := range it.Cells {
		piece := hashText(0, c.Face)
		if c.Owner != nil {
			piece = game.Hash(piece, uint64(*c.Owner^f.viewer))
		}
		if f.standing == nil {
			f.standing = map[string]uint64{}
		}
		seen, f.standing[c.Cell] = append(seen, piece), piece
		// The seats may face each other, so a cell means something else to each.
		f.add(cellFact, hashText(subject+uint64(f.viewer), c.Cell), piece)
		if it.exposed[i] {
			f.add(exposedFact, subject, piece)
		}
	}
	// The first, second and third copy of a piece are each a fact.
	slices.Sort(seen)
	nth := uint64(0)
	for i, piece := range seen {
		if nth++; i == 0 || piece != seen[i-1] {
			nth = 0
		}
		f.add(copyFact, subject+nth, piece)
	}
}
