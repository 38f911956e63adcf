package record

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A textLine is a header, if it has a key, or else a move or a title.
type textLine struct {
	number     int
	key, value string
	text       string
}

var (
	headerLine = regexp.MustCompile(`^([A-Za-z][A-Za-z_ -]*?)\s*:\s*(.*)$`)
	moveNumber = regexp.MustCompile(`^\d+\s*[.)]\s*`)
	// A listMark is a looser number or a bullet, and could be part of a move's name.
	listMark = regexp.MustCompile(`^(\d+ ?: ?|\d+ |[-*•–] ?)`)
)

// readText starts from the reader's current line, and returns false if yield did.
func readText(lines *lineReader, games match.Catalog, yield func(*Record, error) bool) bool {
	known := newMoveBook(games)
	all := known.gather(lines)
	if lines.err != nil {
		return true
	}
	if all = known.dropTitles(all); len(all) == 0 {
		lines.err = errors.New("there is no game in it: no header such as \"game:\", and no move")
	}
	for lines := range splitGames(all) {
		if !yield(known.parseGame(lines)) {
			return false
		}
	}
	return true
}

var underscores = strings.NewReplacer(" ", "_", "-", "_")

func (b moveBook) gather(lines *lineReader) (all []textLine) {
	size := 0
	for more := true; more; more = lines.next() {
		if size += len(lines.text) + 1; size > maxTextBytes {
			lines.err = at(lines.number, fmt.Errorf("a text record may be at most %d MB", maxTextBytes>>20))
		}
		text, _, _ := strings.Cut(string(lines.text), "#")
		line := textLine{number: lines.number, text: strings.Join(strings.Fields(text), " ")}
		if parts := headerLine.FindStringSubmatch(line.text); parts != nil {
			if key := underscores.Replace(strings.ToLower(parts[1])); headers[key] != nil {
				line.key, line.value = key, parts[2]
			}
		}
		if line.text = moveNumber.ReplaceAllString(line.text, ""); line.text != "" {
			line.text = b.undecorate(line.text)
			all = append(all, line)
		}
	}
	return all
}

// A moveBook recognises the moves of every game.
type moveBook struct {
	// names are whole moves, verbs their first words, and tails what follows any word.
	names, verbs, tails map[string]bool
}

func newMoveBook(games match.Catalog) moveBook {
	b := moveBook{map[string]bool{}, map[string]bool{}, map[string]bool{}}
	for _, v := range defaultVariants(games) {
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
	return b.verbs[verb]
}

func (b moveBook) hasMove(text string) bool { return b.names[match.Normalize(text)] }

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
	verb, tail, _ := strings.Cut(match.Normalize(text), " ")
	return b.verbs[verb] || b.tails[tail] || slices.ContainsFunc(b.splitMoves(text), b.hasMove)
}

// maxTitleLines keeps a file that is not a record from passing as one long title.
const maxTitleLines = 10

// dropTitles removes what stands above the first header or move, and above each
// later run of headers that names a game.
func (b moveBook) dropTitles(lines []textLine) []textLine {
	top := lines[:min(len(lines), maxTitleLines+1)]
	start := slices.IndexFunc(top, func(l textLine) bool { return l.key != "" || b.startsWithMove(l.text) })
	if start < 0 || top[start].key == "" {
		start = slices.IndexFunc(top, func(l textLine) bool { return b.resembles(l.text) })
	}
	var kept []textLine
	// title is the index in kept of the line above the latest headers, if that may be one.
	title := -1
	for _, line := range lines[max(start, 0):] {
		switch {
		case line.isMove() && !b.resembles(line.text):
			title = len(kept)
		case line.key == "game" && title >= 0:
			kept, title = slices.Delete(kept, title, title+1), -1
		case line.isMove(), slices.Contains(resultHeaders, line.key):
			title = -1 // What a result follows was the last move, even if mistyped.
		}
		kept = append(kept, line)
	}
	return kept
}

func (b moveBook) parseGame(lines []textLine) (*Record, error) {
	r := &Record{line: lines[0].number, Set: map[string]any{}, Moves: []string{}}
	// Players come first, because other headers may call the seats by name.
	for _, playersNow := range []bool{true, false} {
		for _, line := range lines {
			if line.key == "" || (line.key == "players") != playersNow {
				continue
			}
			if err := headers[line.key](r, line.value); err != nil {
				return nil, at(line.number, err)
			}
		}
	}
	for _, line := range lines {
		if line.key != "" {
			continue
		}
		if parts := headerLine.FindStringSubmatch(line.text); parts != nil && !b.hasVerb(line.text) {
			return nil, at(line.number, fmt.Errorf("%.30q is not a header; those are %s", parts[1], headerNames))
		}
		for _, move := range b.splitMoves(line.text) {
			r.Moves, r.moveLines = append(r.Moves, move), append(r.moveLines, line.number)
		}
	}
	return r, nil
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
