package rulebook_test

import (
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/rulebook"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/book"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/pdf"
)

// A written game has a rulebook of the given Markdown.
type written struct {
	game.Game
	markdown string
}

func (w written) Rulebook(game.Settings) (game.Rulebook, error) {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"rules.md": w.markdown,
		"word.svg": `<svg viewBox="0 0 100 40"><text y="20">{{.}}</text></svg>`,
		"wide.svg": `<svg viewBox="0 0 601 40"/>`,
		"tall.svg": `<svg viewBox="0 0 100 2000"/>`,
		"flag.svg": `<svg viewBox="-300 0 600 600">
			<rect x="-300" width="300" height="300" fill="#f00"/>
			<circle cx="150" cy="450" r="140" fill="#00f" stroke="#0f0" stroke-width="200" paint-order="stroke"/>
			<rect x="-300" y="300" width="100" height="300" opacity=".5"/>
		</svg>`,
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return game.Rulebook{Files: files, Data: 3}, nil
}

func writtenAs(t testing.TB, markdown string) *match.Variant {
	t.Helper()
	return variant(t, written{kuhn.New(), markdown}, "")
}

func TestAGameNeedNotHaveARulebook(t *testing.T) {
	v := variant(t, kuhn.New(), "")
	if files, err := rulebook.PDFs(v, true); files != nil || err != nil {
		t.Errorf("PDFs gave %d files and %v, want neither", len(files), err)
	}
	if _, err := rulebook.PDF(v, a4, true); !errors.Is(err, book.ErrNone) {
		t.Errorf("PDF gave %v, want %v", err, book.ErrNone)
	}
}

const everything = "\ufeffDeal {{count . \"card\"}}, *one* at\r\na **time** \\*&amp; say `bet`.\r\n\r\n" +
	"## Turns\n\n### Betting\n\n4. Four\n5. Five\n\n> Take care.\n\n| Card | Rank |\n|---|--:|\n| King | 3 |\n\n" +
	`![a word]({{draw "word.svg" "Jack"}} "A knave")`

func TestEveryKindOfBlockIsPrinted(t *testing.T) {
	wantAll(t, "the book", textOf(t, writtenAs(t, everything)), "Kuhn poker", "Deal three cards, one at a time *& say bet.",
		"Turns Betting 4. Four 5. Five Take care. Card Rank King 3 Jack A knave")
}

func TestFiguresAreDrawnTheRightWayUp(t *testing.T) {
	data := write(t, writtenAs(t, "![a flag](flag.svg)"), a4, false)
	if images := poppler(t, data, "pdfimages", "-list", "-"); bytes.Count(images, []byte("\n")) != 2 {
		t.Errorf("the figure is not all vectors:\n%s", images)
	}
	page, err := png.Decode(bytes.NewReader(poppler(t, data, "pdftoppm", "-png", "-r", "18", "-")))
	if err != nil {
		t.Fatal(err)
	}
	// The figure's top left corner is near (16, 29), and it is 117 pixels wide.
	for _, c := range []struct {
		what string
		x, y int
		want color.RGBA
	}{
		{"the square", 45, 58, color.RGBA{R: 255}},
		{"the disc, over its own stroke", 120, 117, color.RGBA{B: 255}},
		{"the disc's stroke", 104, 80, color.RGBA{G: 255}},
		{"the half-opaque bar", 25, 117, color.RGBA{R: 128, G: 128, B: 128}},
		{"the margin, into which the stroke is not to run", 140, 117, color.RGBA{R: 255, G: 255, B: 255}},
	} {
		got := color.RGBAModel.Convert(page.At(c.x, c.y)).(color.RGBA)
		near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 2 }
		if !near(got.R, c.want.R) || !near(got.G, c.want.G) || !near(got.B, c.want.B) {
			t.Errorf("%s is %v, want %v", c.what, got, c.want)
		}
	}
}

func TestAHeadingNeverEndsAPage(t *testing.T) {
	var markdown strings.Builder
	for i := range 40 {
		fmt.Fprintf(&markdown, "## Section\n\n%s\n\n### Heading\n\nAs follows:\n\n%s\n", strings.Repeat("Words. ", 9*i), strings.Repeat("- item\n", 2+i%5))
	}
	pages := pagesOf(t, write(t, writtenAs(t, markdown.String()), a4, false))
	for i, page := range pages {
		body := strings.TrimSuffix(page, fmt.Sprintf(" Kuhn poker %d of %d", i+1, len(pages)))
		if !strings.HasSuffix(body, "Words.") && !strings.HasSuffix(body, "• item • item") {
			t.Errorf("page %d ends %q", i+1, body[len(body)-40:])
		}
	}
}

var refusals = map[string]string{
	"":                              "rules.md is empty",
	"# Title":                       `rules.md, at "# Title": headings are ## and ###`,
	"## Turns {.big}":               "may be marked .physical or .page",
	"Words\n\n<div>x</div>":         `at "<div>x</div>": a rulebook has headings`,
	"See [this](page.html)":         "but no Link",
	"- a\n  - b":                    "is one paragraph",
	"![](word.svg)":                 "needs a description",
	"![a](gone.svg)":                `there is no figure "gone.svg"`,
	"![a](wide.svg)":                "may be 600 units wide, not 601",
	"## Box\n\n![a](tall.svg)":      `in "Box" is taller than a page`,
	"A snowman ☃":                   "no '☃' (U+2603)",
	`{{"Caf\xe9"}}`:                 "is not UTF-8",
	"Words\n{{.Cards}}":             "rules.md:2",
	`{{add "one" 1}}`:               "error calling add",
	`{{define "word.svg"}}x{{end}}`: `"word.svg" is defined in both word.svg and rules.md`,
	"| A |\n|---|\n| " + strings.Repeat("long", 50) + " |": `the table headed "A" is wider than the page`,
}

func TestWhatCannotBePrintedIsNamed(t *testing.T) {
	for markdown, want := range refusals {
		_, err := rulebook.PDFs(writtenAs(t, markdown), false)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "the rulebook of kuhn: ") {
			t.Errorf("%.40q gave %v, want %q", markdown, err, want)
		}
	}
}

func FuzzMarkdown(f *testing.F) {
	f.Add(strings.ReplaceAll(everything, "{{", ""))
	f.Add("![a](word.svg)\n\n- b ![c](word.svg)\n\n| | |\n|-|-|\n| | |\n\n##\n\n###")
	for markdown := range refusals {
		f.Add(markdown)
	}
	f.Fuzz(func(t *testing.T, markdown string) {
		if strings.Contains(markdown, "{{") {
			return // A template is a program, and may loop for as long as it likes.
		}
		if file, err := rulebook.PDF(writtenAs(t, markdown), pdf.Papers[1], true); err == nil && !bytes.HasPrefix(file.Data, []byte("%PDF-")) {
			t.Fatal("no error, and no PDF")
		}
	})
}
