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
	all := gatherText(lines)
	if lines.err != nil {
		return true
	}
	known := moveBook(defaultVariants(games))
	for i := range all {
		all[i].text = known.undecorate(all[i].text)
	}
	if all = known.dropTitles(all); len(all) == 0 {
		lines.err = errors.New("there is no game in it: no header such as \"game:\", and no move")
	}
	for len(all) > 0 {
		end := endOfGame(all)
		if !yield(known.parseGame(all[:end])) {
			return false
		}
		all = all[end:]
	}
	return true
}

func gatherText(lines *lineReader) (all []textLine) {
	size := 0
	for more := true; more; more = lines.next() {
		if size += len(lines.text) + 1; size > maxTextBytes {
			lines.err = at(lines.number, fmt.Errorf("a text record may be at most %d MB", maxTextBytes>>20))
		}
		text, _, _ := strings.Cut(string(lines.text), "#")
		line := textLine{number: lines.number, text: strings.Join(strings.Fields(text), " ")}
		if parts := headerLine.FindStringSubmatch(line.text); parts != nil {
			if key := strings.NewReplacer(" ", "_", "-", "_").Replace(strings.ToLower(parts[1])); headers[key] != nil {
				line.key, line.value = key, parts[2]
			}
		}
		if line.text = moveNumber.ReplaceAllString(line.text, ""); line.text != "" {
			all = append(all, line)
		}
	}
	return all
}

// endOfGame finds where the next game begins: at a "game:" header that follows
// moves and has more of them after it.
func endOfGame(lines []textLine) int {
	isMove := func(l textLine) bool { return l.key == "" }
	first := slices.IndexFunc(lines, isMove)
	if first < 0 {
		return len(lines)
	}
	next := slices.IndexFunc(lines[first:], func(l textLine) bool { return l.key == "game" })
	if next < 0 || !slices.ContainsFunc(lines[first+next:], isMove) {
		return len(lines)
	}
	return first + next
}

// A moveBook recognises the moves of every game.
type moveBook []*match.Variant

func (b moveBook) hasVerb(text string) bool {
	return slices.ContainsFunc(b, func(v *match.Variant) bool { return v.Knows(text) })
}

func (b moveBook) hasMove(text string) bool {
	return slices.ContainsFunc(b, func(v *match.Variant) bool {
		_, ok := v.Named(text)
		return ok
	})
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

// resembles reports whether text is a move with a mistake in one place, which
// deserves an error where a title would be passed over.
func (b moveBook) resembles(text string) bool {
	_, rest, ok := strings.Cut(match.Normalize(text), " ")
	return b.hasVerb(text) || ok && slices.ContainsFunc(b, func(v *match.Variant) bool {
		return slices.ContainsFunc(v.Rules.Moves, func(name string) bool { return strings.HasSuffix(name, " "+rest) })
	})
}

// maxTitleLines keeps a file that is not a record from passing as one long title.
const maxTitleLines = 10

// dropTitles removes what stands above the first header or move, and above each
// later "game:" header.
func (b moveBook) dropTitles(lines []textLine) []textLine {
	top := lines[:min(len(lines), maxTitleLines+1)]
	start := slices.IndexFunc(top, func(l textLine) bool { return l.key != "" || b.hasMove(l.text) })
	if start < 0 || top[start].key == "" {
		start = slices.IndexFunc(top, func(l textLine) bool { return b.resembles(l.text) })
	}
	var kept []textLine
	for _, line := range lines[max(start, 0):] {
		if last := len(kept) - 1; line.key == "game" && last >= 0 && kept[last].key == "" && !b.resembles(kept[last].text) {
			kept = kept[:last]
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
	for piece := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' }) {
		if piece = strings.TrimSpace(piece); len(moves) == 0 || b.hasVerb(piece) {
			moves = append(moves, piece)
		} else {
			moves[len(moves)-1] += " " + piece
		}
	}
	return moves
}
