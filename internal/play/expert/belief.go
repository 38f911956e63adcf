package expert

import (
	"context"
	"errors"
	"slices"
	"sort"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

// A Belief is what a seat makes of its rival: what it holds, and how carefully it plays.
type Belief struct {
	// Worlds are weighed by how well each explains the rival's moves.
	Worlds []anygame.World
	// Exact means that no possible world is missing.
	Exact bool

	rivals []Rival
	// cumulative sums the probability of each kind of rival in each world, kind by kind.
	cumulative []float64
}

// evidenceWindow is how many of the latest moves say what kind of player the rival is.
const evidenceWindow = 24

// likelihood is how often this kind of player makes move i, where the model has this policy.
func (r Rival) likelihood(policy []float64, i int) float64 {
	return anygame.Trembling(policy[i], r.Tremble, len(policy))
}

// Believe weighs the worlds that fit a player's view. A few strange moves make the
// rival seem careless, and then its moves stop counting as evidence. The worlds are
// valid until the expert is next used.
func (e *Expert) Believe(ctx context.Context, v game.View) (*Belief, error) {
	if err := e.guide.sit(ctx, v); err != nil {
		return nil, err
	}
	worlds, exact, err := e.imaginer.Worlds(ctx, v)
	if sampler, ok := v.(game.Sampler); ok && errors.Is(err, anygame.ErrTooManyWorlds) {
		worlds, err = e.sampled(sampler), nil
	}
	if err != nil {
		return nil, err
	}
	b := &Belief{Worlds: slices.Clone(worlds), Exact: exact, rivals: e.Rivals, cumulative: make([]float64, len(worlds)*len(e.Rivals))}
	for i, world := range worlds {
		for kind, odds := range e.odds(world, v.Seat().Rival()) {
			b.cumulative[kind*len(worlds)+i] = odds * world.Weight
		}
		b.Worlds[i].Weight = 0
	}
	total := 0.0
	for i, probability := range anygame.Normalize(b.cumulative) {
		b.Worlds[i%len(worlds)].Weight += probability
		total += probability
		b.cumulative[i] = total
	}
	return b, nil
}

// sampled draws worlds from a game's own sampler, where the rules alone yield none. It
// tells no moves, so they are no evidence.
func (e *Expert) sampled(sampler game.Sampler) []anygame.World {
	worlds, rng := make([]anygame.World, 256), game.NewRand(0)
	for i := range worlds {
		worlds[i] = anygame.World{State: e.rules.Start(), Weight: 1}
		sampler.Sample(worlds[i].State, rng)
	}
	return worlds
}

// odds returns each kind's prior, times how much better than the first kind it explains
// the rival's moves in a world. The world's own weight has the first kind's likelihood.
func (e *Expert) odds(world anygame.World, rival game.Seat) []float64 {
	var odds []float64
	for _, kind := range e.Rivals {
		odds = append(odds, kind.Prior)
	}
	if len(odds) == 1 || slices.Contains(world.Moves, anygame.Ruling) {
		return odds
	}
	s := e.rules.Start()
	var legal []game.Move
	for i, move := range world.Moves {
		if i >= len(world.Moves)-evidenceWindow && s.Turn().Next() == rival {
			legal = s.Legal(rival, legal[:0])
			policy, made := e.guide.remembered(s), slices.Index(legal, move)
			for k, kind := range e.Rivals {
				odds[k] *= kind.likelihood(policy, made) / e.Rivals[0].likelihood(policy, made)
			}
		}
		// The imaginer has played these moves already.
		_ = s.Play(move)
	}
	return odds
}

// Deal makes it a [search.Belief].
func (b *Belief) Deal(world game.State, quantile float64, _ *game.Rand) float64 {
	i := min(sort.SearchFloat64s(b.cumulative, quantile), len(b.cumulative)-1)
	world.CopyFrom(b.Worlds[i%len(b.Worlds)].State)
	return b.rivals[i/len(b.Worlds)].Tremble
}

// Tremble is how often the rival is expected to move at random.
func (b *Belief) Tremble() (mean float64) {
	before := 0.0
	for kind, rival := range b.rivals {
		upTo := b.cumulative[(kind+1)*len(b.Worlds)-1]
		mean, before = mean+float64((upTo-before)*rival.Tremble), upTo
	}
	return mean
}
