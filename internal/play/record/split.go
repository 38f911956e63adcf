package record

import (
	"iter"
	"slices"
)

// splitGames parts a text file into games. Headers come in any order, above or
// below their moves, so those between two games must be shared out:
//
//	fly arch
//	ended: resign Ann   the first game's: a result follows its moves
//	set: target=2       the second game's: options come before theirs
//	game: lantern
//
// A blank line, a comment or a title among them outranks that custom, and a file
// with one game to each paragraph has no need of it.
func splitGames(lines []textLine) iter.Seq[[]textLine] {
	if games, ok := gamePerParagraph(lines); ok {
		return slices.Values(games)
	}
	return func(yield func([]textLine) bool) {
		s := splitter{lines: lines, trailing: trailingHeaders(lines)}
		for len(s.lines) > 0 {
			end := s.endOfGame()
			if !yield(s.lines[:end]) {
				return
			}
			s.lines = s.lines[end:]
		}
	}
}

// gamePerParagraph parts the lines at each gap, if that leaves several parts that
// each name a game and repeat no header that a game has once.
func gamePerParagraph(lines []textLine) (games [][]textLine, ok bool) {
	start, seen := 0, map[string]bool{}
	for i, line := range lines {
		if seen[line.key] && slices.Contains(singleHeaders, line.key) {
			return nil, false
		}
		seen[line.key] = true
		if end := i + 1; end == len(lines) || gapAbove(lines, end) {
			if !seen["game"] {
				return nil, false
			}
			games, start = append(games, lines[start:end]), end
			clear(seen)
		}
	}
	return games, len(games) > 1
}

type splitter struct {
	// lines start with the game in hand.
	lines []textLine
	// trailing holds the headers that this file writes below the moves.
	trailing map[string]bool
}

var (
	resultHeaders = []string{"ended", "scores", "winner", "decided_by"}
	setupHeaders  = []string{"game", "players", "set"}
	// A second of these belongs to another game.
	singleHeaders = []string{"game", "players", "ended"}
)

func (l textLine) isMove() bool { return l.key == "" }

func hasHeader(lines []textLine, key string) bool {
	return slices.ContainsFunc(lines, func(l textLine) bool { return l.key == key })
}

// trailingHeaders adds, to those of a result, any that stand below the last
// game's moves and not above the first's. If that is "game:", they all do.
func trailingHeaders(lines []textLine) map[string]bool {
	trailing := map[string]bool{}
	for _, key := range resultHeaders {
		trailing[key] = true
	}
	first := slices.IndexFunc(lines, textLine.isMove)
	if first < 0 {
		return trailing
	}
	end := len(lines)
	for !lines[end-1].isMove() {
		end--
	}
	above, below := lines[:first], lines[end:]
	if followsUnplayed(lines, first) {
		above = nil
	}
	if hasHeader(above, "game") && hasHeader(below, "game") {
		return trailing // Those below are a game with no moves.
	}
	for _, key := range setupHeaders {
		trailing[key] = !hasHeader(above, key) && (hasHeader(below, key) || len(above) == 0 && hasHeader(below, "game"))
	}
	return trailing
}

// followsUnplayed reports whether the first move, at this index, opens a paragraph
// that is a whole game, and the headers above it are a whole game too.
func followsUnplayed(lines []textLine, first int) bool {
	if !hasHeader(lines[:first], "game") || !hasHeader(lines[:first], "ended") || !gapAbove(lines, first) {
		return false
	}
	named := false
	for i := first + 1; i < len(lines) && !gapAbove(lines, i); i++ {
		if named && lines[i].isMove() {
			return false
		}
		named = named || lines[i].key == "game"
	}
	return named
}

func gapAbove(lines []textLine, i int) bool { return lines[i].number > lines[i-1].number+1 }

// endOfGame reads on to the first line that cannot be this game's, and then
// looks back for where the next game's headers began.
func (s splitter) endOfGame() int {
	seen := map[string]int{}
	movesEnd := 0
	for i, line := range s.lines {
		earlier, repeated := seen[line.key]
		switch {
		case line.isMove():
			if movesEnd == 0 && followsUnplayed(s.lines, i) {
				return i
			}
			if movesEnd > 0 && movesEnd < i && s.partsGames(movesEnd, i, seen) {
				return s.boundary(movesEnd, s.lastSetup(movesEnd, i), seen)
			}
			movesEnd = i + 1
		case !repeated:
			seen[line.key] = i
		case !slices.Contains(singleHeaders, line.key):
		case movesEnd > 0:
			return s.boundary(max(movesEnd, earlier+1), i, seen)
		default:
			return s.endOfUnplayed(earlier, i, seen)
		}
	}
	return len(s.lines)
}

// partsGames reports whether the headers between two moves end one game and
// begin another. A remark in the midst of a game does not.
func (s splitter) partsGames(from, to int, seen map[string]int) bool {
	headers := s.lines[from:to]
	return hasHeader(headers, "game") || hasHeader(headers, "ended") ||
		hasHeader(headers, "set") && seen["set"] < from ||
		(hasHeader(headers, "set") || hasHeader(headers, "players")) && s.lines[to].number-s.lines[from-1].number > to-from+1
}

// lastSetup finds the last header in a range that must be the next game's, or
// else the range's end.
func (s splitter) lastSetup(from, to int) int {
	for i := to - 1; i >= from; i-- {
		if key := s.lines[i].key; slices.Contains(setupHeaders, key) && !s.trailing[key] {
			return i
		}
	}
	return to
}

// boundary picks the next game's first line, which is from earliest to latest.
func (s splitter) boundary(earliest, latest int, seen map[string]int) int {
	usual, firstMove := earliest, slices.IndexFunc(s.lines, textLine.isMove)
	for i := earliest; i < latest; i++ {
		key := s.lines[i].key
		if slices.Contains(resultHeaders, key) && seen[key] < firstMove { // This game has stated it already.
			return s.nearestGap(earliest, usual, i)
		}
		if s.trailing[key] {
			usual = i + 1
		}
	}
	return s.nearestGap(earliest, usual, latest)
}

// endOfUnplayed ends a game that has no moves, such as a forfeit by a player who
// never came. Its header at earlier is repeated at latest.
func (s splitter) endOfUnplayed(earlier, latest int, seen map[string]int) int {
	earliest := max(earlier, seen["game"], seen["ended"]) + 1
	usual := earliest
	next := s.lines[latest+1:]
	if end := slices.IndexFunc(next, func(l textLine) bool { return l.isMove() || l.key == s.lines[latest].key }); end >= 0 {
		next = next[:end]
	}
	nextHasPlayers := hasHeader(next, "players")
	for i := earliest; i < latest; i++ {
		if key := s.lines[i].key; s.trailing[key] || key == "players" && nextHasPlayers {
			usual = i + 1
		}
	}
	return s.nearestGap(earliest, usual, latest)
}

// nearestGap returns the first line from usual to latest that has a gap above
// it, or else the last such line from earliest on, or else usual.
func (s splitter) nearestGap(earliest, usual, latest int) int {
	best := usual
	for i := earliest; i <= latest; i++ {
		if gapAbove(s.lines, i) {
			if best = i; i >= usual {
				break
			}
		}
	}
	return best
}
