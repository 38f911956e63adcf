package efg

import (
	"strconv"
	"strings"
	"unicode"
)

// maxWord is the most characters of a label that go into a name.
const maxWord = 48

// oneLine makes a file's text safe to print within a line.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// oneWord turns any label into a single lower-case word, such as "take-1". A
// move's name is one word so that a history can hide it behind one "?" and
// still add a remark. Where the label has hyphens, "_" joins its parts.
func oneWord(label string) string {
	parts := strings.FieldsFunc(strings.ToLower(label), func(r rune) bool {
		isSymbol := r > unicode.MaxASCII && unicode.IsSymbol(r)
		return !isSymbol && !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) && !strings.ContainsRune("-+_./'", r)
	})
	joint := "-"
	if strings.Contains(label, "-") {
		joint = "_"
	}
	name := strings.Join(parts, joint)
	if len(name) > maxWord {
		letters := []rune(name)
		name = string(letters[:min(maxWord, len(letters))])
	}
	// A record would take "1." for a move's number.
	return strings.TrimRight(name, ".")
}

// distinctWords gives each label a word of its own. One that is blank or
// repeated gets its position in the list.
func distinctWords(labels []string) []string {
	names := make([]string, len(labels))
	taken := make(map[string]bool, len(labels))
	for i, label := range labels {
		name := oneWord(label)
		if name == "" {
			name = strconv.Itoa(i + 1)
		}
		for taken[name] {
			name += "-" + strconv.Itoa(i+1)
		}
		names[i], taken[name] = name, true
	}
	return names
}
