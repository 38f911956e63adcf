package learn

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A Course is a run of self-play on a model file.
type Course struct {
	Options
	// Path is the file. Learning goes on from the model there, if any, unless Afresh is set.
	Path   string
	Afresh bool
	// AllOptions means learning all the rules that [Around] lists.
	AllOptions bool
}

// Run trains and saves the model, and says how many games that added. If ctx ends, it
// saves and returns what was learnt until then, along with the error.
func (c Course) Run(ctx context.Context, v *match.Variant) (m *model.Model, games int64, err error) {
	variants := []*match.Variant{v}
	if c.AllOptions {
		variants = Around(v)
	}
	if !c.Afresh {
		m, err = model.Load(c.Path, v)
	}
	if c.Afresh || errors.Is(err, fs.ErrNotExist) {
		m, err = NewModel(variants, DefaultShape, c.Seed)
	} else if err != nil {
		err = fmt.Errorf("%w\nThe file is unchanged. To replace it, add --afresh", err)
	}
	if err != nil {
		return nil, 0, err
	}
	for _, options := range model.HeaderOf(variants...).Options {
		if !slices.Contains(m.Options, options) {
			m.Options = append(m.Options, options)
		}
	}
	before := m.Games
	c.Checkpoint = func(m *model.Model) error { return m.Save(c.Path) }
	stopped := SelfPlay(ctx, m, variants, c.Options)
	if m.Games == before || stopped != nil && ctx.Err() == nil {
		return nil, 0, stopped
	}
	if err := m.Save(c.Path); err != nil {
		return nil, 0, err
	}
	return m, m.Games - before, stopped
}
