package rulebook_test

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/rulebook"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/pdf"
)

var a4 = pdf.Papers[0]

// variant takes options as "name=value name=value".
func variant(t testing.TB, g game.Game, options string) *match.Variant {
	t.Helper()
	set := match.Set{}
	for pair := range strings.FieldsSeq(options) {
		if err := set.Add(pair); err != nil {
			t.Fatal(err)
		}
	}
	v, err := match.NewVariant(g, set)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func write(t *testing.T, v *match.Variant, paper pdf.Paper, draft bool) []byte {
	t.Helper()
	file, err := rulebook.PDF(v, paper, draft)
	if err != nil {
		t.Fatal(err)
	}
	return file.Data
}

// poppler gives a PDF to one of Poppler's programs, which must find no fault in it.
func poppler(t *testing.T, data []byte, program string, args ...string) []byte {
	t.Helper()
	var faults bytes.Buffer
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, program), args...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(data), &faults
	out, err := cmd.Output()
	if err != nil || faults.Len() > 0 {
		t.Fatalf("%s: %v\n%s", program, err, &faults)
	}
	return out
}

// pagesOf returns the words of each page, with single spaces.
func pagesOf(t *testing.T, data []byte) (pages []string) {
	t.Helper()
	text := string(poppler(t, data, "pdftotext", "-layout", "-", "-"))
	for page := range strings.SplitSeq(strings.TrimSuffix(text, "\f"), "\f") {
		pages = append(pages, strings.Join(strings.Fields(page), " "))
	}
	return pages
}

func textOf(t *testing.T, v *match.Variant) string {
	t.Helper()
	return strings.Join(pagesOf(t, write(t, v, a4, false)), " ")
}

func wantAll(t *testing.T, what, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%s lacks %q", what, phrase)
		}
	}
}
