package match

import (
	"fmt"
	"strings"
)

// A Mistake is a fault in a game's script. A state that meets one panics with it.
type Mistake struct {
	File string
	// Line is 0 if the fault is the whole file's. Text is what stands on it.
	Line  int
	Text  string
	Cause string
	// Callers are the lines that led to it, innermost first.
	Callers []int
	// Moves are those that had been made, secrets included.
	Moves []string
}

// Where says what went wrong and where, in one line.
func (m *Mistake) Where() string {
	if m.Line == 0 {
		return m.File + ": " + m.Cause
	}
	return fmt.Sprintf("%s:%d: %s", m.File, m.Line, m.Cause)
}

func (m *Mistake) Error() string {
	lines := []string{m.Where()}
	if m.Text != "" {
		lines = append(lines, fmt.Sprintf("  %d | %.160s", m.Line, m.Text))
	}
	for _, line := range m.Callers {
		lines = append(lines, fmt.Sprint("  called from line ", line))
	}
	const shown = 200
	if skipped := len(m.Moves) - shown; skipped > 0 {
		lines = append(lines, fmt.Sprintf("  after %d moves, and then: %s", skipped, strings.Join(m.Moves[skipped:], ", ")))
	} else if len(m.Moves) > 0 {
		lines = append(lines, "  after the moves: "+strings.Join(m.Moves, ", "))
	}
	return strings.Join(lines, "\n")
}

// CatchMistake makes an error of a panic with a [Mistake], when deferred. Any other panic goes on.
func CatchMistake(err *error) {
	if cause := recover(); cause != nil {
		mistake, ok := cause.(*Mistake)
		if !ok {
			panic(cause)
		}
		*err = mistake
	}
}

// Blame makes an error of a panic in a game's rules: a [Mistake] as it is, or else the
// error given.
func Blame(cause any, otherwise error) error {
	if mistake, ok := cause.(*Mistake); ok {
		return mistake
	}
	return otherwise
}
