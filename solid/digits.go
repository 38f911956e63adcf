package solid

import "strings"

// segments lists the lit bars of each digit, lettered as on a seven-segment
// display: a to f clockwise from the top, and g across the middle.
var segments = [10]string{"abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"}

// Digits returns text, made of the digits and the decimal point, as
// seven-segment figures that read from above. They are centred on the z axis
// and run from z = bottom up to z = top. A stroke and the gap between figures
// are each a fifth of the height, and a figure is three fifths wide.
func Digits(text string, height, bottom, top float64) Shape {
	if !(height > 0) {
		return failed("digits: the height (%g) must be positive", height)
	}
	bars := map[rune][4]float64{ // left, foot, right and head, in strokes
		'a': {0, 4, 3, 5}, 'b': {2, 2, 3, 5}, 'c': {2, 0, 3, 3}, 'd': {0, 0, 3, 1},
		'e': {0, 0, 1, 3}, 'f': {0, 2, 1, 5}, 'g': {0, 2, 3, 3}, '.': {2, 0, 3, 1},
	}
	var shapes []Shape
	stroke, x := height/5, 0.0
	for _, char := range text {
		lit := "."
		if char >= '0' && char <= '9' {
			lit = segments[char-'0']
		} else if char != '.' {
			return failed("digits: cannot draw %q in %q", char, text)
		}
		if strings.ContainsRune("1.", char) { // only the right-hand column is lit
			x -= 2
		}
		for _, name := range lit {
			bar := bars[name]
			shapes = append(shapes, Box(
				V((x+bar[0])*stroke, bar[1]*stroke, bottom), V((x+bar[2])*stroke, bar[3]*stroke, top)))
		}
		x += 4
	}
	return Union(shapes...).Move(-(x-1)*stroke/2, -height/2, 0).Named("digits " + text)
}
