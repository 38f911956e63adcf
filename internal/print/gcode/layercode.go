package gcode

import (
	"regexp"
	"slices"
	"strings"
)

// layerCode is the moves that a profile runs between layers or for a filament
// change. No slicer marks them in its output, so they are known by their words.
type layerCode []template

// A template is a move whose words are figures, or else placeholders.
type template struct{ figures, placeholders words }

var placeholder = regexp.MustCompile(`([XYZE])-?(\{[^}]*\}|\[[^\]]*\])`)

var braces = regexp.MustCompile(`\{[^}]*\}|\[[^\]]*\]`)

func parseLayerCode(code string) layerCode {
	var moves layerCode
	for line := range strings.Lines(code) {
		line, _, _ = strings.Cut(line, ";")
		var t template
		for _, found := range placeholder.FindAllStringSubmatch(line, -1) {
			t.placeholders.given |= 1 << (found[1][0] - 'A')
		}
		if line = strings.TrimSpace(braces.ReplaceAllString(placeholder.ReplaceAllString(line, ""), "")); line == "" {
			continue
		}
		if code, parameters := split(line); slices.Contains([]string{"G0", "G1", "G2", "G3"}, code) {
			t.figures, _ = parseWords(parameters)
			moves = append(moves, t)
		}
	}
	return moves
}

// wrote reports whether a move can have come from this code.
func (c layerCode) wrote(w words) bool {
	return slices.ContainsFunc(c, func(t template) bool {
		for _, letter := range []byte("XYZE") {
			if t.placeholders.has(letter) && w.has(letter) {
				continue
			}
			if t.placeholders.has(letter) || t.figures.has(letter) != w.has(letter) || t.figures.value(letter) != w.value(letter) {
				return false
			}
		}
		return true
	})
}
