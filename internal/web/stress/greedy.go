package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

// What docs/hosting.md promises, whatever one address does.
const (
	mostMemory = 300e6
	slowestBot = 2 * time.Second
)

const greedyLayout = "%-16s %9v %9v %9v %9v %9v %9v\n"

// overtime is how long the other visitor has to finish their last round.
const overtime = 5 * time.Minute

// A greedy trial makes each demand in turn of a new server, from one address,
// while another visitor plays against Fox, with hints, and has a game reviewed.
type greedy struct {
	// only names the demands to make, with commas between. Empty means all.
	only   string
	length time.Duration
	// The other visitor plays these games, and uploads this record.
	games  []string
	record []byte
}

// A service is what the other visitor got during one demand.
type service struct {
	hints, reviews, botMoves []time.Duration
	refusal                  error
	memory                   bytesUsed
	// sent counts the greedy visitor's requests, and served those that were not refused.
	sent, served int64
}

func (g greedy) run(ctx context.Context, dir string, out io.Writer) error {
	chosen, err := g.chosen()
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "The greedy visitor's requests, the server's peak memory, and the other visitor's longest waits:\n"+greedyLayout,
		"demand", "sent", "served", "memory", "hint", "review", "bot")
	var faults []error
	for _, d := range chosen {
		s, err := g.endure(ctx, dir, d)
		if err != nil {
			return fmt.Errorf("%s: %w", d.name, err)
		}
		fmt.Fprintf(out, greedyLayout, d.name, s.sent, s.served, s.memory, longest(s.hints), longest(s.reviews), longest(s.botMoves))
		if err := s.fault(); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", d.name, err))
		}
	}
	return errors.Join(faults...)
}

func (g greedy) chosen() (chosen []demand, err error) {
	if g.only == "" {
		return demands, nil
	}
	for name := range strings.SplitSeq(g.only, ",") {
		i := slices.IndexFunc(demands, func(d demand) bool { return d.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no demand %q; there are %s", name, demandNames())
		}
		chosen = append(chosen, demands[i])
	}
	return chosen, nil
}

func demandNames() string {
	var names []string
	for _, d := range demands {
		names = append(names, d.name)
	}
	return strings.Join(names, ", ")
}

func longest(waits []time.Duration) time.Duration {
	return slices.Max(append(waits, 0)).Round(10 * time.Millisecond)
}

func (s *service) fault() error {
	switch {
	case s.refusal != nil:
		return fmt.Errorf("the other visitor was not served: %w", s.refusal)
	case s.memory > mostMemory:
		return fmt.Errorf("the server took %v", s.memory)
	case longest(s.botMoves) > slowestBot:
		return fmt.Errorf("a bot took %v", longest(s.botMoves))
	}
	return nil
}

func (g greedy) endure(ctx context.Context, parent string, d demand) (*service, error) {
	dir, err := os.MkdirTemp(parent, "")
	if err != nil {
		return nil, err
	}
	server, err := startServer(dir, "--public", "https://stress.invalid")
	if err != nil {
		return nil, err
	}
	defer server.kill()
	trial, stop := context.WithTimeout(ctx, g.length+overtime)
	defer stop()
	glutton, err := newGlutton(trial, server, d)
	if err != nil {
		return nil, err
	}
	var pressing sync.WaitGroup
	pressing.Go(func() { glutton.press(trial, d, requestBurst+requestsPerSecond*int64((g.length+overtime).Seconds())) })

	s, other := &service{}, server.client
	other.Header = http.Header{"X-Forwarded-For": {"192.0.2.1"}}
	s.refusal = s.visit(trial, other, g)
	s.memory, s.sent, s.served = server.peakMemory(), glutton.sent.Load(), glutton.served.Load()
	stop()
	pressing.Wait()
	if mistaken := glutton.mistaken.Load(); mistaken > glutton.served.Load() {
		return nil, fmt.Errorf("%d of the greedy visitor's requests were wrong, so the trial shows nothing", mistaken)
	}
	return s, ctx.Err()
}

// visit plays rounds for the trial's length: a turn at each game, and then a review.
func (s *service) visit(ctx context.Context, c client.Client, g greedy) error {
	end := time.Now().Add(g.length)
	var players []*livePlayer
	for _, name := range g.games {
		places, err := c.Create(ctx, table.Request{Game: name, Mode: table.AgainstBot, Rival: "Fox", Seat: new(game.Seat(0))})
		if err != nil {
			return err
		}
		feed, err := places[0].Watch(ctx)
		if err != nil {
			return err
		}
		p := &livePlayer{Place: places[0], arrivals: make(chan arrival, 8)}
		go p.listen(ctx, feed)
		players = append(players, p)
	}
	for len(s.reviews) == 0 || time.Now().Before(end) {
		for _, p := range players {
			if err := s.takeTurn(ctx, p); err != nil {
				return err
			}
		}
		if err := timed(&s.reviews, func() error { return c.Call(ctx, http.MethodPost, "/api/review", "", g.record, nil) }); err != nil {
			return err
		}
	}
	return nil
}

// takeTurn asks for a hint and moves, until the bot has had to answer.
func (s *service) takeTurn(ctx context.Context, p *livePlayer) error {
	for before := len(s.botMoves); ; {
		now := p.latest
		var err error
		switch {
		case now.Game == 0:
		case now.Outcome != nil:
			err = p.Rematch(ctx, now.Game)
		case len(s.botMoves) > before:
			return nil
		default:
			err = errors.Join(
				timed(&s.hints, func() error { return p.Get(ctx, "/hint", nil) }),
				p.Move(ctx, now.Game, now.Number, now.Legal[rand.N(len(now.Legal))]))
		}
		if err == nil {
			err = s.awaitBot(ctx, p)
		}
		if err != nil {
			return err
		}
	}
}

// awaitBot returns when the player has something new to do, and times each of
// the bot's moves until then.
func (s *service) awaitBot(ctx context.Context, p *livePlayer) error {
	left := p.latest.position
	var botsTurn *arrival
	for {
		select {
		case p.latest = <-p.arrivals:
		case <-ctx.Done():
			return fmt.Errorf("no update came: %w", ctx.Err())
		}
		now := p.latest
		if now.err != nil {
			return now.err
		}
		if botsTurn != nil && len(now.History) > len(botsTurn.History) {
			s.botMoves, botsTurn = append(s.botMoves, now.at.Sub(botsTurn.at)), nil
		}
		switch {
		case now.Game == left.Game && now.Number == left.Number: // The player's own act has yet to show.
		case len(now.Legal) > 0 || now.Outcome != nil:
			return nil
		case botsTurn == nil:
			botsTurn = &now
		}
	}
}

func timed(waits *[]time.Duration, ask func() error) error {
	start := time.Now()
	err := ask()
	*waits = append(*waits, time.Since(start))
	return err
}
