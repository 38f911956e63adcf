package stl

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// A textReader walks text STL a word at a time. After a fault it stands still,
// so that the grammar reads without a check at every step.
type textReader struct {
	scanner *bufio.Scanner
	// word is the next word, on line. It is nil at the end or after a fault.
	word []byte
	line int
	err  error
}

func decodeText(r io.Reader) (*mesh.Mesh, []string, error) {
	t := &textReader{scanner: bufio.NewScanner(r), line: 1}
	t.scanner.Split(t.splitWord)
	t.advance()
	if t.word != nil && !t.startsWith("solid") && !t.at("facet") {
		return nil, nil, fmt.Errorf("the file is text but no STL: it starts with %.24q, not \"solid\"", t.word)
	}
	var welder mesh.Welder
	closed := false
	for count := 0; t.word != nil; {
		if t.startsWith("solid") || t.startsWith("end") && !t.at("endfacet") && !t.at("endloop") {
			closed = t.startsWith("end")
			t.skipName()
			continue
		}
		if count++; count > mesh.MaxTriangles {
			return nil, nil, mesh.ErrTooManyTriangles
		}
		welder.Add(t.facet())
		closed = false
	}
	m := welder.Mesh()
	switch {
	case t.err != nil:
		return nil, nil, t.err
	case closed || len(m.Triangles) == 0:
		return m, nil, nil
	case !m.Soundness().Watertight():
		return nil, nil, fmt.Errorf("the file is cut short: it ends at line %d without \"endsolid\", and the surface is not closed", t.line)
	}
	return m, []string{`the closing "endsolid" is missing`}, nil
}

// skipName passes a "solid" or "endsolid" line, which may hold any name, or in
// a file without line breaks may run straight on.
func (t *textReader) skipName() {
	for line := t.line; t.word != nil && t.line == line; {
		if t.advance(); t.at("facet") && t.line == line {
			if t.advance(); t.at("normal") {
				return
			}
		}
	}
}

func (t *textReader) facet() r3.Triangle {
	if !t.at("normal") {
		t.expect("facet")
	}
	// The winding says where outside is. Normals are often zero, "nan" or absent.
	for range 4 {
		if !t.at("outer") {
			t.advance()
		}
	}
	t.expect("outer")
	t.expect("loop")
	var corners r3.Triangle
	for i := range corners {
		t.expect("vertex")
		corners[i] = r3.Vec{X: t.number(), Y: t.number(), Z: t.number()}
	}
	t.expect("endloop")
	t.expect("endfacet")
	return corners
}

func (t *textReader) number() float64 {
	x, err := strconv.ParseFloat(strings.Replace(string(t.word), ",", ".", 1), 64)
	if err != nil || !mesh.InRange(r3.Vec{X: x}) {
		t.fail("a coordinate")
	}
	t.advance()
	return x
}

func (t *textReader) expect(keyword string) {
	if !t.at(keyword) {
		t.fail(strconv.Quote(keyword))
	}
	t.advance()
}

func (t *textReader) at(keyword string) bool {
	return len(t.word) == len(keyword) && t.startsWith(keyword)
}

func (t *textReader) startsWith(keyword string) bool {
	return len(t.word) >= len(keyword) && bytes.EqualFold(t.word[:len(keyword)], []byte(keyword))
}

func (t *textReader) fail(wanted string) {
	if t.err != nil {
		return
	}
	t.err = fmt.Errorf("line %d: found %.24q where %s belongs", t.line, t.word, wanted)
	if t.word == nil || !t.scanner.Scan() {
		t.err = fmt.Errorf("the file is cut short: it ends at line %d, in the middle of a triangle", t.line)
	}
	t.word = nil
}

func (t *textReader) advance() {
	t.word = nil
	switch {
	case t.err != nil:
	case t.scanner.Scan():
		t.word = t.scanner.Bytes()
	case errors.Is(t.scanner.Err(), bufio.ErrTooLong):
		t.err = fmt.Errorf("line %d: a word runs on for more than %d bytes", t.line, bufio.MaxScanTokenSize)
	default:
		t.err = t.scanner.Err()
	}
}

// splitWord is a [bufio.SplitFunc] that also counts LF, CRLF and CR line ends.
func (t *textReader) splitWord(data []byte, atEOF bool) (advance int, word []byte, err error) {
	start := 0
	for ; start < len(data) && data[start] <= ' '; start++ {
		last := start == len(data)-1
		if last && !atEOF {
			return start, nil, nil
		}
		if data[start] == '\n' || data[start] == '\r' && (last || data[start+1] != '\n') {
			t.line++
		}
	}
	end := start
	for end < len(data) && data[end] > ' ' {
		end++
	}
	if end == start || end == len(data) && !atEOF {
		return start, nil, nil
	}
	return end, data[start:end], nil
}
