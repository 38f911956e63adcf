// Package arena plays seeded games between two bots on many cores, and counts
// what happens.
//
// Games are numbered from 0. The first bot has seat 0 in the even ones, so games
// 2p and 2p+1 are a seat-swapped pair. Game k draws from three streams of its
// own, named by the seed, k and the seat or chance. Every count is an integer.
// So neither the tally nor the traces depend on how the games are divided up.
package arena

import (
	"context"
	"io"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A Player is one side of a contest.
type Player struct {
	Name string
	// New makes a bot for one worker, which closes it if it is an [io.Closer].
	New func() (game.Bot, error)
	// Uniform means that the bot plays Legal[Rand.IntN(len(Legal))], which the
	// arena can do for it without building a view or listing the moves.
	Uniform bool
}

// A Contest is a run of games between two players.
type Contest struct {
	Variant *match.Variant
	Players [2]Player
	Seed    uint64
	// Budget is how long a timed bot thinks about a move.
	Budget time.Duration
	// First and End bound the games' numbers. First is even, and End is excluded.
	First, End int64
}

// A batch is the games that a worker takes at once.
type batch struct {
	first, end int64
	// played and traces may be read once done is closed.
	played int64
	traces []byte
	done   chan struct{}
}

const (
	// batchTime is long enough to hide the hand-over between goroutines.
	batchTime = 10 * time.Millisecond
	// waitingBatches, for each worker, is how far play may run ahead of a slow
	// batch. It is what keeps memory flat.
	waitingBatches = 16
)

// Play plays the games. If traces is not nil it gets one line a game, in order.
// Progress is told how many more games are finished. When ctx ends, Play returns
// its error beside the tally of the whole pairs so far, which are exactly the
// games in the traces.
func (c *Contest) Play(ctx context.Context, workers int, traces io.Writer, progress func(games int64)) (*Tally, error) {
	var (
		group, running = errgroup.WithContext(ctx)
		todo           = make(chan *batch, workers)
		inOrder        = make(chan *batch, waitingBatches*workers)
		pairsPerBatch  atomic.Int64
		total          Tally
	)
	tables := make([]*table, min(int64(workers), (c.End-c.First+1)/2))
	for i := range tables {
		t, err := newTable(c, traces != nil)
		if err != nil {
			return &total, err
		}
		defer t.close()
		tables[i] = t
	}
	group.Go(func() error {
		defer close(todo)
		defer close(inOrder)
		for first := c.First; first < c.End && running.Err() == nil; {
			b := &batch{first: first, end: min(c.End, first+2*max(1, pairsPerBatch.Load())), done: make(chan struct{})}
			select {
			case inOrder <- b:
				todo <- b
			case <-running.Done():
			}
			first = b.end
		}
		return nil
	})
	for _, t := range tables {
		group.Go(func() error {
			for b := range todo {
				began := time.Now()
				t.playBatch(running, b)
				pairs := b.played / 2
				pairsPerBatch.Store(min(2*pairs, pairs*int64(batchTime)/int64(time.Since(began)+1)))
				close(b.done)
			}
			return nil
		})
	}
	group.Go(func() error { return collect(inOrder, traces, progress) })
	err := group.Wait()
	for _, t := range tables {
		total.Merge(t.counter.finish())
	}
	if err != nil || total.Games == c.End-c.First {
		return &total, err
	}
	return &total, ctx.Err()
}

func collect(inOrder <-chan *batch, traces io.Writer, progress func(games int64)) error {
	for b := range inOrder {
		<-b.done
		if traces != nil {
			if _, err := traces.Write(b.traces); err != nil {
				return err
			}
		}
		progress(b.played)
	}
	return nil
}
