package match

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/foxfire-games/foxfire/game"
)

// An Edition is a variant's rules in players' words. The zero value is the
// standard rules.
type Edition struct {
	// Preset names the preset that the rules start from, if any.
	Preset string `json:"preset,omitempty"`
	// HouseRules are the further changes, as in "2 probes each".
	HouseRules []string `json:"house_rules,omitempty"`
}

// Edition starts from the preset that explains the most of the variant's changes.
func (v *Variant) Edition() Edition {
	var best Edition
	base, _ := game.Configure(v.Game, nil) // Only a change can be refused.
	for _, preset := range v.Info.Presets {
		settings, err := game.Configure(v.Game, preset.Set)
		if err == nil && v.includes(settings) && len(settings.Changed()) > len(base.Changed()) {
			best.Preset, base = preset.Name, settings
		}
	}
	values, usual := v.Settings.All(), base.All()
	for _, option := range v.Info.Options {
		if value := values[option.Name]; value != usual[option.Name] {
			best.HouseRules = append(best.HouseRules, v.RuleWords(option.Name, value))
		}
	}
	return best
}

func (v *Variant) includes(settings game.Settings) bool {
	values := v.Settings.All()
	for name, value := range settings.Changed() {
		if values[name] != value {
			return false
		}
	}
	return true
}

// Standard reports whether no rule is changed.
func (e Edition) Standard() bool { return e.Preset == "" && len(e.HouseRules) == 0 }

// Name is short, and fits inside a sentence: "standard rules", "tournament rules",
// "house rules" or "tournament rules with house rules".
func (e Edition) Name() string {
	switch {
	case len(e.HouseRules) == 0:
		return spaced(cmp.Or(e.Preset, "standard")) + " rules"
	case e.Preset == "":
		return "house rules"
	}
	return spaced(e.Preset) + " rules with house rules"
}

// String is the name and then each house rule, as in "house rules: 2 probes each;
// no tiebreaks".
func (e Edition) String() string {
	if len(e.HouseRules) == 0 {
		return e.Name()
	}
	return e.Name() + ": " + strings.Join(e.HouseRules, "; ")
}

// Label is String to stand alone, with a capital. It is empty for the standard
// rules, which need no label.
func (e Edition) Label() string {
	if e.Standard() {
		return ""
	}
	return Capitalize(e.String())
}

// maxStem leaves room in a file's name, and in a path on Windows.
const maxStem = 72

// FileStem starts the name of a file that holds for these rules of a game alone:
// "blindcap", "blindcap-tournament", "blindcap-house-2-probes-each". One that is
// cut short ends in a hash of the rest.
func (e Edition) FileStem(gameName string) string {
	text := gameName + " " + e.Preset
	if len(e.HouseRules) > 0 {
		text += " house " + strings.Join(e.HouseRules, " ")
	}
	text = strings.ReplaceAll(strings.ToLower(text), " -", " minus ")
	stem := strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
	if len(stem) <= maxStem {
		return stem
	}
	short := strings.ToValidUTF8(stem[:maxStem], "")
	if i := strings.LastIndex(short, "-"); i > 0 {
		short = short[:i]
	}
	return fmt.Sprintf("%s-%.3x", short, sha256.Sum256([]byte(stem)))
}

// Heading is the game's title for players, with its edition unless that is the standard one.
func (v *Variant) Heading() string {
	if edition := v.Edition(); !edition.Standard() {
		return fmt.Sprintf("%s (%s)", v.Info.Title, edition)
	}
	return v.Info.Title
}

// OptionLabel is what a form calls an option.
func (v *Variant) OptionLabel(name string) string {
	return Capitalize(cmp.Or(v.Info.Glossary.Options[name].Label, spaced(name)))
}

// RuleWords states the rule that an option makes with this value.
func (v *Variant) RuleWords(name string, value any) string {
	wording, text := v.Info.Glossary.Options[name], fmt.Sprint(value)
	if words, ok := wording.Values[text]; ok {
		return words
	}
	label := strings.ToLower(v.OptionLabel(name))
	switch value := value.(type) {
	case bool:
		if value {
			return label + " on"
		}
		return label + " off"
	case int:
		return strings.ReplaceAll(cmp.Or(wording.Number, label+" %d"), "%d", text)
	}
	return label + " " + spaced(text)
}

// ReasonWords ends the sentence "The game was decided by ...".
func (v *Variant) ReasonWords(reason string) string {
	return cmp.Or(v.Info.Glossary.Reasons[reason], spaced(reason))
}

// Capitalize makes a phrase fit to stand alone.
func Capitalize(phrase string) string {
	_, size := utf8.DecodeRuneInString(phrase)
	return strings.ToUpper(phrase[:size]) + phrase[size:]
}

func spaced(name string) string { return strings.ReplaceAll(name, "-", " ") }
