package game

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// An Option is one rule that can be varied. Make one with [IntOption],
// [BoolOption] or [ChoiceOption].
type Option struct {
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

// A Preset is a named combination of options, such as "tournament". Records
// hold the options themselves, so a preset can change without changing them.
type Preset struct {
	// Name is lower-case letters, digits and hyphens.
	Name string `json:"name"`
	// Help says in a sentence what differs, and who would want it.
	Help string `json:"help"`
	// Set holds the changes, as [Configure] takes them.
	Set map[string]string `json:"set"`
}

// presetKey chooses a preset wherever an option can be set.
const presetKey = "preset"

// Settings give every option of a game a valid value. Asking for an option
// that the game did not declare, or by the wrong type, is a bug and panics.
type Settings struct {
	options []Option
	values  []any
}

// Configure returns the game's default settings with the given changes, which
// map an option's name to its value as a person would type it. The name "preset"
// chooses a [Preset] for the other changes to start from.
func Configure(g Game, changes map[string]string) (Settings, error) {
	info := g.Info()
	s := Settings{options: info.Options}
	for _, option := range info.Options {
		s.values = append(s.values, option.Default)
	}
	own := maps.Clone(changes)
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		if plain(name) != presetKey || s.index(presetKey) >= 0 {
			continue
		}
		delete(own, name)
		i := slices.IndexFunc(info.Presets, func(p Preset) bool { return p.Name == plain(changes[name]) })
		if i < 0 {
			return Settings{}, unknownPreset(info, changes[name])
		}
		if err := s.change(info, info.Presets[i].Set); err != nil {
			return Settings{}, fmt.Errorf("preset %s: %w", info.Presets[i].Name, err)
		}
	}
	if err := s.change(info, own); err != nil {
		return Settings{}, err
	}
	return s, nil
}

func (s Settings) change(info Info, changes map[string]string) (err error) {
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		i := s.index(plain(name))
		if i < 0 {
			return unknownOption(info, name)
		}
		if s.values[i], err = s.options[i].parse(changes[name]); err != nil {
			return err
		}
	}
	return nil
}

func plain(typed string) string { return strings.ToLower(strings.TrimSpace(typed)) }

func unknownPreset(info Info, name string) error {
	if len(info.Presets) == 0 {
		return fmt.Errorf("%s has no presets, so %.40q cannot be chosen", info.Name, name)
	}
	var names []string
	for _, preset := range info.Presets {
		names = append(names, preset.Name)
	}
	return fmt.Errorf("%s has no preset %.40q; it has %s", info.Name, name, strings.Join(names, ", "))
}

func unknownOption(info Info, name string) error {
	if len(info.Options) == 0 {
		return fmt.Errorf("%s has no options, so %.40q cannot be set", info.Name, name)
	}
	var names []string
	for _, option := range info.Options {
		names = append(names, option.Name)
	}
	return fmt.Errorf("%s has no option %.40q; it has %s", info.Name, name, strings.Join(names, ", "))
}

// Int returns the value of an [IntOption].
func (s Settings) Int(name string) int { return setting[int](s, name) }

// Bool returns the value of a [BoolOption].
func (s Settings) Bool(name string) bool { return setting[bool](s, name) }

// Choice returns the value of a [ChoiceOption].
func (s Settings) Choice(name string) string { return setting[string](s, name) }

// All returns every option's value by name.
func (s Settings) All() map[string]any {
	all := make(map[string]any, len(s.options))
	for i, option := range s.options {
		all[option.Name] = s.values[i]
	}
	return all
}

// Changed returns the values that differ from their defaults, by name.
func (s Settings) Changed() map[string]any {
	changed := s.All()
	for _, option := range s.options {
		if changed[option.Name] == option.Default {
			delete(changed, option.Name)
		}
	}
	return changed
}

// String lists the changed values as "name=value", and is empty if none is.
func (s Settings) String() string {
	var pairs []string
	for i, option := range s.options {
		if s.values[i] != option.Default {
			pairs = append(pairs, fmt.Sprintf("%s=%v", option.Name, s.values[i]))
		}
	}
	return strings.Join(pairs, " ")
}

func (s Settings) index(name string) int {
	return slices.IndexFunc(s.options, func(o Option) bool { return o.Name == name })
}

func setting[T any](s Settings, name string) T {
	var value T
	ok := false
	if i := s.index(name); i >= 0 {
		value, ok = s.values[i].(T)
	}
	if !ok {
		panic(fmt.Sprintf("game: Info declares no %T option named %q", value, name))
	}
	return value
}
