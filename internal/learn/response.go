package learn

import (
	"context"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/expert"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// ResponseOptions say whom to learn to beat, and for how long.
type ResponseOptions struct {
	// Target makes a copy of the bot, and Budget is its time for a move.
	Target func() (game.Bot, error)
	Budget time.Duration
	// Games and Duration are as in [Options]. The target plays one game for every
	// [gamesPerWatched] that are learnt from.
	Games    int64
	Duration time.Duration
	Workers  int
	Seed     uint64
	// Start, if set, is a model of the game to begin from. The target's own comes first.
	Start *model.Model
	// Progress may be nil.
	Progress progress.Func
}

const (
	// rounds is how often the exploiter meets the real bot. Its own games show where
	// the copy was wrong in just the places that it has learnt to go.
	rounds = 3
	// watchingShare is the most of a round's time that goes on the real bot.
	watchingShare   = 0.4
	gamesPerWatched = 10
	// responseEffort is the exploiter's search, in simulations a move.
	responseEffort = 2000
)

// A modelled bot plays by a model, which an exploiter is allowed to know.
type modelled interface{ Model() *model.Model }

// A Response is a player that has learnt to beat one bot.
type Response struct {
	New func() game.Bot
	// Games counts those that it learnt from, and Watched those that the real bot began.
	Games, Watched int64
	// Forfeits counts the games in which the bot failed, and Failure is the first reason.
	Forfeits int64
	Failure  error
}

// BestResponse learns to beat a bot.
//
// Most bots are too slow to train against. So it watches the bot, fits a policy to
// what it saw, and trains against that copy. In a game with an encoder the player also
// searches, with the copy as its model of the rival.
func BestResponse(ctx context.Context, v *match.Variant, o ResponseOptions) (*Response, error) {
	each := Options{Games: (o.Games + rounds - 1) / rounds, Workers: o.Workers, Seed: o.Seed, Progress: o.Progress}
	w, err := newWatch(v, o, each.workers())
	if err != nil {
		return nil, err
	}
	defer w.close()
	start := o.Start
	if target, ok := w.targets[0].(modelled); ok {
		start = target.Model()
	}
	if start == nil {
		if start, err = NewModel([]*match.Variant{v}, DefaultShape, o.Seed); err != nil {
			return nil, err
		}
	}
	_, known := w.targets[0].(*expert.Bare)
	own, clone := start.Clone(), start.Clone()
	t := newTrainer(own, []*match.Variant{v}, each)
	began := time.Now()
	for round := range rounds {
		ends := began.Add(o.Duration * time.Duration(round+1) / rounds)
		if !known {
			if err := w.play(ctx, own, clone, (each.Games+gamesPerWatched-1)/gamesPerWatched, time.Duration(watchingShare*float64(o.Duration)/rounds)); err != nil {
				return nil, err
			}
			if clone.Policy, err = w.imitate(ctx, start.Policy, start.Steps > 0, time.Until(ends)/3); err != nil {
				return nil, err
			}
		}
		t.rival, t.played, t.decisions, t.Duration = clone.Policy, 0, 0, time.Until(ends)
		err := t.run(ctx, "learning to beat it", func(share float64) pace { return responsePace((float64(round) + share) / rounds) })
		if err != nil {
			return nil, err
		}
	}
	player := func() game.Bot { return expert.NewGreedy(v, own) }
	// A slow search would make the fresh games take longer than the learning.
	if model.Quick(v) {
		player = func() game.Bot { return expert.Against(v, own, clone, expert.Reader, responseEffort) }
	}
	return &Response{
		New:   player,
		Games: own.Games - start.Games, Watched: w.played, Forfeits: w.played - int64(len(w.records)), Failure: w.failure,
	}, nil
}

// responsePace keeps trying other moves at first, and settles as the time runs out.
func responsePace(share float64) pace {
	return pace{
		learningRate: 0.0015 * (1.05 - share), entropy: 0.03 * (1.1 - share),
		averaging: 0.05, shards: 8,
	}
}
