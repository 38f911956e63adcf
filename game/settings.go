package game

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// PresetKey chooses a [Preset] wherever an option can be set, so no option may
// have this name.
const PresetKey = "preset"

// Settings give every option of a game a valid value. Asking for an option
// that the game did not declare, or by the wrong type, is a bug and panics.
type Settings struct {
	options []Option
	values  []any
}

// Configure returns the game's default settings with the given changes, which
// map an option's name to its value as a person would type it. [PresetKey]
// chooses a preset for the other changes to start from.
func Configure(g Game, changes map[string]string) (Settings, error) {
	info := g.Info()
	s := Settings{options: info.Options}
	for _, option := range info.Options {
		s.values = append(s.values, option.Default)
	}
	own := maps.Clone(changes)
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		if plain(name) != PresetKey {
			continue
		}
		delete(own, name)
		i := slices.IndexFunc(info.Presets, func(p Preset) bool { return p.Name == plain(changes[name]) })
		if i < 0 {
			return Settings{}, unknown(info, "preset", changes[name], info.Presets, func(p Preset) string { return p.Name })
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
			return unknown(info, "option", name, info.Options, func(o Option) string { return o.Name })
		}
		if s.values[i], err = s.options[i].parse(changes[name]); err != nil {
			return err
		}
	}
	return nil
}

func plain(typed string) string { return strings.ToLower(strings.TrimSpace(typed)) }

// unknown refuses a name that is not among a game's options or presets.
func unknown[T any](info Info, kind, name string, known []T, nameOf func(T) string) error {
	if len(known) == 0 {
		return fmt.Errorf("%s has no %ss, so %.40q cannot be set", info.Name, kind, name)
	}
	names := make([]string, len(known))
	for i, one := range known {
		names[i] = nameOf(one)
	}
	return fmt.Errorf("%s has no %s %.40q; it has %s", info.Name, kind, name, strings.Join(names, ", "))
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
