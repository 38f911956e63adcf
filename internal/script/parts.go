package script

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"go.starlark.net/starlark"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/print/recipe"
	"github.com/foxfire-games/foxfire/internal/script/shapes"
	"github.com/foxfire-games/foxfire/solid"
)

// A workshop makes a script [fit.Printable].
type workshop struct{ script *Script }

// Parts panics with a mistake, as a state does.
func (w workshop) Parts(clearance float64) []fit.Part {
	parts, err := w.script.parts(clearance)
	if err != nil {
		panic(err)
	}
	return parts
}

// Materials changes with the files that the parts are made from.
func (w workshop) Materials() string { return w.script.folder.Stamps() }

// TryParts runs parts(), if the script has it, and returns its [*match.Mistake].
func (s *Script) TryParts() (err error) {
	if s.standard.spec.hasParts {
		_, err = s.parts(fit.DefaultClearance)
	}
	return err
}

func (s *Script) parts(clearance float64) ([]fit.Part, error) {
	r, err := s.newRunner(s.standard.spec)
	if err != nil {
		return nil, err
	}
	r.thread.Print = func(_ *starlark.Thread, text string) { s.print(text) }
	defer s.folder.Lend(r.thread, r.governor.pause)()
	r.governor.patience = maxPartsTime
	r.governor.start()
	defer r.governor.stop()
	var parts []fit.Part
	r.thread.SetLocal(partsKey, &parts)
	if _, err := starlark.Call(r.thread, r.globals["parts"], starlark.Tuple{starlark.Float(clearance)}, nil); err != nil {
		return nil, s.mistake(err)
	}
	if len(parts) == 0 {
		return nil, s.mistake(errors.New(`parts() made none; write Part("name", shape) in it for each`))
	}
	return parts, nil
}

// maxPartsTime leaves room to join and cut large meshes.
const maxPartsTime = 2 * time.Minute

const partsKey = "parts"

// declarePart adds one to those that parts() has made.
func declarePart(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	const mostParts = 200
	parts, ok := thread.Local(partsKey).(*[]fit.Part)
	if !ok {
		return nil, errors.New("Part belongs in the function parts(clearance)") //nolint:staticcheck // It is a name.
	} else if len(*parts) == mostParts {
		return nil, fmt.Errorf("a game has at most %d different parts", mostParts)
	}
	part, err := readPart(args, kwargs)
	if err != nil {
		return nil, err
	}
	if err := partset.Complete(&part, *parts); err != nil {
		return nil, fmt.Errorf("part %.70q: %w", part.Name, err)
	}
	*parts = append(*parts, part)
	return starlark.None, nil
}

func readPart(args starlark.Tuple, kwargs []starlark.Tuple) (fit.Part, error) {
	var p fit.Part
	var shape, seen, channels shapes.Shape
	var title, note sentence
	var first, second colour
	var change, brim number
	var coupon bool
	seam := fit.AnySeam.String()
	err := starlark.UnpackArgs("Part", args, kwargs, "name", &p.Name, "shape", &shape, "quantity?", &p.Quantity, "colour?", &first,
		"title?", &title, "note?", &note, "coupon?", &coupon, "looks_like?", &p.LookAlike.Group, "seen?", &seen,
		"change_at?", &change, "change_to?", &second,
		"seam?", &seam, "brim?", &brim, "avoid_crossing?", &p.Slicing.AvoidCrossing, "channels?", &channels)
	if err != nil {
		return p, err
	}
	seams := []string{fit.AnySeam.String(), fit.AlignedSeam.String(), fit.RearSeam.String()}
	if p.Slicing.Seam = fit.Seam(slices.Index(seams, seam)); p.Slicing.Seam < 0 {
		return p, fmt.Errorf("a seam is one of %q, unlike %.40q", seams, seam)
	}
	if coupon {
		p.Role = fit.Coupon
	}
	p.Shape, p.Title, p.Note, p.Colour = solid.Shape(recipe.Shape(shape.Shape).OnBed()), string(title), string(note), fit.Colour(first)
	p.LookAlike.Where, p.Slicing.Channels, p.Slicing.Brim = seen.Shape, channels.Shape, float64(brim)
	p.Change = fit.FilamentChange{Height: float64(change), Colour: fit.Colour(second)}
	return p, nil
}
