package pdf

import (
	"math"
	"strconv"
	"strings"

	"github.com/foxfire-games/foxfire/internal/print/rulebook/figure"
)

// figureBox draws a figure as vectors, at so many points to its unit.
func (w *writer) figureBox(f *figure.Figure, scale float64) box {
	return box{height: f.Height * scale, draw: func(x, y float64) {
		view := operator("cm", scale, 0, 0, -scale, x-f.X*scale, w.paper.Height-y+f.Y*scale) +
			operator("re W n", f.X, f.Y, f.Width, f.Height)
		w.RawWriteStr("q " + view)
		for _, mark := range f.Marks {
			w.RawWriteStr("q " + operator("cm", mark.Transform[:]...))
			if mark.Style.Opacity < 1 {
				w.SetAlpha(mark.Style.Opacity, "Normal")
			}
			if mark.Text != "" {
				w.label(mark)
			} else {
				w.RawWriteStr(shape(mark))
			}
			w.RawWriteStr("Q")
		}
		w.RawWriteStr("Q")
	}}
}

func (w *writer) label(mark figure.Mark) {
	colour, filled := mark.Style.Fill()
	if !filled || mark.Style.FontSize == 0 {
		return
	}
	width := w.measure(mark.Text, style{face: sans.with(mark.Style.Bold, mark.Style.Italic), size: mark.Style.FontSize, colour: colour})
	if w.Err() {
		return
	}
	// Letters stand up the page, and fpdf measures y from the top of it.
	w.RawWriteStr(operator("cm", 1, 0, 0, -1, 0, 0) + paint("rg", colour))
	w.Text(-width*mark.Style.Anchor, w.paper.Height, mark.Text)
}

func shape(mark figure.Mark) string {
	var path strings.Builder
	for _, step := range mark.Path {
		var coordinates []float64
		for _, p := range step.Points {
			coordinates = append(coordinates, p.X, p.Y)
		}
		path.WriteString(operator(string(step.Verb), coordinates...))
	}
	s := mark.Style
	var fill, stroke string
	if colour, ok := s.Fill(); ok {
		if fill = paint("rg", colour) + path.String() + "f"; s.EvenOdd {
			fill += "*"
		}
	}
	if colour, ok := s.Stroke(); ok {
		stroke = paint("RG", colour) + operator("w", s.StrokeWidth) + operator("J", float64(s.Cap)) + operator("j", float64(s.Join)) +
			"4 M [" + operator("] 0 d", s.Dashes...) + path.String() + "S"
	}
	if s.StrokeFirst {
		return stroke + " " + fill
	}
	return fill + " " + stroke
}

func paint(name string, c figure.Colour) string {
	return operator(name, float64(c[0])/255, float64(c[1])/255, float64(c[2])/255)
}

// operator writes one PDF instruction, which follows its operands.
func operator(name string, operands ...float64) string {
	var text []byte
	for _, n := range operands {
		// Adding zero turns a negative zero into a plain one.
		text = append(strconv.AppendFloat(text, math.Round(n*1e4)/1e4+0, 'f', -1, 64), ' ')
	}
	return string(text) + name + " "
}
