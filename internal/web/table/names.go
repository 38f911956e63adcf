package table

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

func cleanName(name, unnamed string) (string, error) {
	name = strings.Join(strings.Fields(name), " ")
	if utf8.RuneCountInString(name) > maxNameLength {
		return "", refuse(Invalid, "a name is at most %d characters", maxNameLength)
	}
	if strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
		return "", refuse(Invalid, "a name cannot hold control characters")
	}
	return cmp.Or(name, unnamed), nil
}

// sameName ignores case, invisible characters and how an accent was typed.
func sameName(a, b string) bool {
	visible := func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}
	return strings.EqualFold(norm.NFKC.String(strings.Map(visible, a)), norm.NFKC.String(strings.Map(visible, b)))
}
