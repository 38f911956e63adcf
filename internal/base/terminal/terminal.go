// Package terminal keeps text as text on its way to a terminal, and into a shell.
package terminal

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"mvdan.cc/sh/v3/syntax"

	"github.com/foxfire-games/foxfire/internal/base/textfile"
)

// A Writer spells out each control character but tab and newline, as in \u202e.
// That is JSON's own escape, so a JSON document keeps its meaning.
type Writer struct {
	out io.Writer

	mu sync.Mutex
	// partial is the start of a character whose end is yet to be written.
	partial []byte
}

// NewWriter returns a [Writer] to out.
func NewWriter(out io.Writer) *Writer { return &Writer{out: out} }

// Unwrap returns the writer beneath, for a caller that draws on the screen.
func (w *Writer) Unwrap() io.Writer { return w.out }

func (w *Writer) Write(data []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	rest, safe := slices.Concat(w.partial, data), make([]byte, 0, len(data))
	for utf8.FullRune(rest) {
		r, size := utf8.DecodeRune(rest)
		if r != '\n' && r != '\t' && textfile.IsControl(r) {
			safe = fmt.Appendf(safe, `\u%04x`, r)
		} else {
			safe = utf8.AppendRune(safe, r)
		}
		rest = rest[size:]
	}
	w.partial = append(w.partial[:0], rest...)
	if _, err := w.out.Write(safe); err != nil {
		return 0, err
	}
	return len(data), nil
}

// Quote makes one word of a command that a user may paste into a shell.
func Quote(word string) string {
	// Only a NUL cannot be quoted, and no argument or file name has one.
	quoted, _ := syntax.Quote(strings.ReplaceAll(word, "\x00", ""), syntax.LangBash)
	return quoted
}
