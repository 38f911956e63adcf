package coach

import (
	"context"
	"math"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

// A solved coach follows an equilibrium. Its mixes are the solver's, and its chances come
// from playing that out.
type solved struct {
	rules       game.Rules
	largest     float64
	equilibrium game.PolicyBot
	imaginer    *anygame.Imaginer
	// policies holds the equilibrium's, by fingerprint.
	policies map[uint64][]float64
	legal    []game.Move
}

// playouts is how many games a decision's moves share.
const playouts = 20_000

func newSolved(rules game.Rules, equilibrium game.PolicyBot) *solved {
	c := &solved{rules: rules, largest: anygame.StakesOf(rules).LargestMargin, equilibrium: equilibrium, policies: map[uint64][]float64{}}
	// A person may make a move that the equilibrium never does.
	const tremble = 0.01
	c.imaginer = anygame.NewImaginer(rules, func(s game.State, legal []game.Move, i int) float64 {
		return c.policy(s, legal)[i] + tremble/float64(len(legal))
	})
	return c
}

func (c *solved) policy(s game.State, legal []game.Move) []float64 {
	seat := s.Turn().Next()
	key := game.Hash(anygame.Fingerprint(s, seat), uint64(seat))
	if c.policies[key] == nil {
		policy, err := c.equilibrium.Policy(context.Background(), game.Decision{View: s.View(seat), Legal: legal})
		if err != nil { // Only a referee's ruling leads off the solver's tree.
			policy = make([]float64, len(legal))
			for i := range policy {
				policy[i] = 1 / float64(len(legal))
			}
		}
		c.policies[key] = policy
	}
	return c.policies[key]
}

// playOut returns each seat's margin.
func (c *solved) playOut(s game.State, rng *game.Rand) ([2]float64, error) {
	for s.Turn() != game.Over {
		var choice int
		if c.legal = s.Legal(s.Turn().Next(), c.legal[:0]); s.Turn().Next() == game.Chance {
			choice = anygame.Draw(s, c.legal, rng)
		} else {
			choice = anygame.Pick(c.policy(s, c.legal), rng)
		}
		if err := s.Play(c.legal[choice]); err != nil {
			return [2]float64{}, err
		}
	}
	return anygame.Margins(s), nil
}

func (c *solved) credit(margin float64) float64 { return anygame.Credit(margin, c.largest) }

func (c *solved) Advise(ctx context.Context, d game.Decision) (game.Advice, error) {
	sampler, err := c.imaginer.Sampler(ctx, d.View)
	if err != nil {
		return game.Advice{}, err
	}
	world, seat, seed := c.rules.Start(), d.View.Seat(), d.Rand.Uint64()
	sampler.Sample(world, d.Rand)
	legal := world.Legal(seat, nil)
	shares, each := c.policy(world, legal), max(100, playouts/len(legal))
	// A difference of two credits has a standard error of at most this over three.
	advice := game.Advice{Tolerance: 2.1 / math.Sqrt(float64(each)), Method: "The mix is the solver's equilibrium. The chances come from playing it out."}
	for i, move := range legal {
		total := 0.0
		for k := range each {
			// Every move meets the same worlds and the same luck.
			rng := game.NewRand(seed, uint64(k))
			sampler.Sample(world, rng)
			if err := world.Play(move); err != nil {
				return game.Advice{}, err
			}
			margins, err := c.playOut(world, rng)
			if err != nil {
				return game.Advice{}, err
			}
			total += margins[seat]
		}
		advice.Ratings = append(advice.Ratings, game.Rating{Move: move, Chance: c.credit(total / float64(each)), Share: shares[i]})
	}
	return advice, ctx.Err()
}

func (c *solved) Assess(v game.View) game.Insight {
	return assess(c.rules, c.imaginer, v, playouts/8, c.playOut, c.credit)
}
