package coach

import (
	"context"
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/search"
)

// A plain coach knows only the rules.
type plain struct {
	rules    game.Rules
	stakes   anygame.Stakes
	imaginer *anygame.Imaginer
	search   *search.Search
	// effort is in simulations, and is smaller for a longer game.
	effort int
}

// plainTolerance is wide, because random rollouts misjudge whatever takes skill to use.
const plainTolerance = 0.1

func newPlain(rules game.Rules) *plain {
	const steps, fewest, most = 1_000_000, 500, 20_000
	return &plain{
		rules: rules, stakes: anygame.StakesOf(rules), imaginer: anygame.NewImaginer(rules, nil), search: search.New(rules, nil),
		effort: min(max(steps/max(1, rules.MaxLength), fewest), most),
	}
}

// credit takes one seat's payoff.
func (c *plain) credit(payoff float64) float64 {
	return anygame.Credit(2*payoff-c.stakes.Total, c.stakes.LargestMargin)
}

func (c *plain) Advise(ctx context.Context, d game.Decision) (game.Advice, error) {
	sampler, err := c.imaginer.Sampler(ctx, d.View)
	if err != nil {
		return game.Advice{}, err
	}
	c.search.Start(search.Sampled{Sampler: sampler}, d.View.Seat(), d.Rand)
	if err := c.search.Run(ctx, max(c.effort, 4*len(d.Legal))); err != nil {
		return game.Advice{}, err
	}
	results := c.search.Results()
	best := slices.MaxFunc(results, func(a, b search.Result) int { return a.Visits - b.Visits })
	advice := game.Advice{Tolerance: plainTolerance, Method: "They come from random games played on from here, so are rough. Training the expert improves them."}
	for _, r := range results {
		// A move that was tried seldom may only have been unlucky, so it gets the benefit of the doubt.
		rating := game.Rating{Move: r.Move, Chance: min(c.credit(best.Value), c.credit(r.Value)+0.5/math.Sqrt(float64(r.Visits)))}
		if r.Move == best.Move {
			rating.Share = 1
		}
		advice.Ratings = append(advice.Ratings, rating)
	}
	return advice, nil
}

func (c *plain) Assess(v game.View) game.Insight {
	return assess(c.rules, c.imaginer, v, c.effort/8, c.search.Rollout, c.credit)
}

// assess averages seat 0's result over worlds that fit a view. Where none can be
// imagined, it favours neither seat.
func assess(rules game.Rules, im *anygame.Imaginer, v game.View, worlds int, evaluate func(game.State, *game.Rand) ([2]float64, error), credit func(float64) float64) game.Insight {
	sampler, err := im.Sampler(context.Background(), v)
	world, rng, total := rules.Start(), game.NewRand(0), 0.0
	for i := 0; i < worlds && err == nil; i++ {
		var results [2]float64
		sampler.Sample(world, rng)
		results, err = evaluate(world, rng)
		total += results[0]
	}
	if err != nil {
		return game.Insight{Chance: 0.5}
	}
	return game.Insight{Chance: credit(total / float64(worlds))}
}
