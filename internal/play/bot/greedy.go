package bot

import (
	"context"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

const greedyWorlds = 32

// greedy takes the move with the largest lead straight after it, averaged over
// worlds that fit its view, and breaks ties at random.
type greedy struct {
	imaginer     *anygame.Imaginer
	world, after game.State
}

func newGreedy(rules game.Rules) *greedy {
	return &greedy{imaginer: anygame.NewImaginer(rules, nil), world: rules.Start(), after: rules.Start()}
}

func (g *greedy) Choose(ctx context.Context, d game.Decision) (game.Move, error) {
	sampler, err := g.imaginer.Sampler(ctx, d.View)
	if err != nil {
		return 0, err
	}
	leads := make([]float64, len(d.Legal))
	for range greedyWorlds {
		sampler.Sample(g.world, d.Rand)
		for i, move := range d.Legal {
			g.after.CopyFrom(g.world)
			if err := g.after.Play(move); err != nil {
				return 0, err
			}
			leads[i] += g.after.Result().Lead(d.View.Seat())
		}
	}
	return d.Best(leads), nil
}
