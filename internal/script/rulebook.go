package script

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing/fstest"

	"go.starlark.net/starlark"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/rulebook"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/pdf"
)

// A book holds a rulebook's text and figures, by file name.
type book map[string]string

func (sp *spec) declareRulebook(args starlark.Tuple, kwargs []starlark.Tuple) (declaration, error) {
	var text string
	figures := &starlark.Dict{}
	if err := starlark.UnpackArgs("Rulebook", args, kwargs, "text", &text, "figures?", &figures); err != nil {
		return nil, err
	} else if sp.book != nil {
		return nil, errors.New("a game has one Rulebook")
	}
	sp.book = book{"rules.md": ownTitle.ReplaceAllString(dedent(text), "")}
	for key, figure := range figures.Entries() {
		name := plainText(key)
		if path.Ext(name) != ".svg" || !fs.ValidPath(name) || strings.Contains(name, "/") {
			return nil, fmt.Errorf(`a figure has a name such as "deal.svg", unlike %.60s`, key)
		}
		sp.book[name] = plainText(figure)
	}
	return nothing, nil
}

// ownTitle is a first line that names the game, which every rulebook does by itself.
var ownTitle = regexp.MustCompile(`^\s*# .*`)

// dedent takes off the indent that all the lines share, which Markdown would read as code.
func dedent(text string) string {
	indent := regexp.MustCompile(`\n([ \t]*)\S`).FindStringSubmatch(text)
	if indent == nil {
		return text
	}
	return strings.ReplaceAll(text, "\n"+indent[1], "\n")
}

// picture matches an image in Markdown, with its address.
var picture = regexp.MustCompile(`!\[[^\]]*\]\(([^ )]+\.svg)`)

// A booklet makes a script a [game.RulebookSource].
type booklet struct{ script *Script }

func (b booklet) Rulebook(settings game.Settings) (game.Rulebook, error) {
	r, err := b.script.rulesUnder(settings)
	if err != nil {
		return game.Rulebook{}, err
	}
	files := fstest.MapFS{}
	for _, image := range picture.FindAllStringSubmatch(r.spec.book["rules.md"], -1) {
		if _, given := r.spec.book[image[1]]; !given {
			svg, err := b.script.folder.Figure(image[1])
			if err != nil {
				return game.Rulebook{}, err
			}
			files[image[1]] = &fstest.MapFile{Data: []byte(svg)}
		}
	}
	for name, text := range r.spec.book {
		// The files are read as templates, but a script has done its own filling in.
		files[name] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(text, "{{", `{{"{{"}}`))}
	}
	return game.Rulebook{Files: files}, nil
}

// TryRulebook sets the rulebook in type, if there is one, and returns its [*match.Mistake].
func (s *Script) TryRulebook() error {
	v, err := match.NewVariant(s.Game(), nil)
	if err == nil && rulebook.Has(v.Game) {
		_, err = rulebook.PDF(v, pdf.Papers[0], false)
	}
	if err != nil {
		return &match.Mistake{File: s.file, Cause: err.Error()}
	}
	return nil
}
