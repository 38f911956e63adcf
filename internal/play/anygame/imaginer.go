package anygame

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// ErrTooManyWorlds means that a history hides too much for the rules alone to
// say what fits it.
var ErrTooManyWorlds = errors.New("this game hides too much to imagine from its rules alone: " +
	"give its view a Sample method (game.Sampler) and set Rules.Recall, as docs/imagining.md shows")

// A Likelihood returns how likely the player to move in s is to make the move
// legal[i]. It replaces [Weight] for players' moves, and must change neither s
// nor legal. An [Imaginer] may remember its answers, so use a new one for a new model.
type Likelihood func(s game.State, legal []game.Move, i int) float64

// leastLikelihood keeps a belief whole after a move that the model rules out.
const leastLikelihood = 1e-9

var (
	// few is what a decision may spend on listing: some milliseconds.
	few = allowance{steps: math.MaxInt, work: 300_000}
	// many is what a check or a last resort may spend: a second or two.
	many = allowance{steps: 500_000, work: 40_000_000}

	// A narrow filter finds one world, and a standard one a belief. The cautious
	// one takes over where either fails.
	narrow   = method{width: 16, patience: 16_000_000}
	standard = method{width: 256, patience: 16_000_000}
	cautious = method{width: 256, patience: 16_000_000, wary: true, luck: 1}
)

// For a slow game, a listing starts again at each decision and so is soon dearer than a
// filter, which goes on from the last. Each of its branches also costs a replay.
const branchCost, slowWidth = 10, 64

// over returns the allowance of a game that is so much slower.
func (a allowance) over(slowness int) allowance {
	return allowance{steps: a.steps / slowness, work: a.work / slowness}
}

// An Imaginer finds the worlds that fit a view, from the rules alone: all of them
// where they are few, and a weighted sample where they are many. It serves one
// goroutine. What it keeps between calls saves time and changes no answer.
type Imaginer struct {
	witness *witness
	listing listing
	// vast has, by seat, a history with too many worlds to list.
	vast    map[game.Seat][]string
	filters map[filterKey]*filter
	sampler worldSampler
	// few and many are the allowances, for a game of this slowness.
	few, many allowance
	slowness  int
}

type filterKey struct {
	seat game.Seat
	method
}

// NewImaginer returns an Imaginer that weighs the moves of every player but the
// viewer by likelihood, or by [Weight] if that is nil.
func NewImaginer(rules game.Rules, likelihood Likelihood) *Imaginer {
	w := &witness{rules: rules, likelihood: likelihood, dictionary: map[string]*meaning{}, amended: map[game.Seat]map[string]bool{}}
	im := &Imaginer{
		witness: w,
		listing: listing{witness: w, verdicts: map[uint64]bool{}, histories: map[uint64][]string{}},
		vast:    map[game.Seat][]string{},
		filters: map[filterKey]*filter{},
		few:     few, many: many, slowness: Slowness(rules.Start()),
	}
	if im.slowness > 1 {
		im.few, im.many = few.over(branchCost*im.slowness), many.over(branchCost)
	}
	return im
}

// Worlds returns games that fit a player's or the spectator's view, and whether
// they are all of them. They are valid until the next call, and the caller must
// not change them. It ignores the view's own [game.Sampler], which tells no moves.
func (im *Imaginer) Worlds(ctx context.Context, v game.View) (worlds []World, exact bool, err error) {
	if err := ctx.Err(); err != nil {
		return nil, false, err
	}
	im.witness.read(v.Seat(), v.History())
	if !im.knownVast() {
		if err := im.listing.list(math.MaxInt, im.few); err == nil {
			return im.listing.worlds(), true, nil
		} else if !errors.Is(err, ErrTooManyWorlds) {
			return nil, false, err
		}
		im.vast[v.Seat()] = slices.Clone(im.witness.history)
	}
	return im.sample(ctx, standard, math.MaxInt)
}

// knownVast reports whether the witness's history begins with entries that have too
// many worlds to list. Listing the whole would take all the same steps, and more.
func (im *Imaginer) knownVast() bool {
	w := im.witness
	vast := im.vast[w.seat]
	shared := sharedPrefix(vast, w.history)
	// A secret has been filled in. If the entries before it are enough, the next
	// one need not cost a listing.
	if shared < len(vast) && im.listing.exceeds(shared, im.few) {
		vast = vast[:shared]
		im.vast[w.seat] = vast
	}
	return shared == len(vast) && shared > 0
}

// sample finds worlds of a history that has too many to list quickly.
func (im *Imaginer) sample(ctx context.Context, first method, want int) (worlds []World, exact bool, err error) {
	for _, m := range [...]method{first, cautious} {
		if im.slowness > 1 {
			m.width, m.patience = min(m.width, slowWidth), m.patience/im.slowness
		}
		key := filterKey{im.witness.seat, m}
		if im.filters[key] == nil {
			im.filters[key] = newFilter(im.witness, m)
		}
		if worlds, exact, err = im.filters[key].sample(ctx); !errors.Is(err, ErrTooManyWorlds) {
			return worlds, exact, err
		}
	}
	// Trying everything can still find a needle that sampling has no way towards.
	switch listErr := im.listing.list(want, im.many); {
	case listErr == nil:
		return im.listing.worlds(), true, nil
	case errors.Is(listErr, ErrTooManyWorlds):
		return nil, false, err
	default:
		return nil, false, listErr
	}
}

// Sampler returns the view itself if it is a [game.Sampler] and there is no
// likelihood. Otherwise it draws from the view's Worlds, until the next call. If
// the rules alone yield none, a view's own Sampler serves without the likelihood.
func (im *Imaginer) Sampler(ctx context.Context, v game.View) (game.Sampler, error) {
	own, hasOwn := v.(game.Sampler)
	if hasOwn && im.witness.likelihood == nil {
		return own, nil
	}
	worlds, _, err := im.Worlds(ctx, v)
	if hasOwn && errors.Is(err, ErrTooManyWorlds) {
		return own, nil
	} else if err != nil {
		return nil, err
	}
	im.sampler.load(worlds)
	return &im.sampler, nil
}

// Worlds lists every game that gives seat this history, or returns
// [ErrTooManyWorlds]. It is what a [game.Sampler] is checked against.
func Worlds(rules game.Rules, seat game.Seat, history []string) ([]World, error) {
	im := NewImaginer(rules, nil)
	im.witness.read(seat, history)
	if err := im.listing.list(math.MaxInt, im.many); err != nil {
		return nil, err
	}
	return im.listing.worlds(), nil
}

// Recall rebuilds a view from its history.
func Recall(rules game.Rules, seat game.Seat, history []string) (game.View, error) {
	if rules.Recall != nil {
		return rules.Recall(seat, history)
	}
	world, err := findWorld(rules, seat, history)
	if err != nil {
		return nil, err
	}
	return world.View(seat), nil
}

// AnyWorld returns some state that fits the view, for questions that they all
// answer alike, such as whose turn it is.
func AnyWorld(rules game.Rules, v game.View) (game.State, error) {
	if own, ok := v.(game.Sampler); ok {
		world := rules.Start()
		own.Sample(world, game.NewRand(0))
		return world, nil
	}
	return findWorld(rules, v.Seat(), v.History())
}

func findWorld(rules game.Rules, seat game.Seat, history []string) (game.State, error) {
	im := NewImaginer(rules, nil)
	im.witness.read(seat, history)
	err := im.listing.list(1, im.few)
	worlds := im.listing.found.worlds
	if errors.Is(err, ErrTooManyWorlds) {
		worlds, _, err = im.sample(context.Background(), narrow, 1)
	}
	if err != nil {
		return nil, err
	}
	return worlds[0].State, nil
}

// Sampling is [Imaginer.Sampler] for a single view.
func Sampling(rules game.Rules, v game.View) (game.Sampler, error) {
	if own, ok := v.(game.Sampler); ok {
		return own, nil
	}
	return NewImaginer(rules, nil).Sampler(context.Background(), v)
}
