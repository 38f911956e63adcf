package learn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// maxWatched is the most numbers that a round's records may hold, which is about 50 MB.
const maxWatched = 1 << 22

// A watch records how a bot plays against an exploiter.
type watch struct {
	ResponseOptions
	variant *match.Variant
	// targets has a copy of the bot for each worker.
	targets []game.Bot
	records []record
	// played counts the games begun, and failure is why the bot first forfeited one.
	played  int64
	failure error
}

// A record is one game. Its policies are the target's at each of its real choices: in
// full if it can tell them, and otherwise all on the move that it made.
type record struct {
	seat     game.Seat
	moves    []game.Move
	policies [][]float64
	// odds are those of the ranges at each of those choices, if the game has any.
	odds [][]float32
}

func newWatch(v *match.Variant, o ResponseOptions, workers int) (*watch, error) {
	if o.Progress == nil {
		o.Progress = progress.Silent
	}
	w := &watch{ResponseOptions: o, variant: v}
	for range workers {
		target, err := o.Target()
		if err != nil {
			w.close()
			return nil, err
		}
		w.targets = append(w.targets, target)
	}
	return w, nil
}

func (w *watch) close() {
	for _, target := range w.targets {
		if closer, ok := target.(io.Closer); ok {
			_ = closer.Close()
		}
	}
}

// A watcher is one worker's pair of players, and its latest game.
type watcher struct {
	target    game.Bot
	exploiter *model.Evaluator
	record    record
	forfeit   error
}

// play records so many games or, if that is 0, plays for so long.
func (w *watch) play(ctx context.Context, exploiter, clone *model.Model, games int64, duration time.Duration) error {
	var watchers []*watcher
	for _, target := range w.targets {
		watchers = append(watchers, &watcher{target: target, exploiter: model.NewEvaluator(w.variant, exploiter, clone)})
	}
	// The size of a batch must not depend on the workers, or a seed's result would.
	const batch = 16
	start, first, size := time.Now(), w.played, 0
	for size < maxWatched && (games > 0 && w.played-first < games || games == 0 && (w.played == first || time.Since(start) < duration)) {
		err := inShards(watchers, batch, func(one *watcher, shard int) (err error) {
			defer blameRules(w.variant, &err)
			one.record, one.forfeit = w.playOne(ctx, one, w.played+int64(shard))
			return ctx.Err()
		}, func(one *watcher) {
			if one.forfeit != nil {
				w.failure = cmp.Or(w.failure, one.forfeit)
				return
			}
			w.records, size = append(w.records, one.record), size+len(one.record.moves)
			for i, policy := range one.record.policies {
				size += len(policy) + len(one.record.odds[i])/2 + 6
			}
		})
		if err != nil {
			return err
		}
		w.played += batch
		if len(w.records) == 0 {
			return fmt.Errorf("the bot finished none of its first %d games: %w", batch, w.failure)
		}
		w.Progress("watching the bot, in games", w.played-first, games)
	}
	return nil
}

func (w *watch) playOne(ctx context.Context, one *watcher, number int64) (record, error) {
	r := record{seat: game.Seat(number % 2)}
	rules, rng := w.variant.Rules, game.NewRand(w.Seed, 3, uint64(number))
	one.exploiter.Begin(r.seat.Rival())
	for s := rules.Start(); s.Turn() != game.Over; {
		seat, choice := s.Turn().Next(), 0
		legal := s.Legal(seat, nil)
		switch {
		case seat == game.Chance:
			choice = anygame.Draw(s, legal, rng)
		case len(legal) == 1:
		case seat == r.seat:
			d := game.Decision{View: s.View(seat), Legal: legal, Budget: w.Budget, Rand: game.NewRand(rng.Uint64())}
			policy, err := policyOf(ctx, one.target, d)
			if err != nil {
				return record{}, err
			}
			r.policies, r.odds = append(r.policies, policy), append(r.odds, slices.Clone(one.exploiter.Odds(s)))
			choice = anygame.Pick(policy, rng)
		default:
			choice = anygame.Pick(nn.Softmax(nil, one.exploiter.Logits(s)), rng)
		}
		one.exploiter.Follow(s, choice)
		play(rules, s, legal[choice], len(r.moves))
		r.moves = append(r.moves, legal[choice])
	}
	return r, nil
}

func policyOf(ctx context.Context, b game.Bot, d game.Decision) ([]float64, error) {
	if telling, ok := b.(game.PolicyBot); ok {
		policy, err := telling.Policy(ctx, d)
		if err == nil && len(policy) != len(d.Legal) {
			err = fmt.Errorf("its policy has %d entries for %d legal moves", len(policy), len(d.Legal))
		}
		return policy, err
	}
	move, err := b.Choose(ctx, d)
	if err != nil {
		return nil, err
	}
	made := slices.Index(d.Legal, move)
	if made < 0 {
		return nil, errors.New("it chose a move that is not legal")
	}
	policy := make([]float64, len(d.Legal))
	policy[made] = 1
	return policy, nil
}
