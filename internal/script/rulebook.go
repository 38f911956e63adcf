package script

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"testing/fstest"

	"go.starlark.net/starlark"

	"github.com/foxfire-games/foxfire/game"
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
	sp.book = book{"rules.md": text}
	for key, figure := range figures.Entries() {
		name := plainText(key)
		if path.Ext(name) != ".svg" || !fs.ValidPath(name) || strings.Contains(name, "/") {
			return nil, fmt.Errorf(`a figure has a name such as "deal.svg", unlike %.60s`, key)
		}
		sp.book[name] = plainText(figure)
	}
	return nothing, nil
}

// A booklet makes a script a [game.RulebookSource].
type booklet struct{ script *Script }

func (b booklet) Rulebook(settings game.Settings) (game.Rulebook, error) {
	r, err := b.script.rulesUnder(settings)
	if err != nil {
		return game.Rulebook{}, err
	}
	files := fstest.MapFS{}
	for name, text := range r.spec.book {
		// The files are read as templates, but a script has done its own filling in.
		files[name] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(text, "{{", `{{"{{"}}`))}
	}
	return game.Rulebook{Files: files}, nil
}
