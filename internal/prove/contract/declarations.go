package contract

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

var gameName = regexp.MustCompile(`^[a-z0-9][a-z0-9-]*$`)

func declarations(v *match.Variant) error {
	switch {
	case !gameName.MatchString(v.Info.Name):
		return fmt.Errorf("the name %q is not lower-case letters, digits and hyphens", v.Info.Name)
	case v.Rules.Start == nil:
		return errors.New("the rules have no Start")
	case len(v.Rules.Reasons) == 0:
		return errors.New("the rules list no Reasons")
	case v.Rules.MaxLength < 1:
		return errors.New("the rules give no MaxLength")
	}
	for i, option := range v.Info.Options {
		if err := declaredOption(v.Game, option, v.Info.Options[:i]); err != nil {
			return err
		}
	}
	for _, preset := range v.Info.Presets {
		if !gameName.MatchString(preset.Name) {
			return fmt.Errorf("the preset name %q is not lower-case letters, digits and hyphens", preset.Name)
		}
		if _, err := match.NewVariant(v.Game, preset.Set); err != nil {
			return fmt.Errorf("the preset %s cannot be played: %w", preset.Name, err)
		}
	}
	for i, name := range v.Rules.Moves {
		if name == "" || name != match.Normalize(name) || strings.ContainsAny(name, "?#,;") {
			return fmt.Errorf("the move name %q is not lower-case words with single spaces and none of the marks ? # , ;", name)
		}
		if move, _ := v.Named(name); int(move) != i {
			return fmt.Errorf("moves %d and %d are both named %q", i, move, name)
		}
	}
	return nil
}

// declaredOption finds what would keep an option from being set, or from being
// read back out of a text record.
func declaredOption(g game.Game, option game.Option, earlier []game.Option) error {
	for _, word := range append([]string{option.Name}, option.Choices...) {
		if word == "" || word != match.Normalize(word) || strings.ContainsAny(word, " =#,;") {
			return fmt.Errorf("the option's name or choice %q is not one lower-case word", word)
		}
	}
	switch {
	case option.Name == game.PresetKey:
		return fmt.Errorf("no option may be named %q, which chooses a preset", option.Name)
	case slices.ContainsFunc(earlier, func(other game.Option) bool { return other.Name == option.Name }):
		return fmt.Errorf("two options are named %q", option.Name)
	}
	if _, err := game.Configure(g, match.SetOf(map[string]any{option.Name: option.Default})); err != nil {
		return fmt.Errorf("a default is not allowed: %w", err)
	}
	return nil
}
