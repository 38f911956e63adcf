package efg

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An Error is a fault at one place in a file. Both numbers start at 1, and
// columns count characters.
type Error struct {
	Line, Column int
	Message      string
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
}

type kind int

const (
	endOfFile kind = iota
	word
	quoted
	openBrace
	closeBrace
)

type token struct {
	kind   kind
	text   string
	offset int
}

func (t token) String() string {
	switch t.kind {
	case endOfFile:
		return "the end of the file"
	case quoted:
		return fmt.Sprintf("the quoted text %.40q", t.text)
	default:
		return fmt.Sprintf("%.40q", t.text)
	}
}

// A scanner reads tokens, one ahead. After its first error it yields only the
// end of the file, so a caller may check err once for a whole line.
type scanner struct {
	source string
	offset int
	next   token
	err    error
	// numbers holds each one read so far, as files repeat a few many times.
	numbers map[string]*big.Rat
}

func newScanner(source string) *scanner {
	s := &scanner{source: source, numbers: map[string]*big.Rat{}}
	s.take()
	return s
}

func (s *scanner) failAt(at token, format string, args ...any) {
	if s.err == nil {
		before := s.source[:at.offset]
		s.err = &Error{
			Line:    strings.Count(before, "\n") + 1,
			Column:  utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1,
			Message: fmt.Sprintf(format, args...),
		}
	}
	s.offset, s.next = len(s.source), token{offset: len(s.source)}
}

// isGap counts a comma as space, since files put them anywhere between numbers.
func isGap(r rune) bool { return r == ',' || unicode.IsSpace(r) }

func endsWord(r rune) bool { return r == '{' || r == '}' || r == '"' || isGap(r) }

// take returns the next token, and scans the one after it.
func (s *scanner) take() token {
	taken := s.next
	rest := strings.TrimLeftFunc(s.source[s.offset:], isGap)
	s.offset = len(s.source) - len(rest)
	s.next = token{offset: s.offset}
	switch {
	case rest == "":
	case rest[0] == '"':
		s.scanQuoted(rest)
		return taken
	case rest[0] == '{':
		s.next.kind, s.next.text = openBrace, "{"
	case rest[0] == '}':
		s.next.kind, s.next.text = closeBrace, "}"
	default:
		s.next.kind, s.next.text = word, rest
		if end := strings.IndexFunc(rest, endsWord); end >= 0 {
			s.next.text = rest[:end]
		}
	}
	s.offset += len(s.next.text)
	return taken
}

var unescaper = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

func (s *scanner) scanQuoted(rest string) {
	for i := 1; i < len(rest); i++ {
		switch rest[i] {
		case '\\':
			i++
		case '"':
			s.next.kind, s.next.text = quoted, rest[1:i]
			if strings.Contains(s.next.text, `\`) {
				s.next.text = unescaper.Replace(s.next.text)
			}
			s.offset += i + 1
			return
		}
	}
	s.failAt(s.next, "this quotation mark is never closed")
}

// accept takes the next token only if it is of this kind.
func (s *scanner) accept(k kind) (token, bool) {
	if s.next.kind != k {
		return token{}, false
	}
	return s.take(), true
}

func (s *scanner) expect(k kind, what string) token {
	t := s.take()
	if t.kind != k {
		s.unexpected(t, what)
	}
	return t
}

func (s *scanner) unexpected(t token, what string) {
	hint := ""
	if t.kind == word && strings.ContainsAny(t.text, "“”„") {
		hint = `; quotation marks must be straight (")`
	}
	s.failAt(t, "expected %s, found %v%s", what, t, hint)
}

// index reads the number of a player, a set or an outcome.
func (s *scanner) index(what string) (int, token) {
	t := s.take()
	n, err := strconv.ParseUint(t.text, 10, 31)
	if t.kind != word || err != nil {
		s.unexpected(t, what)
	}
	return int(n), t
}

var numberPattern = regexp.MustCompile(`^[-+]?(?:(\d+)/(\d+)|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?0*(\d+))?)$`)

// number reads a fraction or a decimal exactly. The caller must not change it.
func (s *scanner) number(what string) (*big.Rat, token) {
	t := s.expect(word, what)
	if s.err != nil {
		return new(big.Rat), t
	}
	if known, ok := s.numbers[t.text]; ok {
		return known, t
	}
	value, problem := parseNumber(t.text)
	if value == nil {
		s.failAt(t, "expected %s, but %v %s", what, t, problem)
		return new(big.Rat), t
	}
	s.numbers[t.text] = value
	return value, t
}

func parseNumber(text string) (value *big.Rat, problem string) {
	if len(text) > maxDigits {
		return nil, fmt.Sprintf("is over %d characters long", maxDigits)
	}
	parts := numberPattern.FindStringSubmatch(text)
	if parts == nil {
		return nil, "is not a number such as 3, -0.25, 1e-3 or 2/3"
	}
	if exponent, _ := strconv.Atoi(parts[3]); exponent > maxDigits {
		return nil, fmt.Sprintf("has an exponent over %d", maxDigits)
	}
	if parts[1] == "" {
		value, _ = new(big.Rat).SetString(text)
		return value, ""
	}
	// Rat.SetString would read the 010 of 010/3 as octal.
	num, _ := new(big.Int).SetString(strings.TrimSuffix(text, "/"+parts[2]), 10)
	den, _ := new(big.Int).SetString(parts[2], 10)
	if den.Sign() == 0 {
		return nil, "divides by zero"
	}
	return new(big.Rat).SetFrac(num, den), ""
}
