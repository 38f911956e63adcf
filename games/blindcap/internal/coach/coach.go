// Package coach teaches Blindcap. The expert supplies the figures, and this
// package puts its belief and its moves into words.
package coach

import (
	"context"

	"github.com/foxfire-games/foxfire/expert"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// A Coach is a [game.Coach] and a [game.Revealer].
type Coach struct{ *expert.Coach }

// Advise adds a reason to each rating.
func (c Coach) Advise(ctx context.Context, d game.Decision) (game.Advice, error) {
	advice, err := c.Coach.Advise(ctx, d)
	if err != nil {
		return advice, err
	}
	b, err := c.believe(ctx, d.View)
	if err != nil {
		return advice, err
	}
	for i, r := range advice.Ratings {
		advice.Ratings[i].Reason = b.reason(r.Move)
	}
	return advice, nil
}

// Assess adds the odds of each species under each rival cap.
func (c Coach) Assess(v game.View) game.Insight {
	insight := c.Coach.Assess(v)
	if b, err := c.believe(context.Background(), v); err == nil {
		insight.Data, insight.Text = b.caps, b.String()
	}
	return insight
}

// Reveal turns every mushroom over.
func (c Coach) Reveal(state game.State) (any, game.Insight) {
	s := state.(*rules.State)
	view, field := s.View(game.Spectator).(*rules.View), s.Field()
	for i := range view.Mushrooms {
		m := &view.Mushrooms[i]
		m.Species = new(field.SpeciesAt(m.Socket))
	}
	return view, game.Insight{Chance: c.Truth(s)}
}
