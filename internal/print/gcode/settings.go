package gcode

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/foxfire-games/foxfire/internal/base/spelling"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/verdict"
)

// CompareSettings holds the settings that a slicer used against those it was
// given. Any difference from exact fails. One from loose only warns, unless the
// key looks like a misspelling.
func CompareSettings(used, exact, loose printer.Settings) verdict.Check {
	const name = "settings"
	if len(used) == 0 {
		return verdict.AtMost(name, 1, 0, "", "the slicer does not say which settings it used")
	}
	var wrong, doubtful []string
	for _, key := range exact.Keys() {
		if text, _ := difference(used, key, exact[key]); text != "" {
			wrong = append(wrong, text)
		}
	}
	for _, key := range loose.Keys() {
		if text, misspelt := difference(used, key, loose[key]); misspelt {
			wrong = append(wrong, text)
		} else if text != "" {
			doubtful = append(doubtful, text)
		}
	}
	switch {
	case len(wrong) > 0:
		return verdict.AtMost(name, float64(len(wrong)), 0, "", firstFew(wrong))
	case len(doubtful) > 0:
		return verdict.AtMost(name, float64(len(doubtful)), 0, "", firstFew(doubtful)).Advisory()
	}
	return verdict.AtMost(name, 0, 0, "", fmt.Sprintf("all %d settings are as requested", len(exact)+len(loose)))
}

func difference(used printer.Settings, key, want string) (text string, misspelt bool) {
	got, known := used[key]
	switch {
	case known && sameValue(got, want):
		return "", false
	case known:
		return fmt.Sprintf("%s is %.40q, not the requested %.40q", key, got, want), false
	case strings.Trim(want, "nil,") == "" && want != "":
		return "", false // an override that is not in use
	}
	if near, ok := spelling.Nearest(key, used.Keys()); ok {
		return fmt.Sprintf("the slicer ignored %.60q (did you mean %s?)", key, near), true
	}
	return fmt.Sprintf("the slicer ignored %.60q", key), false
}

var (
	figure     = regexp.MustCompile(`\d*\.?\d+`)
	numberList = regexp.MustCompile(`^[-\d.x]+(,[-\d.x]+)*$`)
	// Slicers quote, escape and separate the same value in several ways.
	punctuation = strings.NewReplacer(`\n`, "", `\r`, "", `\`, "", "\n", "", "\r", "", "\t", "", " ", "", `"`, "", "%", "", ";", ",")
)

func sameValue(a, b string) bool {
	a, b = canonical(a), canonical(b)
	if a == b || !numberList.MatchString(a) || !numberList.MatchString(b) {
		return a == b
	}
	// A list with a value for each extruder or mode is padded or cut to fit.
	as, bs := strings.Split(a, ","), strings.Split(b, ",")
	n := min(len(as), len(bs))
	return slices.Equal(as[:n], bs[:n])
}

func canonical(value string) string {
	return figure.ReplaceAllStringFunc(punctuation.Replace(value), func(text string) string {
		number, _ := strconv.ParseFloat(text, 64)
		return strconv.FormatFloat(number, 'g', 6, 64)
	})
}
