package gcode

import "strings"

// words are a command's parameters by letter: "X10 Y.5" has an X and a Y.
type words struct {
	given  uint32
	values [26]float64
}

func (w *words) has(letter byte) bool { return w.given&(1<<(letter-'A')) != 0 }

func (w *words) value(letter byte) float64 { return w.values[letter-'A'] }

// split takes a command's code, like "G1", from its parameters. Anything but a
// G, M or T with a number is a firmware macro, and has no code.
func split(command string) (code, parameters string) {
	command = strings.ToUpper(command)
	if len(command) > 1 && command[0] == 'N' && isFigure(command[1]) {
		command, _, _ = strings.Cut(strings.TrimLeft(command[1:], "0123456789 "), "*")
	}
	end := 1
	for end < len(command) && isFigure(command[end]) {
		end++
	}
	if end == 1 || !strings.ContainsRune("GMT", rune(command[0])) {
		return "", ""
	}
	if command[1] == '0' && end > 2 { // G01 is G1
		return command[:1] + command[2:end], command[end:]
	}
	return command[:end], command[end:]
}

// parseWords reads parameters with or without spaces between them. A letter
// alone, as in "G28 X", has the value 0.
func parseWords(text string) (w words, ok bool) {
	for i := 0; i < len(text); {
		letter := text[i]
		i++
		if letter == ' ' || letter == '\t' {
			continue
		}
		if letter < 'A' || letter > 'Z' {
			return w, false
		}
		start := i
		for i < len(text) && (isFigure(text[i]) || text[i] == '-' || text[i] == '+') {
			i++
		}
		w.given |= 1 << (letter - 'A')
		if i > start {
			if w.values[letter-'A'], ok = parseNumber(text[start:i]); !ok {
				return w, false
			}
		}
	}
	return w, true
}

func isFigure(c byte) bool { return c >= '0' && c <= '9' || c == '.' }
