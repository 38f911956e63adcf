package textfile

import (
	"io"
	"strings"
	"testing"
)

func TestEveryEncodingReadsAlike(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":            "aé",
		"UTF-8, marked":    "\ufeffaé",
		"UTF-16LE":         "a\x00\xe9\x00",
		"UTF-16LE, marked": "\xff\xfea\x00\xe9\x00",
		"UTF-16BE":         "\x00a\x00\xe9",
		"UTF-16BE, marked": "\xfe\xff\x00a\x00\xe9",
	} {
		got, err := io.ReadAll(NewReader(strings.NewReader(saved)))
		if err != nil || string(got) != "aé" {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, "aé")
		}
	}
}
