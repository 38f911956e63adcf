package script

import (
	"cmp"
	"fmt"

	"go.starlark.net/starlark"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/tabletop"
)

const maxFaces = 256

// A faceSet holds every kind of card, piece and die. To a script, each is just its name or number.
type faceSet struct {
	vocabulary
	looks []game.Face
	// described marks those whose shape the script has given.
	described []bool
}

// include returns a face's number. One that is new gets this shape.
func (fs *faceSet) include(v starlark.Value, shape game.Shape) (int, error) {
	i, err := fs.add(v)
	if err != nil || i < len(fs.looks) {
		return i, err
	}
	if i == maxFaces {
		return 0, fmt.Errorf("a game has at most %d different cards and pieces", maxFaces)
	}
	fs.looks = append(fs.looks, game.Face{Name: fs.words[i], Title: match.Capitalize(plainText(v)), Shape: shape})
	fs.described = append(fs.described, false)
	return i, nil
}

// known returns the number of a face that the script has declared.
func (fs *faceSet) known(v starlark.Value) (int, error) {
	if i, ok := fs.find(v); ok {
		return i, nil
	}
	return 0, fmt.Errorf("%.60s is not one of the game's cards or pieces, which are %v; declare it with Card or Piece", v, &fs.vocabulary)
}

func (sp *spec) declareCard(args starlark.Tuple, kwargs []starlark.Tuple) (declaration, error) {
	return sp.faces.describe("Card", game.Card, args, kwargs)
}

func (sp *spec) declarePiece(args starlark.Tuple, kwargs []starlark.Tuple) (declaration, error) {
	return sp.faces.describe("Piece", game.Token, args, kwargs)
}

func (fs *faceSet) describe(function string, shape game.Shape, args starlark.Tuple, kwargs []starlark.Tuple) (declaration, error) {
	var name starlark.Value
	var mark starlark.Value = starlark.String("")
	var title, help sentence
	var paint colour
	var art string
	err := starlark.UnpackArgs(function, args, kwargs, "name", &name, "help?", &help, "title?", &title, "mark?", &mark, "colour?", &paint, "art?", &art)
	if err != nil {
		return nil, err
	}
	if art != "" {
		if err := tabletop.CheckArt(art); err != nil {
			return nil, fmt.Errorf("art: %w", err)
		}
	}
	i, err := fs.include(name, shape)
	if err = cmp.Or(err, limitText(plainText(mark))); err != nil {
		return nil, err
	}
	if fs.described[i] {
		return nil, fmt.Errorf("%s is declared twice", name)
	}
	look := &fs.looks[i]
	look.Title, look.Help, look.Shape = cmp.Or(string(title), look.Title), string(help), shape
	look.Mark, look.Colour, look.Art, fs.described[i] = plainText(mark), paint.Hex, art, true
	return constant{name}, nil
}
