package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// An Option is one rule that can be varied. Make one with [IntOption],
// [BoolOption] or [ChoiceOption].
type Option struct {
	// Name is one lower-case word, such as "hand-size".
	Name string `json:"name"`
	Help string `json:"help"`
	// Default is an int, a bool or a string, and so gives the option's type.
	Default any `json:"default"`
	// Min and Max bound an int.
	Min int `json:"min"`
	Max int `json:"max"`
	// Choices are the values of a string.
	Choices []string `json:"choices,omitempty"`
}

// IntOption returns an option that takes a whole number from lowest to highest.
func IntOption(name string, initial, lowest, highest int, help string) Option {
	return Option{Name: name, Help: help, Default: initial, Min: lowest, Max: highest}
}

// BoolOption returns an option that is on or off.
func BoolOption(name string, initial bool, help string) Option {
	return Option{Name: name, Help: help, Default: initial}
}

// ChoiceOption returns an option that takes one of a few lower-case words, the
// first by default.
func ChoiceOption(name string, choices []string, help string) Option {
	return Option{Name: name, Help: help, Default: choices[0], Choices: choices}
}

func (o Option) parse(text string) (any, error) {
	word := plain(text)
	switch o.Default.(type) {
	case int:
		if n, err := strconv.Atoi(word); err == nil && o.Min <= n && n <= o.Max {
			return n, nil
		}
		return nil, fmt.Errorf("option %s takes a whole number from %d to %d, not %.40q", o.Name, o.Min, o.Max, text)
	case bool:
		switch word {
		case "true", "yes", "on":
			return true, nil
		case "false", "no", "off":
			return false, nil
		}
		return nil, fmt.Errorf("option %s takes true or false, not %.40q", o.Name, text)
	default:
		if slices.Contains(o.Choices, word) {
			return word, nil
		}
		return nil, fmt.Errorf("option %s takes %s, not %.40q", o.Name, strings.Join(o.Choices, " or "), text)
	}
}

// A Preset is a named combination of options, such as "tournament". The records
// that Foxfire writes hold the options themselves, so they outlive a change to it.
type Preset struct {
	// Name is lower-case letters, digits and hyphens.
	Name string `json:"name"`
	// Help says in a sentence what differs, and who would want it.
	Help string `json:"help"`
	// Set holds the changes, as [Configure] takes them.
	Set map[string]string `json:"set"`
}
