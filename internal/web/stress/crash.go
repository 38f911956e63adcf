package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/record"
	"github.com/foxfire-games/foxfire/internal/web/client"
)

var errLost = errors.New("the server lost or changed a move")

// A crash kills the server again and again, in the midst of play.
type crash struct {
	tables, kills int
	// afterKill, if set, may do damage that the trial must then find.
	afterKill func()
}

type crashReport struct {
	kills, games, moves int
	// resent counts the moves that a kill left unanswered.
	resent atomic.Int64
}

func (r *crashReport) String() string {
	return fmt.Sprintf("%d kills, which cut off %d moves that were then sent again\nall %d acknowledged moves are on record, and all %d games replay",
		r.kills, r.resent.Load(), r.moves, r.games)
}

// A ledger is the players' own account of one game.
type ledger struct {
	places       [2]client.Place
	acknowledged []string
	// unanswered sends again the move that was on its way, if one was.
	unanswered func(context.Context) error
	over       bool
}

func (c crash) run(ctx context.Context, dir string) (*crashReport, error) {
	report := &crashReport{}
	ledgers := make([][]*ledger, c.tables)
	meter := progress.NewMeter(os.Stderr)
	defer meter.Close()
	for ; report.kills < c.kills; report.kills++ {
		meter.Report("kills", int64(report.kills), int64(c.kills))
		if err := c.playAndKill(ctx, dir, ledgers, report); err != nil {
			return nil, fmt.Errorf("after %d kills: %w", report.kills, err)
		}
		if c.afterKill != nil {
			c.afterKill()
		}
	}

	server, err := startServer(dir)
	if err != nil {
		return nil, err
	}
	defer server.kill()
	for _, l := range slices.Concat(ledgers...) {
		if err := l.audit(ctx, server.client, report); err != nil {
			return nil, err
		}
		report.games++
		report.moves += len(l.acknowledged)
	}
	return report, nil
}

// playAndKill has every table check its game and move, and then plays on until a
// kill at a random moment.
func (c crash) playAndKill(ctx context.Context, dir string, ledgers [][]*ledger, report *crashReport) error {
	server, err := startServer(dir)
	if err != nil {
		return err
	}
	var checked, playing sync.WaitGroup
	var killed atomic.Bool
	faults := make([]error, len(ledgers))
	for i := range ledgers {
		checked.Add(1)
		playing.Go(func() {
			err := step(ctx, server.client, gameAt(i), &ledgers[i], report)
			checked.Done()
			for err == nil {
				err = step(ctx, server.client, gameAt(i), &ledgers[i], report)
			}
			if _, refused := errors.AsType[*client.Error](err); refused || errors.Is(err, errLost) || !killed.Load() {
				faults[i] = err
			}
		})
	}
	checked.Wait()
	time.Sleep(rand.N(200 * time.Millisecond))
	killed.Store(true)
	server.kill()
	playing.Wait()
	return errors.Join(faults...)
}

// step makes one move at a table, or begins its next game.
func step(ctx context.Context, c client.Client, gameName string, ledgers *[]*ledger, report *crashReport) error {
	if n := len(*ledgers); n == 0 || (*ledgers)[n-1].over {
		places, err := client.Pair(ctx, c, c, gameName)
		if err != nil {
			return err
		}
		*ledgers = append(*ledgers, &ledger{places: places})
	}
	l := (*ledgers)[len(*ledgers)-1]
	if err := l.reconnect(ctx, c, report); err != nil {
		return err
	}
	for seat := range l.places {
		var now position
		if err := l.places[seat].Get(ctx, "", &now); err != nil {
			return err
		}
		if len(now.History) != len(l.acknowledged) {
			return fmt.Errorf("%w: it has %q after acknowledging %q", errLost, now.History, l.acknowledged)
		}
		if l.over = now.Outcome != nil; len(now.Legal) > 0 {
			move := now.Legal[rand.N(len(now.Legal))]
			l.unanswered = func(ctx context.Context) error {
				err := l.places[seat].Move(ctx, 1, now.Number, move)
				if err == nil {
					l.acknowledged, l.unanswered = append(l.acknowledged, move), nil
				}
				return err
			}
			return l.unanswered(ctx)
		}
	}
	return nil
}

func (l *ledger) reconnect(ctx context.Context, c client.Client, report *crashReport) error {
	l.places[0].Client, l.places[1].Client = c, c
	if l.unanswered == nil {
		return nil
	}
	report.resent.Add(1)
	err := l.unanswered(ctx)
	if _, refused := errors.AsType[*client.Error](err); refused {
		return fmt.Errorf("%w: after %q it refused the next: %w", errLost, l.acknowledged, err)
	}
	return err
}

// audit ends the game if need be, and holds its record against the ledger.
func (l *ledger) audit(ctx context.Context, c client.Client, report *crashReport) error {
	if err := l.reconnect(ctx, c, report); err != nil {
		return err
	}
	_ = l.places[0].Resign(ctx, 1) // A finished game refuses, and has a record all the same.
	var r record.Record
	if err := l.places[0].Get(ctx, "/records/1", &r); err != nil {
		return err
	}
	if !slices.Equal(r.Moves, l.acknowledged) {
		return fmt.Errorf("%w: the record has %q, and it acknowledged %q", errLost, r.Moves, l.acknowledged)
	}
	_, err := r.Replay(games)
	return err
}
