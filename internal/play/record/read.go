package record

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/foxfire-games/foxfire/internal/base/textfile"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// The limits on what is read. A JSON Lines file is streamed, so it has none.
const (
	maxRecordBytes = 1 << 20
	maxTextBytes   = 16 << 20
)

// Read yields the records in a file of either form. A record that cannot be
// read yields an error, and reading goes on with the next where it can. The
// games serve to tell a text record's title from its moves.
func Read(r io.Reader, games match.Catalog) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		lines := newLineReader(r)
		switch {
		case !lines.next():
			if lines.err == nil {
				lines.err = errors.New("there is no game in it")
			}
		case lines.text[0] == '{':
			if !readJSONLines(lines, yield) {
				return
			}
		case bytes.HasPrefix(bytes.Join(bytes.Fields(lines.text), nil), []byte("[{")), string(lines.text) == "[":
			lines.err = at(lines.number, errors.New("this is a JSON array; write one game a line instead, as jq -c '.[]' does"))
		default:
			if !readText(lines, games, yield) {
				return
			}
		}
		if lines.err != nil {
			yield(nil, lines.err)
		}
	}
}

// A lineReader gives the lines that are not blank, trimmed and in UTF-8.
type lineReader struct {
	scanner *bufio.Scanner
	text    []byte
	number  int
	err     error
}

func newLineReader(r io.Reader) *lineReader {
	scanner := bufio.NewScanner(textfile.NewReader(r))
	scanner.Buffer(nil, maxRecordBytes)
	scanner.Split(new(lineSplitter).split)
	return &lineReader{scanner: scanner}
}

func (l *lineReader) next() bool {
	for l.err == nil && l.scanner.Scan() {
		l.number++
		l.text = l.scanner.Bytes()
		if bytes.IndexByte(l.text, 0) >= 0 {
			l.err = at(l.number, errors.New("this is not a text file"))
			return false
		}
		if l.text = bytes.TrimSpace(l.text); len(l.text) > 0 {
			return true
		}
	}
	if err := l.scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
		l.err = at(l.number+1, errTooLong)
	} else if err != nil {
		l.err = err
	}
	return false
}

var errTooLong = fmt.Errorf("a line or a game may be at most %d MB", maxRecordBytes>>20)

// A lineSplitter ends a line at LF, CRLF or a lone CR.
type lineSplitter struct {
	// searched is how much of a long line is known to hold no end.
	searched int
}

func (s *lineSplitter) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := len(data)
	if i := bytes.IndexAny(data[s.searched:], "\r\n"); i >= 0 {
		end = s.searched + i
	}
	s.searched = 0
	switch rest := data[end:]; {
	case len(data) == 0, !atEOF && (len(rest) == 0 || string(rest) == "\r"):
		s.searched = end
		return 0, nil, nil
	case bytes.HasPrefix(rest, []byte("\r\n")):
		return end + 2, data[:end], nil
	default:
		return min(end+1, len(data)), data[:end], nil
	}
}
