package pdf

import (
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/internal/print/rulebook/book"
)

const (
	cellPadding = 6.0
	// A form's cells have room for handwriting.
	formRow, formCell = 23.0, 56.0
)

var alignments = map[string]float64{"left": 0, "center": 0.5, "right": 1}

func (w *writer) table(t *book.Table) box {
	widths := w.columnWidths(t)
	head := w.row(t.Head, tableHeadStyle, widths, 0)
	least := 0.0
	if t.IsForm() {
		least = formRow
	}
	rows := []box{head}
	for _, cells := range t.Rows {
		rows = append(rows, w.row(cells, tableStyle, widths, least))
	}
	whole := stack(rows...)
	return box{height: whole.height + 4, space: blockSpace + 3, draw: func(x, y float64) {
		w.fill(wash, x, y, column, head.height)
		whole.draw(x, y)
		w.fill(moss, x, y+head.height-0.4, column, 0.8)
		if t.IsForm() {
			for _, width := range widths[:len(widths)-1] {
				x += width
				w.fill(rule, x, y, 0.5, whole.height)
			}
		}
	}}
}

// row centres its cells from top to bottom, above a rule.
func (w *writer) row(cells []book.Cell, s style, widths []float64, height float64) box {
	boxes := make([]box, len(cells))
	for i, cell := range cells {
		boxes[i] = w.text(cell.Text, s, widths[i]-2*cellPadding, alignments[cell.Align])
		height = max(height, boxes[i].height+cellPadding)
	}
	return box{height: height, draw: func(x, y float64) {
		w.fill(rule, x, y+height-0.25, column, 0.5)
		for i, b := range boxes {
			b.draw(x+cellPadding, y+(height-b.height)/2)
			x += widths[i]
		}
	}}
}

// columnWidths fills the page's column as a browser would: each gets its longest
// word, and the rest goes by how much more each would need to wrap no line.
func (w *writer) columnWidths(t *book.Table) []float64 {
	least, most := make([]float64, len(t.Head)), make([]float64, len(t.Head))
	for r, cells := range slices.Concat([][]book.Cell{t.Head}, t.Rows) {
		s := tableStyle
		if r == 0 {
			s = tableHeadStyle
		}
		for i, cell := range cells {
			words := w.split(cell.Text, s)
			for _, word := range words {
				least[i] = max(least[i], word.width)
			}
			for _, line := range wrap(words, math.Inf(1)) {
				most[i] = max(most[i], line.width)
			}
			if t.IsForm() && len(cell.Text) == 0 {
				least[i] = max(least[i], formCell)
			}
		}
	}
	spare, wanted := column, 0.0
	for i := range least {
		most[i] = max(most[i], least[i]) + 2*cellPadding + 0.01
		least[i] += 2 * cellPadding
		spare -= least[i]
		wanted += most[i] - least[i]
	}
	if spare < 0 {
		w.SetErrorf("the table headed %q is wider than the page", t.Head[0].Text)
	}
	widths := make([]float64, len(least))
	for i := range widths {
		widths[i] = least[i] + (most[i]-least[i])*min(1, spare/wanted) + max(0, spare-wanted)/float64(len(widths))
	}
	return widths
}
