package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/netip"
	"os"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/foxfire-games/foxfire/internal/web/client"
)

// giveUp is how long a table waits for a move to show before it counts as failed.
const giveUp = 30 * time.Second

// A load is so many tables, each making a move every so often.
type load struct {
	tables        int
	every, length time.Duration
}

type loadReport struct {
	load
	// delays run from sending a move to the rival receiving it, shortest first.
	delays   []time.Duration
	failures []error
	memory   bytesUsed
	cpu      time.Duration
}

func (l load) run(ctx context.Context, dir string) (*loadReport, error) {
	// As if behind a proxy, so that every check and limit of a hosted server is on.
	server, err := startServer(dir, "--public", "https://stress.invalid")
	if err != nil {
		return nil, err
	}
	defer server.kill()
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()

	tables := make([]*liveTable, l.tables)
	var seating errgroup.Group
	seating.SetLimit(32)
	for i := range tables {
		seating.Go(func() (err error) {
			tables[i], err = seatTable(ctx, server.client, i)
			return err
		})
	}
	if err := seating.Wait(); err != nil {
		return nil, fmt.Errorf("seating the tables: %w", err)
	}

	var playing sync.WaitGroup
	start := time.Now()
	for _, t := range tables {
		playing.Go(func() { t.failure = t.play(ctx, start.Add(rand.N(l.every)), start.Add(l.length), l.every) })
	}
	playing.Wait()

	report := &loadReport{load: l, memory: server.peakMemory()}
	for _, t := range tables {
		report.delays = append(report.delays, t.delays...)
		if t.failure != nil {
			report.failures = append(report.failures, t.failure)
		}
	}
	slices.Sort(report.delays)
	if err := server.end(os.Interrupt); err != nil {
		return nil, fmt.Errorf("the server did not stop cleanly: %w", err)
	}
	report.cpu = server.cmd.ProcessState.UserTime() + server.cmd.ProcessState.SystemTime()
	return report, ctx.Err()
}

func (r *loadReport) String() string {
	text := fmt.Sprintf("%d tables, %d connected seats, for %v\n%d moves: %.0f a second, of %.0f asked for\n",
		r.tables, 2*r.tables, r.length, len(r.delays), float64(len(r.delays))/r.length.Seconds(), float64(r.tables)/r.every.Seconds())
	if n := len(r.delays); n > 0 {
		at := func(percent int) float64 { return r.delays[(n*percent+99)/100-1].Seconds() * 1000 }
		text += fmt.Sprintf("until the rival sees a move: median %.1f ms, 99th percentile %.1f ms, worst %.1f ms\n", at(50), at(99), at(100))
	}
	text += fmt.Sprintf("server: peak memory %s, processor time %.1f s with seating\n%d tables failed", r.memory, r.cpu.Seconds(), len(r.failures))
	if len(r.failures) > 0 {
		text += fmt.Sprintf(", the first with: %v", r.failures[0])
	}
	return text
}

type liveTable struct {
	players [2]*livePlayer
	delays  []time.Duration
	failure error
}

type livePlayer struct {
	client.Place
	arrivals chan arrival
	latest   arrival
}

type arrival struct {
	position
	at  time.Time
	err error
}

func seatTable(ctx context.Context, c client.Client, number int) (*liveTable, error) {
	visitor := func(n int) client.Client {
		address := netip.AddrFrom4([4]byte{10, byte(n >> 16), byte(n >> 8), byte(n)})
		return client.Client{URL: c.URL, HTTP: c.HTTP, Header: http.Header{"X-Forwarded-For": {address.String()}}}
	}
	places, err := client.Pair(ctx, visitor(2*number), visitor(2*number+1), gameAt(number))
	if err != nil {
		return nil, err
	}
	t := &liveTable{}
	for i, place := range places {
		feed, err := place.Watch(ctx)
		if err != nil {
			return nil, err
		}
		t.players[i] = &livePlayer{Place: place, arrivals: make(chan arrival, 8)}
		go t.players[i].listen(ctx, feed)
	}
	return t, t.await(ctx, func(p position) bool { return p.Game == 1 })
}

func (p *livePlayer) listen(ctx context.Context, feed *client.Feed) {
	defer feed.Close()
	for {
		data, err := feed.Next(ctx)
		a := arrival{at: time.Now(), err: err}
		if err == nil {
			a.err = json.Unmarshal(data, &a.position)
		}
		select {
		case p.arrivals <- a:
		case <-ctx.Done():
		}
		if a.err != nil {
			return
		}
	}
}

// await returns once both players have been sent such a position.
func (t *liveTable) await(ctx context.Context, wanted func(position) bool) error {
	ctx, cancel := context.WithTimeout(ctx, giveUp)
	defer cancel()
	for _, p := range t.players {
		for !wanted(p.latest.position) {
			select {
			case p.latest = <-p.arrivals:
			case <-ctx.Done():
				return fmt.Errorf("no update came: %w", ctx.Err())
			}
			if p.latest.err != nil {
				return p.latest.err
			}
		}
	}
	return nil
}

func (t *liveTable) play(ctx context.Context, first, end time.Time, every time.Duration) error {
	for due := first; due.Before(end) && time.Now().Before(end); due = due.Add(every) {
		select {
		case <-time.After(time.Until(due)):
		case <-ctx.Done():
			return ctx.Err()
		}
		if err := t.move(ctx); err != nil {
			return err
		}
		if now := t.players[0].latest; now.Outcome != nil {
			if err := t.rematch(ctx, now.Game); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *liveTable) move(ctx context.Context) error {
	// Seat 0 goes first when both may, so that every move adds to the history.
	mover, rival := t.players[0], t.players[1]
	if len(mover.latest.Legal) == 0 || len(rival.latest.Legal) > 0 && rival.latest.Seat == 0 {
		mover, rival = rival, mover
	}
	now, sent := mover.latest, time.Now()
	if err := mover.Move(ctx, now.Game, now.Number, now.Legal[rand.N(len(now.Legal))]); err != nil {
		return err
	}
	if err := t.await(ctx, func(p position) bool { return len(p.History) > len(now.History) }); err != nil {
		return err
	}
	t.delays = append(t.delays, rival.latest.at.Sub(sent))
	return nil
}

func (t *liveTable) rematch(ctx context.Context, after int) error {
	for _, p := range t.players {
		if err := p.Rematch(ctx, after); err != nil {
			return err
		}
	}
	return t.await(ctx, func(p position) bool { return p.Game > after })
}
