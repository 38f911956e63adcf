package textfile

import (
	"strings"
	"unicode"
)

// OneLine makes text from a file safe to print within a line.
func OneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
