package script

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A spec is what the top of a script declares, under one choice of options. Once it is
// sealed it never changes.
type spec struct {
	// settings holds the options' values, and is empty for the defaults.
	settings map[string]any
	sealed   bool
	// declared lets a later runner have the same things, in the same order, for little work.
	declared []declaration

	info    game.Info
	longest int
	reasons []string
	book    book
	// hasParts says whether it has a function parts.
	hasParts bool

	faces   faceSet
	zones   []*zone
	places  []place
	tracks  []*track
	score   *track
	actions []*action
	start   world
	moveTable
}

// A declaration is something at the top of a script, which a runner is given as a value.
type declaration interface {
	bind(*runner) starlark.Value
}

// A constant is a declaration whose value is the same in every runner.
type constant struct{ starlark.Value }

func (c constant) bind(*runner) starlark.Value { return c.Value }

var nothing = constant{starlark.None}

const usualLongest, mostLongest = 2000, 100_000

func (sp *spec) declareGame(args starlark.Tuple, kwargs []starlark.Tuple) (declaration, error) {
	var title, summary sentence
	var endings starlark.Iterable
	language := Version
	err := starlark.UnpackArgs("Game", args, kwargs, "title", &title, "summary?", &summary, "endings?", &endings,
		"longest?", &sp.longest, "few_choices?", &sp.info.FewChoices, "language?", &language)
	switch {
	case err != nil:
		return nil, err
	case language < 1 || language > Version:
		return nil, fmt.Errorf("this Foxfire reads version %d of the language, not %d", Version, language)
	case sp.longest < 1 || sp.longest > mostLongest:
		return nil, fmt.Errorf("longest takes a number of moves from 1 to %d", mostLongest)
	}
	sp.info.Title, sp.info.Summary = cmp.Or(string(title), sp.info.Title), string(summary)
	for ending := range elements(endings) {
		sp.addReason(plainText(ending))
	}
	return nothing, nil
}

func (sp *spec) addReason(reason string) {
	if !slices.Contains(sp.reasons, reason) {
		sp.reasons = append(sp.reasons, reason)
	}
}

var optionWord = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]*$`)

func (sp *spec) declareOption(args starlark.Tuple, kwargs []starlark.Tuple) (declaration, error) {
	var o game.Option
	var initial starlark.Value
	var choices starlark.Iterable
	var help, label sentence
	err := starlark.UnpackArgs("Option", args, kwargs, "name", &o.Name, "default", &initial,
		"min?", &o.Min, "max?", &o.Max, "choices?", &choices, "help?", &help, "label?", &label)
	if err != nil {
		return nil, err
	}
	for choice := range elements(choices) {
		o.Choices = append(o.Choices, plainText(choice))
	}
	for _, word := range append([]string{o.Name}, o.Choices...) {
		if !optionWord.MatchString(word) {
			return nil, fmt.Errorf("an option's name or choice is lower-case letters, digits and hyphens, unlike %.60q", word)
		}
	}
	if o.Name == game.PresetKey || slices.ContainsFunc(sp.info.Options, func(other game.Option) bool { return other.Name == o.Name }) {
		return nil, fmt.Errorf("the name %q is taken", o.Name)
	}
	if o.Default, err = defaultOf(o, initial); err != nil {
		return nil, fmt.Errorf("option %s: %w", o.Name, err)
	}
	o.Help = cmp.Or(string(help), o.Name)
	sp.info.Options, sp.info.Glossary.Options[o.Name] = append(sp.info.Options, o), game.Wording{Label: string(label)}
	switch value := cmp.Or(sp.settings[o.Name], o.Default).(type) {
	case int:
		return constant{starlark.MakeInt(value)}, nil
	case bool:
		return constant{starlark.Bool(value)}, nil
	default:
		return constant{starlark.String(value.(string))}, nil
	}
}

func defaultOf(o game.Option, initial starlark.Value) (any, error) {
	switch initial := initial.(type) {
	case starlark.Bool:
		return bool(initial), nil
	case starlark.Int:
		if n, err := starlark.AsInt32(initial); err == nil && o.Min <= n && n <= o.Max && o.Choices == nil {
			return n, nil
		}
		return nil, errors.New("a number needs a min and a max that it lies between, and no choices")
	case starlark.String:
		if slices.Contains(o.Choices, string(initial)) {
			return string(initial), nil
		}
		return nil, errors.New("a word needs a list of choices that it is in")
	}
	return nil, fmt.Errorf("the default is a whole number, True, False or a word, not a %s", initial.Type())
}

func (sp *spec) declarePreset(args starlark.Tuple, kwargs []starlark.Tuple) (declaration, error) {
	preset := game.Preset{Set: map[string]string{}}
	var options *starlark.Dict
	var help sentence
	if err := starlark.UnpackArgs("Preset", args, kwargs, "name", &preset.Name, "options", &options, "help?", &help); err != nil {
		return nil, err
	}
	if preset.Name == "" || preset.Name != nameOf(preset.Name) {
		return nil, fmt.Errorf("a preset's name is lower-case letters, digits and hyphens, unlike %.60q", preset.Name)
	}
	for name, value := range options.Entries() {
		preset.Set[plainText(name)] = strings.ToLower(plainText(value))
	}
	if _, err := game.Configure(described{info: sp.info}, preset.Set); err != nil {
		return nil, fmt.Errorf("%w; a Preset comes after the options that it sets", err)
	}
	preset.Help = string(help)
	sp.info.Presets = append(sp.info.Presets, preset)
	return nothing, nil
}

// described is a game as far as it has been declared.
type described struct {
	game.Game
	info game.Info
}

func (d described) Info() game.Info { return d.info }

// A label is the name, title and help of a zone or a track.
type label struct {
	name        string
	title, help sentence
}

// heading is the title, or else the name.
func (l label) heading() string { return cmp.Or(string(l.title), l.name) }

// checkName refuses a zone's or a track's name that is unfit or taken.
func (sp *spec) checkName(name string) error {
	const most = 30
	if _, err := wordOf(starlark.String(name)); err != nil {
		return err
	}
	if slices.ContainsFunc(sp.zones, func(z *zone) bool { return z.name == name }) || slices.ContainsFunc(sp.tracks, func(t *track) bool { return t.name == name }) {
		return fmt.Errorf("two things on the table are named %q", name)
	}
	if max(len(sp.zones), len(sp.tracks)) >= most {
		return fmt.Errorf("a game has at most %d tracks, and %d decks, hands, piles, dice and grids", most, most)
	}
	return nil
}

// seal finishes a spec, given the reasons that the script's text has for ending a game.
func (sp *spec) seal(reasons []string) error {
	for _, reason := range reasons {
		if reason == byPlay {
			reason = sp.usualReason()
		}
		sp.addReason(reason)
	}
	if sp.score != nil {
		sp.addReason(byScore)
		sp.addReason(byTie)
	}
	if len(sp.reasons) == 0 {
		return errors.New(`the game has no ending: call win, tie or settle, or keep a Track("score", each=True)`)
	}
	sp.sealed = true
	return sp.numberMoves()
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

// nameOf makes a name that is fit for commands and addresses.
func nameOf(text string) string {
	return strings.Trim(notInName.ReplaceAllString(match.Normalize(text), "-"), "-")
}
