package expert

import (
	"context"
	"fmt"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A coach's search on a model is so many simulations, by whether the game is [model.Quick].
const quickEffort, slowEffort = 40_000, 4000

// tolerance is above most of the noise in a move's cost, which BenchmarkNoise measures.
const tolerance = 0.05

// coachStyle differs from a player's, who only has to find a good move. A coach must also
// price the poor one that was played, so it spreads its search far wider. It reads less
// into a person's moves than into an expert's. But it never takes the rival for careless,
// or against a beginner every move would seem to win.
var coachStyle = Style{Trust: 0.7, Temperature: 0.04, Breadth: 2, Rivals: []Rival{{Tremble: 0.15, Prior: 1}}, Solves: true}

// A Coach rests on a model.
type Coach struct{ expert *Expert }

// NewCoach returns the coach of a variant that the model understands.
func NewCoach(v *match.Variant, m *model.Model) *Coach {
	effort := slowEffort
	if model.Quick(v) {
		effort = quickEffort
	}
	return &Coach{New(v, m, coachStyle, effort)}
}

func (c *Coach) credit(margin float64) float64 {
	return anygame.Credit(margin, c.expert.Model().LargestMargin)
}

// Advise searches on the model, or solves the rest of the game.
func (c *Coach) Advise(ctx context.Context, d game.Decision) (game.Advice, error) {
	analysis, err := c.expert.Analyse(ctx, d)
	if err != nil {
		return game.Advice{}, err
	}
	advice := game.Advice{Tolerance: tolerance, Method: "The expert's search, over what the rival could hold."}
	if analysis.Solved {
		within := c.credit(analysis.Exploitability) - 0.5
		advice.Tolerance += within
		advice.Method = fmt.Sprintf("The endgame is solved to within %.1f%%, but from an estimate of what each player holds.", max(0.1, 100*within))
	}
	for _, r := range analysis.Ratings {
		advice.Ratings = append(advice.Ratings, game.Rating{Move: r.Move, Chance: c.credit(r.Value), Share: r.Probability})
	}
	return advice, nil
}

// Worlds returns the games that fit a player's view, weighed by how well each explains
// the rival's moves. They are valid until the coach is next used.
func (c *Coach) Worlds(ctx context.Context, v game.View) ([]anygame.World, error) {
	belief, err := c.expert.Believe(ctx, v)
	if err != nil {
		return nil, err
	}
	return belief.Worlds, nil
}

// Assess averages the model's value over the worlds. Where it cannot imagine any, it
// favours neither seat.
func (c *Coach) Assess(v game.View) game.Insight {
	worlds, _ := c.Worlds(context.Background(), v)
	margin := 0.0
	for _, world := range worlds {
		margin += float64(world.Weight * c.expert.Value(world.State))
	}
	return game.Insight{Chance: c.credit(margin)}
}

// Truth is seat 0's chance to win, to somebody who sees every secret.
func (c *Coach) Truth(s game.State) float64 {
	if s.Turn() != game.Over {
		if _, err := c.Worlds(context.Background(), s.View(0)); err != nil {
			return c.credit(0)
		}
	}
	return c.credit(c.expert.Value(s))
}
