package site

import (
	"cmp"
	"encoding/json"
	"html/template"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// optionPrefix marks a rule option among the fields of a form or an address.
const optionPrefix = "set."

var optionForms = template.Must(template.ParseFS(files, "options.html", "presets.html"))

// Variant returns a game with the options in a request's address, as ?set.NAME=VALUE.
func Variant(r *http.Request, g game.Game) (*match.Variant, error) {
	set, query := match.Set{}, r.URL.Query()
	for key := range query {
		if name, ok := strings.CutPrefix(key, optionPrefix); ok {
			set[name] = query.Get(key)
		}
	}
	v, err := match.NewVariant(g, set)
	if err != nil {
		return nil, Errorf(http.StatusBadRequest, "%w", err)
	}
	return v, nil
}

// VariantURL is the address of a path under a game's page, with the options
// that [Variant] reads back.
func VariantURL(v *match.Variant, under string) string {
	query := url.Values{}
	for name, value := range match.SetOf(v.Settings.Changed()) {
		query.Set(optionPrefix+name, value)
	}
	return (&url.URL{Path: path.Join("/games", v.Info.Name, under), RawQuery: query.Encode()}).String()
}

// A RulesForm holds the controls with which a page chooses a variant.
type RulesForm struct {
	Variant          *match.Variant
	Presets, Options template.HTML
}

// NewRulesForm returns the controls for the variant in a request's address.
func NewRulesForm(r *http.Request, g game.Game) (form RulesForm, err error) {
	if form.Variant, err = Variant(r, g); err != nil {
		return form, err
	}
	if form.Options, err = OptionFields(form.Variant); err != nil {
		return form, err
	}
	form.Presets, err = PresetChoices(form.Variant)
	return form, err
}

// OptionFields returns a form's controls for a variant's options. Submitted as
// they are, they make an address for [Variant]; a script reads them with
// /static/options.js.
func OptionFields(v *match.Variant) (template.HTML, error) {
	type field struct {
		game.Option
		Key, Label string
		Value      any
		IsBool     bool
		// Words holds each choice in players' words.
		Words map[string]string
	}
	var fields []field
	values := v.Settings.All()
	for _, option := range v.Info.Options {
		_, isBool := option.Default.(bool)
		wording := v.Info.Glossary.Options[option.Name]
		option.Help = cmp.Or(wording.Help, option.Help)
		words := map[string]string{}
		for _, choice := range option.Choices {
			words[choice] = match.Capitalize(cmp.Or(wording.Values[choice], strings.ReplaceAll(choice, "-", " ")))
		}
		fields = append(fields, field{option, optionPrefix + option.Name, v.OptionLabel(option.Name), values[option.Name], isBool, words})
	}
	return renderForm("options.html", fields)
}

// Editions lists the standard rules, whose Set is nil, and then a game's presets.
// It is empty if there is nothing to choose between.
func Editions(info game.Info) []game.Preset {
	if len(info.Presets) == 0 {
		return nil
	}
	return append([]game.Preset{{Name: "standard", Help: "The game as its designer wrote it."}}, info.Presets...)
}

// PresetChoices returns a choice between the standard rules and a game's presets,
// if it has any. /static/options.js ties it to the controls of [OptionFields].
func PresetChoices(v *match.Variant) (template.HTML, error) {
	type choice struct {
		game.Preset
		Values string
		Chosen bool
	}
	var choices []choice
	for _, preset := range Editions(v.Info) {
		settings, err := game.Configure(v.Game, preset.Set)
		if err != nil {
			return "", err
		}
		values, err := json.Marshal(match.SetOf(settings.All()))
		if err != nil {
			return "", err
		}
		choices = append(choices, choice{preset, string(values), settings.String() == v.Settings.String()})
	}
	return renderForm("presets.html", choices)
}

func renderForm(name string, data any) (template.HTML, error) {
	var markup strings.Builder
	err := optionForms.ExecuteTemplate(&markup, name, data)
	return template.HTML(markup.String()), err
}
