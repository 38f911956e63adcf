package bot

import (
	"context"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/search"
)

// rolloutCost is the work of one simulation in a quick game.
const rolloutCost = 1000

// searcher knows nothing of its game: it searches with random rollouts, in worlds
// that take no account of why the rival moved as it did.
type searcher struct {
	effort   int
	imaginer *anygame.Imaginer
	search   *search.Search
}

func newSearcher(rules game.Rules, effort int) *searcher {
	return &searcher{effort: effort, imaginer: anygame.NewImaginer(rules, nil), search: search.New(rules, nil)}
}

func (s *searcher) Choose(ctx context.Context, d game.Decision) (game.Move, error) {
	allowance := search.NewAllowance(ctx, int64(s.effort)*rolloutCost, d.Budget)
	if len(d.Legal) == 1 {
		return d.Legal[0], nil
	}
	sampler, err := s.imaginer.Sampler(ctx, d.View)
	if err != nil {
		return 0, err
	}
	s.search.Start(search.Sampled{Sampler: sampler}, d.View.Seat(), d.Rand)
	for more := true; more; more = allowance.Spend(rolloutCost) {
		if err := s.search.Simulate(); err != nil {
			return 0, err
		}
	}
	merits := make([]float64, len(d.Legal))
	for _, result := range s.search.Results() {
		if i := slices.Index(d.Legal, result.Move); i >= 0 {
			merits[i] = s.search.Merit(result)
		}
	}
	return d.Best(merits), ctx.Err()
}
