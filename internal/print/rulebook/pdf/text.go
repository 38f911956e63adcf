package pdf

import (
	"strings"

	"github.com/foxfire-games/foxfire/internal/print/rulebook/book"
)

// A word is what lies between two spaces. It may change style part way.
type word struct {
	pieces []piece
	width  float64
	// gap is the width of the space before it.
	gap float64
}

// A piece is letters in one style, or a picture.
type piece struct {
	letters string
	style   style
	picture *book.Picture
	width   float64
}

type line struct {
	words []word
	width float64
}

// words sets plain text; see [writer.text].
func (w *writer) words(plain string, s style, width, align float64) box {
	return w.text(book.Text{{Words: plain}}, s, width, align)
}

// text wraps text to a width. align is the share of a line's slack that goes on its left.
func (w *writer) text(t book.Text, s style, width, align float64) box {
	words := w.split(t, s)
	lines := wrap(words, width)
	if align == 0.5 {
		// Centred lines look best at about one length.
		for narrower := width; narrower > 0 && len(wrap(words, narrower)) == len(lines); narrower -= 4 {
			lines = wrap(words, narrower)
		}
	}
	var boxes []box
	for _, l := range lines {
		boxes = append(boxes, beside(stack(), (width-l.width)*align, w.lineBox(l, s)))
	}
	return stack(boxes...)
}

func (w *writer) split(t book.Text, base style) []word {
	words := []word{{}}
	add := func(p piece) {
		last := &words[len(words)-1]
		last.pieces = append(last.pieces, p)
		last.width += p.width
	}
	for _, span := range t {
		if span.Picture != nil {
			add(piece{picture: span.Picture, width: span.Picture.Width * unit})
			continue
		}
		s := base
		if s.face = s.face.with(span.Bold, span.Italic); span.Code {
			s.face, s.size = mono, 0.88*s.size
		}
		for i, letters := range strings.Split(spaces.Replace(span.Words), " ") {
			if i > 0 && words[len(words)-1].pieces != nil {
				words = append(words, word{gap: w.measure(" ", s)})
			}
			if letters != "" {
				add(piece{letters: letters, style: s, width: w.measure(letters, s)})
			}
		}
	}
	if words[len(words)-1].pieces == nil {
		words = words[:len(words)-1]
	}
	return words
}

var spaces = strings.NewReplacer("\t", " ", "\r", " ", "\n", " ")

func wrap(words []word, width float64) (lines []line) {
	for _, word := range words {
		if len(lines) == 0 || lines[len(lines)-1].width+word.gap+word.width > width {
			lines, word.gap = append(lines, line{}), 0
		}
		last := &lines[len(lines)-1]
		last.words = append(last.words, word)
		last.width += word.gap + word.width
	}
	return lines
}

// lineBox centres letters and pictures on one level.
func (w *writer) lineBox(l line, s style) box {
	height := s.leading
	for _, word := range l.words {
		for _, p := range word.pieces {
			if p.picture != nil {
				height = max(height, p.picture.Height*unit)
			}
		}
	}
	return box{height: height, draw: func(x, y float64) {
		middle := y + height/2
		for _, word := range l.words {
			x += word.gap
			for _, p := range word.pieces {
				if p.picture != nil {
					w.figureBox(p.picture.Figure, unit).draw(x, middle-p.picture.Height*unit/2)
				} else {
					w.use(p.style)
					w.Text(x, middle+0.32*s.size, p.letters)
				}
				x += p.width
			}
		}
	}}
}
