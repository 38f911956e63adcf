// Package textfile reads text as editors save it.
package textfile

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader returns r as UTF-8 without a byte-order mark. It converts UTF-16
// of either byte order, with or without a mark, and passes other bytes through.
func NewReader(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	head, _ := buffered.Peek(2)
	order := unicode.LittleEndian
	switch {
	case len(head) < 2:
		return buffered
	case bytes.Equal(head, []byte{0xfe, 0xff}), head[0] == 0 && head[1] != 0:
		order = unicode.BigEndian
	case bytes.Equal(head, []byte{0xff, 0xfe}), head[0] != 0 && head[1] == 0:
	default:
		if mark, _ := buffered.Peek(3); string(mark) == "\ufeff" {
			_, _ = buffered.Discard(3)
		}
		return buffered
	}
	return transform.NewReader(buffered, unicode.UTF16(order, unicode.UseBOM).NewDecoder())
}
