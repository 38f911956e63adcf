package record

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/spelling"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A moveBook recognises the moves of every game.
type moveBook struct {
	// names are whole moves, verbs their first words, and tails what follows any word.
	names, verbs, tails map[string]bool
	// refereed start the games that take rulings too, such as "foul 0".
	refereed []func() game.State
}

func newMoveBook(games match.Catalog) moveBook {
	b := moveBook{names: map[string]bool{}, verbs: map[string]bool{}, tails: map[string]bool{}}
	for _, v := range defaultVariants(games) {
		if _, ok := v.Rules.Start().(game.Referee); ok {
			b.refereed = append(b.refereed, v.Rules.Start)
		}
		for _, name := range v.Rules.Moves {
			verb, tail, more := strings.Cut(name, " ")
			b.names[name], b.verbs[verb] = true, true
			for ; more; _, tail, more = strings.Cut(tail, " ") {
				b.tails[tail] = true
			}
		}
	}
	return b
}

func (b moveBook) hasVerb(text string) bool {
	verb, _, _ := strings.Cut(match.Normalize(text), " ")
	meant, _ := b.ruling(text)
	return b.verbs[verb] || meant
}

func (b moveBook) hasMove(text string) bool {
	_, valid := b.ruling(text)
	return b.names[match.Normalize(text)] || valid
}

// ruling puts text to a state, which it may change. It reports whether the state
// is a referee that takes the text for a ruling, and for a valid one.
func ruling(s game.State, text string) (meant, valid bool) {
	referee, ok := s.(game.Referee)
	if !ok {
		return false, false
	}
	meant, err := referee.Rule(match.Normalize(text))
	return meant, meant && err == nil
}

func (b moveBook) ruling(text string) (meant, valid bool) {
	for _, start := range b.refereed {
		if meant, valid = ruling(start(), text); meant {
			break
		}
	}
	return meant, valid
}

// startsWithMove also accepts a whole turn, and a move with words to spare.
func (b moveBook) startsWithMove(text string) bool {
	moves := b.splitMoves(text)
	if len(moves) == 0 {
		return false
	}
	words := strings.Fields(match.Normalize(moves[0]))
	return b.hasMove(moves[0]) || len(words) > 2 && b.names[words[0]+" "+words[1]]
}

// undecorate takes a list mark and a full stop from a line of moves.
func (b moveBook) undecorate(text string) string {
	if b.hasMove(text) {
		return text
	}
	if bare := listMark.ReplaceAllString(text, ""); !b.hasVerb(text) && b.hasVerb(bare) {
		text = bare
	}
	return cmp.Or(strings.TrimSuffix(text, "."), text)
}

// resembles reports whether text is a move, or a turn, with a mistake in one place, which
// deserves an error where a title would be passed over.
func (b moveBook) resembles(text string) bool {
	_, tail, _ := strings.Cut(match.Normalize(text), " ")
	return b.hasVerb(text) || b.tails[tail] || slices.ContainsFunc(b.splitMoves(text), b.hasMove)
}

// mayBeTitle reports whether the line at i, which is no header, could head a game.
func (b moveBook) mayBeTitle(lines []textLine, i int) bool {
	text, opens := lines[i].text, i == 0 || gapAbove(lines, i)
	if !opens && i+1 < len(lines) && gapAbove(lines, i+1) && strings.ContainsFunc(text, unicode.IsLetter) {
		return false // It closes the game above, so it is a move, however mistyped.
	}
	verb, tail, _ := strings.Cut(match.Normalize(text), " ")
	if _, err := strconv.Atoi(tail); err == nil && opens && !b.hasVerb(text) && b.tails[tail] {
		// A number ends "Game 2" as readily as it ends a move.
		_, mistyped := spelling.Nearest(verb, slices.Collect(maps.Keys(b.verbs)))
		return !mistyped
	}
	return !b.resembles(text)
}

// splitMoves parts a line that holds a whole turn, such as "plant inkcap b2,
// probe d2 1". Other commas and semicolons are spaces.
func (b moveBook) splitMoves(text string) (moves []string) {
	var pieces []string
	for piece := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' }) {
		if piece = strings.TrimSpace(piece); len(pieces) > 0 && b.hasVerb(piece) {
			moves, pieces = append(moves, strings.Join(pieces, " ")), pieces[:0]
		}
		pieces = append(pieces, piece)
	}
	if len(pieces) > 0 {
		moves = append(moves, strings.Join(pieces, " "))
	}
	return moves
}
