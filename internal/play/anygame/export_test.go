package anygame

import (
	"context"
	"math"

	"github.com/foxfire-games/foxfire/game"
)

// ListAll lists a view's worlds, though a decision would sample them.
func ListAll(rules game.Rules, likelihood Likelihood, v game.View) ([]World, error) {
	im := NewImaginer(rules, likelihood)
	im.witness.read(v.Seat(), v.History())
	if err := im.listing.list(math.MaxInt, many); err != nil {
		return nil, err
	}
	return im.listing.worlds(), nil
}

// SampleOnly samples a view's worlds from a seed, though a decision would list them.
func SampleOnly(ctx context.Context, rules game.Rules, likelihood Likelihood, v game.View, seed uint64) ([]World, bool, error) {
	w := NewImaginer(rules, likelihood).witness
	w.read(v.Seat(), v.History())
	m := standard
	m.luck = seed
	return newFilter(w, m).sample(ctx)
}
