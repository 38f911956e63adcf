package record

import (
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
	lines = lines[max(start, 0):]
	for i, line := range lines {
		switch {
		case line.isMove() && b.mayBeTitle(lines, i):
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
