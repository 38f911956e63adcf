package anygame

import (
	"context"
	"errors"
	"math"

	"github.com/foxfire-games/foxfire/game"
)

// ErrTooManyWorlds means that a history hides too much to search through. Such
// a game needs a [game.Sampler] and its own [game.Rules.Recall].
var ErrTooManyWorlds = errors.New("too many games fit this history to search them all")

// A Likelihood returns how likely the player to move in s is to make the move
// legal[i]. It replaces [Weight] for players' moves, and must change neither s
// nor legal.
type Likelihood func(s game.State, legal []game.Move, i int) float64

// leastLikelihood keeps a belief whole after a move that the model rules out.
const leastLikelihood = 1e-9

// An Imaginer finds the worlds that fit a view, from the rules alone. It serves
// one goroutine. What it keeps between calls saves time and changes no answer.
type Imaginer struct {
	likelihood Likelihood
	witness    *witness
	listing    listing
	sampler    worldSampler
}

// NewImaginer returns an Imaginer that weighs the moves of every player but the
// viewer by likelihood, or by [Weight] if that is nil.
func NewImaginer(rules game.Rules, likelihood Likelihood) *Imaginer {
	w := newWitness(rules)
	return &Imaginer{likelihood: likelihood, witness: w, listing: listing{witness: w}}
}

// Worlds returns games that fit a player's or the spectator's view, and whether
// they are all of them. They are valid until the next call, and the caller must
// not change them. It ignores the view's own [game.Sampler], which tells no moves.
func (im *Imaginer) Worlds(ctx context.Context, v game.View) (worlds []World, exact bool, err error) {
	im.witness.read(v.Seat(), v.History())
	if err := im.listing.list(ctx, math.MaxInt); err != nil {
		return nil, false, err
	}
	if im.likelihood != nil {
		im.listing.reweigh(im.likelihood)
	}
	return im.listing.found.normalize(), true, nil
}

// Sampler returns the view itself if it is a [game.Sampler] and there is no
// likelihood. Otherwise it draws from the view's Worlds, until the next call.
func (im *Imaginer) Sampler(ctx context.Context, v game.View) (game.Sampler, error) {
	if own, ok := v.(game.Sampler); ok && im.likelihood == nil {
		return own, nil
	}
	worlds, _, err := im.Worlds(ctx, v)
	if err != nil {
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
	if err := im.listing.list(context.Background(), math.MaxInt); err != nil {
		return nil, err
	}
	return im.listing.found.normalize(), nil
}

// Recall rebuilds a view from its history.
func Recall(rules game.Rules, seat game.Seat, history []string) (game.View, error) {
	if rules.Recall != nil {
		return rules.Recall(seat, history)
	}
	im := NewImaginer(rules, nil)
	im.witness.read(seat, history)
	if err := im.listing.list(context.Background(), 1); err != nil {
		return nil, err
	}
	return im.listing.found.worlds[0].State.View(seat), nil
}

// Sampling is [Imaginer.Sampler] for a single view.
func Sampling(rules game.Rules, v game.View) (game.Sampler, error) {
	if own, ok := v.(game.Sampler); ok {
		return own, nil
	}
	return NewImaginer(rules, nil).Sampler(context.Background(), v)
}
