package textfile

import (
	"strings"
	"unicode"
)

// IsControl reports whether a character is an order to whatever shows the text:
// a control code, a line break, or a change of writing direction.
func IsControl(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// OneLine makes text from a file safe to show within a line.
func OneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || IsControl(r) }), " ")
}
