package textfile

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestEveryEncodingReadsAlike(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":         "é€",
		"UTF-8, marked": "\ufeffé€",
		"UTF-8, joined": "\ufeffé\ufeff€",
		"UTF-16LE":      "\xff\xfe\xe9\x00\xac\x20",
		"UTF-16BE":      "\xfe\xff\x00\xe9\x20\xac",
		"Windows-1252":  "\xe9\x80",
	} {
		got, err := io.ReadAll(NewReader(iotest.OneByteReader(strings.NewReader(saved))))
		if line := Decode([]byte(saved)); err != nil || string(got) != "é€" || line != "é€" {
			t.Errorf("%s: got %q and %q, %v; want %q", name, got, line, err, "é€")
		}
	}
}

func TestUTF16NeedsNoMarkInAFile(t *testing.T) {
	for _, saved := range []string{"a\x00\xe9\x00", "\x00a\x00\xe9"} {
		if got, err := io.ReadAll(NewReader(strings.NewReader(saved))); err != nil || string(got) != "aé" {
			t.Errorf("%q: got %q, %v; want %q", saved, got, err, "aé")
		}
	}
}

func TestAnAccentReadsAtAnyDepth(t *testing.T) {
	for depth := 4090; depth < 4100; depth++ {
		plain := strings.Repeat("a", depth)
		for _, saved := range []string{"Zoë, Zoë", "Zo\xeb, Zo\xeb"} {
			if got, err := io.ReadAll(NewReader(strings.NewReader(plain + saved))); err != nil || string(got) != plain+"Zoë, Zoë" {
				t.Errorf("%q after %d bytes: got %q, %v", saved, depth, strings.TrimLeft(string(got), "a"), err)
			}
		}
	}
}

// Buffers end in the midst of characters, and the replacement character is one too.
func TestLongUTF8IsUnchanged(t *testing.T) {
	for _, unit := range []string{"\ufffd", "ë", "郝", "a😀\ufffdë"} {
		for _, start := range []string{"", "a", "ab", "\ufeff", "\ufeffa"} {
			saved := start + strings.Repeat(unit, 9000)
			want := strings.TrimPrefix(saved, "\ufeff")
			if got, err := io.ReadAll(NewReader(strings.NewReader(saved))); err != nil || string(got) != want || Decode([]byte(saved)) != want {
				t.Errorf("%q and then many of %q changed: %v", start, unit, err)
			}
		}
	}
}

func TestOneLineKeepsOnlyText(t *testing.T) {
	const persian = "علی\u200cرضا" // The joiner is part of the spelling.
	if got, want := OneLine("Ann\u202e\u2067\r\n\x1b\u009b "+persian+"\u2028"), "Ann "+persian; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
