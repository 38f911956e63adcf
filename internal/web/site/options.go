package site

import (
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

var optionFields = template.Must(template.ParseFS(files, "options.html"))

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

// OptionFields returns a form's controls for a variant's options. Submitted as
// they are, they make an address for [Variant]; a script reads them with
// /static/options.js.
func OptionFields(v *match.Variant) (template.HTML, error) {
	type field struct {
		game.Option
		Key, Label string
		Value      any
		IsBool     bool
	}
	var fields []field
	values := v.Settings.All()
	for _, option := range v.Info.Options {
		_, isBool := option.Default.(bool)
		fields = append(fields, field{option, optionPrefix + option.Name, strings.ReplaceAll(option.Name, "-", " "), values[option.Name], isBool})
	}
	var markup strings.Builder
	err := optionFields.Execute(&markup, fields)
	return template.HTML(markup.String()), err
}
