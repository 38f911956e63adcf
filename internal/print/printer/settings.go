package printer

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/foxfire-games/foxfire/internal/base/spelling"
)

// Settings are a slicer's own keys, with values as it writes them.
type Settings map[string]string

// Keys lists the keys in order.
func (s Settings) Keys() []string { return slices.Sorted(maps.Keys(s)) }

// Split parts the settings into those with one of the keys, and the rest.
func (s Settings) Split(keys []string) (named, rest Settings) {
	named, rest = Settings{}, Settings{}
	for key, value := range s {
		if slices.Contains(keys, key) {
			named[key] = value
		} else {
			rest[key] = value
		}
	}
	return named, rest
}

// unwanted reports keys that an exported profile loses: scripts that the slicer
// would run, a print server's address and passwords, which must not travel in a
// kit, and what belongs to other presets or to another print.
func unwanted(key string) bool {
	return slices.ContainsFunc([]string{
		"post_process", "print_host", "printhost_", "host_type", "physical_printer_",
		"inherits", "compatible_", "renamed_from", "colorprint_heights",
	}, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
}

func number(v float64) string { return strconv.FormatFloat(v, 'g', 6, 64) }

// A lookup reads figures from an exported profile, and keeps the first fault.
type lookup struct {
	settings Settings
	err      error
}

// text returns a setting that the profile must have, because the slicer would
// put a default in its place without a word.
func (l *lookup) text(key string) string {
	value, ok := l.settings[key]
	if !ok && l.err == nil {
		l.err = fmt.Errorf("the profile does not set %s; export the printer, the filament and the process together", key)
		if near, ok := spelling.Nearest(key, l.settings.Keys()); ok {
			l.err = fmt.Errorf("the profile does not set %s; is %q a misspelling of it?", key, near)
		}
	}
	return value
}

// first returns the first extruder's value of a setting, or fallback.
func (l *lookup) first(key, fallback string) string {
	value, _, _ := strings.Cut(strings.ReplaceAll(l.settings[key], ";", ","), ",")
	return cmp.Or(strings.Trim(value, `" `), fallback)
}

func (l *lookup) number(key string) float64 {
	l.text(key)
	return l.numberOr(key, "")
}

func (l *lookup) numberOr(key, fallback string) float64 {
	value, err := strconv.ParseFloat(l.first(key, fallback), 64)
	if (err != nil || math.IsNaN(value) || math.IsInf(value, 0)) && l.err == nil {
		l.err = fmt.Errorf("%s must be a number, not %.30q", key, l.settings[key])
	}
	return value
}

func (l *lookup) outline(key string) []r2.Vec {
	outline, err := parseOutline(l.text(key))
	if err != nil && l.err == nil {
		l.err = fmt.Errorf("%s: %w", key, err)
	}
	return outline
}

// point reads the first extruder's value of a setting like 0x2.
func (l *lookup) point(key string) r2.Vec {
	p, err := parsePoint(l.first(key, "0x0"))
	if err != nil && l.err == nil {
		l.err = fmt.Errorf("%s: %w", key, err)
	}
	return p
}

// commands returns G-code's lines without comments or spare spaces.
func commands(code string) []string {
	var lines []string
	for line := range strings.Lines(code) {
		command, _, _ := strings.Cut(line, ";")
		if words := strings.Fields(command); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return lines
}

func hasCommands(code string) bool { return len(commands(code)) > 0 }
