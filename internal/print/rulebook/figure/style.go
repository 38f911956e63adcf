package figure

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Colour is red, green and blue.
type Colour [3]uint8

// Ink is currentColor on paper, until a figure sets color. On screen it is the
// colour of the page's text.
var Ink = Colour{0x1c, 0x2b, 0x2b}

// A Style is how a mark is painted.
type Style struct {
	Opacity     float64
	StrokeWidth float64
	Dashes      []float64
	// Cap is 0, 1 or 2 for butt, round or square. Join is for miter, round or bevel.
	Cap, Join int
	// StrokeFirst puts the stroke under the fill.
	StrokeFirst, EvenOdd bool

	FontSize     float64
	Bold, Italic bool
	// Anchor is how much of a text's width lies before its origin: 0, a half or 1.
	Anchor float64

	fill, stroke paint
	current      Colour
}

type paint struct {
	none, current bool
	colour        Colour
}

var initialStyle = Style{Opacity: 1, StrokeWidth: 1, FontSize: 16, stroke: paint{none: true}, current: Ink}

// Fill returns the colour of the inside, if it has one.
func (s Style) Fill() (Colour, bool) { return s.resolve(s.fill) }

// Stroke returns the colour of the outline, if it has one.
func (s Style) Stroke() (Colour, bool) {
	colour, painted := s.resolve(s.stroke)
	return colour, painted && s.StrokeWidth > 0
}

func (s Style) resolve(p paint) (Colour, bool) {
	if p.current {
		return s.current, true
	}
	return p.colour, !p.none
}

func (s *Style) set(name, value string) (err error) {
	switch name {
	case "fill":
		s.fill, err = parsePaint(value)
	case "stroke":
		s.stroke, err = parsePaint(value)
	case "color":
		s.current, err = parseColour(value)
	case "opacity":
		var opacity float64
		opacity, err = size(value)
		s.Opacity *= min(opacity, 1)
	case "stroke-width":
		s.StrokeWidth, err = size(value)
	case "stroke-dasharray":
		s.Dashes, err = parseDashes(value)
	case "stroke-linecap":
		s.Cap, err = oneOf(value, "butt", "round", "square")
	case "stroke-linejoin":
		s.Join, err = oneOf(value, "miter", "round", "bevel")
	case "paint-order":
		s.StrokeFirst, err = either(value, "normal", "stroke")
	case "fill-rule":
		s.EvenOdd, err = either(value, "nonzero", "evenodd")
	case "font-size":
		s.FontSize, err = size(value)
	case "font-weight":
		s.Bold, err = either(value, "normal", "bold")
	case "font-style":
		s.Italic, err = either(value, "normal", "italic")
	case "text-anchor":
		var halves int
		halves, err = oneOf(value, "start", "middle", "end")
		s.Anchor = float64(halves) / 2
	default:
		err = errors.New("a figure cannot use that attribute here")
	}
	return err
}

func oneOf(value string, choices ...string) (int, error) {
	if i := slices.Index(choices, value); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("use %s", strings.Join(choices, " or "))
}

func either(value, off, on string) (bool, error) {
	i, err := oneOf(value, off, on)
	return i == 1, err
}

func size(value string) (float64, error) {
	n, err := number(value)
	if n < 0 {
		return 0, errors.New("it cannot be negative")
	}
	return n, err
}

func parseDashes(value string) ([]float64, error) {
	if value == "none" {
		return nil, nil
	}
	dashes, err := numbers(value)
	if err != nil || len(dashes) == 0 || slices.Min(dashes) < 0 || slices.Max(dashes) == 0 {
		return nil, errors.New("use none, or the lengths of dashes and gaps")
	}
	return dashes, nil
}

func parsePaint(value string) (paint, error) {
	if value == "none" || value == "currentColor" {
		return paint{none: value == "none", current: value != "none"}, nil
	}
	colour, err := parseColour(value)
	if err != nil {
		return paint{}, errors.New("use #rgb, #rrggbb, currentColor or none")
	}
	return paint{colour: colour}, nil
}

func parseColour(value string) (Colour, error) {
	digits, hashed := strings.CutPrefix(value, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if !hashed || len(digits) != 6 || err != nil {
		return Colour{}, errors.New("use #rgb or #rrggbb")
	}
	return Colour{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb)}, nil
}
