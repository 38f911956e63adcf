package pdf

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansbolditalic"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifbolditalic"
	"codeberg.org/go-fonts/liberation/liberationserifitalic"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"golang.org/x/image/font/sfnt"

	"github.com/foxfire-games/foxfire/internal/print/rulebook/figure"
)

// A face is one of the Liberation fonts.
type face uint8

const (
	bold face = 1 << iota
	italic
	sans
	mono
	serif face = 0
)

var faceFiles = map[face][]byte{
	serif: liberationserifregular.TTF, serif | bold: liberationserifbold.TTF,
	serif | italic: liberationserifitalic.TTF, serif | bold | italic: liberationserifbolditalic.TTF,
	sans: liberationsansregular.TTF, sans | bold: liberationsansbold.TTF,
	sans | italic: liberationsansitalic.TTF, sans | bold | italic: liberationsansbolditalic.TTF,
	mono: liberationmonoregular.TTF,
}

func (f face) with(isBold, isItalic bool) face {
	if isBold {
		f |= bold
	}
	if isItalic {
		f |= italic
	}
	return f
}

// A style is a way to set text. leading is the height of a line.
type style struct {
	face          face
	size, leading float64
	colour        figure.Colour
}

var (
	titleStyle     = style{serif | bold, 34, 38, moss}
	summaryStyle   = style{serif | italic, 11.5, 16, soft}
	sectionStyle   = style{serif | bold, 17, 21, moss}
	headingStyle   = style{serif | bold | italic, 13, 15, moss}
	bodyStyle      = style{serif, 11, 14.2, figure.Ink}
	markerStyle    = style{serif | bold, 11, 14.2, moss}
	tableStyle     = style{sans, 9.5, 12.5, figure.Ink}
	tableHeadStyle = style{sans | bold, 9, 12.5, moss}
	captionStyle   = style{sans, 9, 11.5, soft}
	footerStyle    = style{sans, 8, 10, soft}
	draftStyle     = style{sans | bold, 9.5, 12, ember}
)

// A font is a face that the document has loaded.
type font struct {
	name   string
	glyphs *sfnt.Font
}

// use makes a style the current one.
func (w *writer) use(s style) *font {
	f := w.fonts[s.face]
	if f == nil {
		glyphs, err := sfnt.Parse(faceFiles[s.face])
		if err != nil {
			panic(err)
		}
		f = &font{name: fmt.Sprint("liberation", s.face), glyphs: glyphs}
		w.fonts[s.face] = f
		// fpdf writes into the bytes as it cuts out the glyphs in use.
		w.AddUTF8FontFromBytes(f.name, "", bytes.Clone(faceFiles[s.face]))
	}
	w.SetFont(f.name, "", s.size)
	w.SetTextColor(int(s.colour[0]), int(s.colour[1]), int(s.colour[2]))
	return f
}

// measure returns the width of some text, and fails if it would print a blank.
func (w *writer) measure(text string, s style) float64 {
	f := w.use(s)
	if !utf8.ValidString(text) {
		w.SetErrorf("%.40q is not UTF-8", text)
	}
	for _, r := range text {
		if glyph, err := f.glyphs.GlyphIndex(nil, r); err != nil || glyph == 0 {
			w.SetErrorf("the rulebook's fonts have no %q (%U), in %.40q", r, r, text)
		}
	}
	return w.GetStringWidth(text)
}
