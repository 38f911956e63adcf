// Package textfile is where bytes become text.
package textfile

import (
	"bufio"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// decoder reads what editors save: UTF-8, UTF-16 with its byte-order mark, and
// Windows-1252. Marks are dropped anywhere, as files joined with cat keep theirs.
func decoder() transform.Transformer {
	is := func(want rune) runes.Set { return runes.Predicate(func(r rune) bool { return r == want }) }
	return transform.Chain(
		unicode.BOMOverride(runes.If(is(utf8.RuneError), windows1252{charmap.Windows1252.NewDecoder()}, unicode.UTF8.NewDecoder())),
		runes.Remove(is('\ufeff')))
}

// windows1252 is given the bytes that are not UTF-8. Package runes cannot tell
// those from U+FFFD itself, which must stay, or a stored checksum would change.
type windows1252 struct{ transform.Transformer }

func (w windows1252) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	if utf8.Valid(src) {
		return unicode.UTF8.NewDecoder().Transform(dst, src, atEOF)
	}
	return w.Transformer.Transform(dst, src, atEOF)
}

// NewReader returns r as UTF-8. It gives nothing until it has three bytes.
func NewReader(r io.Reader) io.Reader {
	// Files in UTF-16 with no mark have always opened, and must go on doing so.
	buffered := bufio.NewReader(r)
	switch head, _ := buffered.Peek(2); slices.Index(head, 0) {
	case 0:
		r = io.MultiReader(strings.NewReader("\xfe\xff"), buffered)
	case 1:
		r = io.MultiReader(strings.NewReader("\xff\xfe"), buffered)
	default:
		r = buffered
	}
	return transform.NewReader(r, decoder())
}

// Decode is [NewReader] for one line of a conversation, which may be shorter.
func Decode(line []byte) string {
	text, _, _ := transform.Bytes(decoder(), line) // Every byte stands for something.
	return string(text)
}
