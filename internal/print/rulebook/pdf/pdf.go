// Package pdf sets a rulebook in type. The same book always gives the same bytes.
//
// Each block becomes boxes that are never split, and the boxes are dealt onto
// pages. All lengths are in points, with y running down the page.
package pdf

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"github.com/foxfire-games/foxfire/internal/print/rulebook/book"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/figure"
)

// A Paper is a size of page.
type Paper struct {
	Name          string
	Width, Height float64
}

// Papers lists the sizes.
var Papers = []Paper{{"A4", 595.28, 841.89}, {"Letter", 612, 792}}

// FindPaper returns the size with this name, in any letter case.
func FindPaper(name string) (Paper, error) {
	i := slices.IndexFunc(Papers, func(p Paper) bool { return strings.EqualFold(p.Name, name) })
	if i < 0 {
		return Paper{}, fmt.Errorf("the paper is a4 or letter, not %.20q", name)
	}
	return Papers[i], nil
}

// Both papers have the same column, so their lines break alike.
const (
	column       = 468.0
	unit         = column / book.Column
	topMargin    = 50.0
	bottomMargin = 56.0
)

const draftMark = "DRAFT: keep private until its kit is released"

var (
	moss  = figure.Colour{0x24, 0x5c, 0x43}
	soft  = figure.Colour{0x4d, 0x5f, 0x5c}
	rule  = figure.Colour{0xa9, 0xbd, 0xb2}
	wash  = figure.Colour{0xf0, 0xf6, 0xee}
	ember = figure.Colour{0x9c, 0x2f, 0x1c}
)

// A writer keeps its first error in its Fpdf, which then does nothing more.
type writer struct {
	*fpdf.Fpdf
	paper Paper
	fonts map[face]*font
}

// Write returns the book as a PDF. A draft says so on every page.
func Write(b *book.Book, paper Paper, draft bool) ([]byte, error) {
	w := &writer{paper: paper, fonts: map[face]*font{}, Fpdf: fpdf.NewCustom(&fpdf.InitType{
		UnitStr: "pt", Size: fpdf.SizeType{Wd: paper.Width, Ht: paper.Height},
	})}
	w.SetCatalogSort(true)
	w.SetCreationDate(time.Unix(0, 0).UTC())
	w.SetModificationDate(time.Unix(0, 0).UTC())
	w.SetCreator("Foxfire", true)
	w.SetAutoPageBreak(false, 0)

	boxes := w.titleBoxes(b)
	for _, section := range b.Sections {
		boxes = append(boxes, w.sectionBoxes(section)...)
	}
	pages, err := paginate(boxes, paper.Height-topMargin-bottomMargin)
	if err := cmp.Or(w.Error(), err); err != nil {
		return nil, err
	}
	w.SetTitle(b.Title+": "+cmp.Or(b.Edition.Label(), "rules"), true)
	left := (paper.Width - column) / 2
	for i, page := range pages {
		w.AddPage()
		if draft {
			w.words(draftMark, draftStyle, column, 0.5).draw(left, topMargin-22)
		}
		stack(page...).draw(left, topMargin)
		w.footer(b, fmt.Sprintf("%d of %d", i+1, len(pages))).draw(left, paper.Height-bottomMargin+14)
	}
	var out bytes.Buffer
	if err := w.Output(&out); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func (w *writer) titleBoxes(b *book.Book) []box {
	boxes := []box{w.words(b.Title, titleStyle, column, 0.5), w.words(b.Summary, summaryStyle, column, 0.5).below(2)}
	if !b.Edition.Standard() {
		boxes = append(boxes, w.words("With "+b.Edition.String(), captionStyle, column, 0.5).below(4))
	}
	if b.Banner != nil {
		boxes = append(boxes, w.figureBox(b.Banner, column/b.Banner.Width).below(10))
	}
	return boxes
}

func (w *writer) footer(b *book.Book, number string) box {
	const numberWidth = 60
	return beside(w.words(runningTitle(b), footerStyle, column-numberWidth, 0),
		column-numberWidth, w.words(number, footerStyle, numberWidth, 1))
}

// runningTitle is short enough for the foot of a page.
func runningTitle(b *book.Book) string {
	if b.Edition.Standard() {
		return b.Title
	}
	return b.Title + ", " + b.Edition.Name()
}

func (w *writer) fill(colour figure.Colour, x, y, width, height float64) {
	w.SetFillColor(int(colour[0]), int(colour[1]), int(colour[2]))
	w.Rect(x, y, width, height, "F")
}
