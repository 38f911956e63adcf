package pdf

import (
	"fmt"
	"strings"

	"github.com/foxfire-games/foxfire/internal/print/rulebook/book"
)

const (
	blockSpace = 7.0
	gutter     = 14.0
)

func (w *writer) sectionBoxes(s book.Section) (boxes []box) {
	if s.Title != "" {
		boxes = append(boxes, w.sectionHeading(s))
	}
	for rest := s.Blocks; len(rest) > 0; {
		block := rest[0]
		rest = rest[1:]
		if !block.Aside() || len(rest) == 0 || !isProse(rest[0]) {
			boxes = append(boxes, w.blockBoxes(block, column)...)
			continue
		}
		width := block.Pictures[0].Width * unit
		aside := w.picture(block.Pictures[0], width)
		var prose []box
		for len(rest) > 0 && isProse(rest[0]) && stack(prose...).height < aside.height {
			prose = append(prose, w.blockBoxes(rest[0], column-width-gutter)...)
			rest = rest[1:]
		}
		boxes = append(boxes, beside(stack(prose...), column-width, aside))
	}
	for i := 1; i < len(boxes); i++ {
		boxes[i].cling += midSectionCost
	}
	return boxes
}

func isProse(b book.Block) bool { return b.Paragraph != nil || b.List != nil || b.Note != nil }

func (w *writer) sectionHeading(s book.Section) box {
	title := w.words(s.Title, sectionStyle, column, 0)
	return box{height: title.height + 2, space: 18, leads: true, startsPage: s.OwnPage, section: s.Title, draw: func(x, y float64) {
		title.draw(x, y)
		w.Bookmark(s.Title, 0, y)
		w.fill(rule, x, y+title.height+1, column, 0.6)
	}}
}

func (w *writer) blockBoxes(b book.Block, width float64) []box {
	switch {
	case b.Heading != nil:
		heading := w.text(b.Heading, headingStyle, width, 0).below(11)
		heading.leads, heading.cling = true, -midSectionCost/2
		return []box{heading}
	case b.Paragraph != nil:
		paragraph := w.text(b.Paragraph, bodyStyle, width, 0).below(blockSpace)
		paragraph.leads = strings.HasSuffix(b.Paragraph.String(), ":")
		return []box{paragraph}
	case b.Note != nil:
		return []box{w.note(b.Note, width)}
	case b.List != nil:
		return w.list(b.List, width)
	case b.Table != nil:
		return []box{w.table(b.Table)}
	default:
		return w.pictureRows(b.Pictures)
	}
}

func (w *writer) note(t book.Text, width float64) box {
	const padding = 7.0
	words := w.text(t, bodyStyle, width-3*padding, 0)
	height := words.height + 2*padding
	return box{height: height, space: blockSpace + 3, draw: func(x, y float64) {
		w.fill(wash, x, y, width, height)
		w.fill(moss, x, y, 2.5, height)
		words.draw(x+1.8*padding, y+padding)
	}}
}

// list leaves neither its first item nor its last alone on a page.
func (w *writer) list(l *book.List, width float64) (boxes []box) {
	const indent = 18.0
	for i, item := range l.Items {
		marker := "•"
		if l.Numbered {
			marker = fmt.Sprint(l.Start+i, ".")
		}
		b := beside(w.words(marker, markerStyle, indent-5, 1), indent, w.text(item, bodyStyle, width-indent, 0)).below(3)
		b.leads, b.cling = i < len(l.Items)-1 && (i == 0 || i == len(l.Items)-2), midListCost
		boxes = append(boxes, b)
	}
	boxes[0].space, boxes[0].cling = blockSpace, 0
	return boxes
}

// pictureRows shares each row's spare width among its pictures, for their captions.
func (w *writer) pictureRows(pictures []book.Picture) (rows []box) {
	for len(pictures) > 0 {
		n, used := 0, 0.0
		for n < len(pictures) && used+pictures[n].Width <= book.Column {
			used += pictures[n].Width
			n++
		}
		spare := (book.Column - used) / float64(n)
		row, offset := stack(), 0.0
		for _, p := range pictures[:n] {
			width := (p.Width + spare) * unit
			row = beside(row, offset, w.picture(p, width))
			offset += width
		}
		row.height += 3
		rows, pictures = append(rows, row.below(blockSpace+3)), pictures[n:]
	}
	return rows
}

// picture centres a figure and its caption in a width.
func (w *writer) picture(p book.Picture, width float64) box {
	const inset = 4.0
	drawing := beside(stack(), (width-p.Width*unit)/2, w.figureBox(p.Figure, unit))
	if p.Caption == "" {
		return drawing
	}
	return stack(drawing, beside(stack(), inset, w.words(p.Caption, captionStyle, width-2*inset, 0.5)).below(3))
}
