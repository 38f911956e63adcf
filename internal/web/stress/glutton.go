package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"sync"
	"sync/atomic"

	"golang.org/x/time/rate"

	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

// What a hosted server allows one address.
const (
	requestsPerSecond, requestBurst = 50, 400
	tableBurst                      = 30
	ticketsInAList                  = 100
)

// A glutton is the greedy visitor. It sends as fast as the rate limit allows,
// from ever new addresses in one IPv6 /64.
type glutton struct {
	client.Client
	tables [][]client.Place
	moving sync.Mutex

	pace      *rate.Limiter
	transport http.Transport
	// mistaken counts requests that were refused as wrong, rather than as too many.
	sent, served, mistaken atomic.Int64
}

func newGlutton(ctx context.Context, server *process, d demand) (*glutton, error) {
	g := &glutton{pace: rate.NewLimiter(requestsPerSecond, requestBurst)}
	g.Client = client.Client{URL: server.client.URL, HTTP: &http.Client{Transport: g}}
	for n := 0; d.table != nil && n < tableBurst; n++ {
		places, err := g.Create(ctx, d.table(n))
		if err != nil {
			return nil, fmt.Errorf("making the greedy visitor's tables: %w", err)
		}
		g.tables = append(g.tables, places)
	}
	return g, nil
}

// RoundTrip paces and counts every request.
func (g *glutton) RoundTrip(r *http.Request) (*http.Response, error) {
	if err := g.pace.Wait(r.Context()); err != nil {
		return nil, err
	}
	r = r.Clone(r.Context())
	r.Header.Set("X-Forwarded-For", fmt.Sprintf("2001:db8::%x", uint16(g.sent.Add(1))))
	response, err := g.transport.RoundTrip(r)
	switch {
	case err != nil:
	case response.StatusCode < http.StatusBadRequest:
		g.served.Add(1)
	case response.StatusCode == http.StatusBadRequest, response.StatusCode == http.StatusNotFound:
		g.mistaken.Add(1)
	}
	return response, err
}

// press makes a demand at most so many times, until ctx ends. Refusals do not stop it.
func (g *glutton) press(ctx context.Context, d demand, most int64) {
	var asking sync.WaitGroup
	var asked atomic.Int64
	for range requestBurst {
		asking.Go(func() {
			for n := asked.Add(1); n <= most && ctx.Err() == nil; n = asked.Add(1) {
				_ = d.ask(ctx, g, int(n-1))
			}
		})
	}
	asking.Wait()
	g.transport.CloseIdleConnections()
}

func (g *glutton) tickets() (tickets []table.Ticket) {
	for n := range ticketsInAList {
		place := g.tables[n%len(g.tables)][0]
		tickets = append(tickets, table.Ticket{ID: place.ID, Keys: []string{place.Key}})
	}
	return tickets
}

// neglect asks for a review, and never reads it.
func (g *glutton) neglect(ctx context.Context, file io.Reader) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, g.URL+"/api/review", file)
	if err != nil {
		return err
	}
	response, err := g.HTTP.Do(request)
	if err != nil {
		return err
	}
	if response.StatusCode == http.StatusOK {
		<-ctx.Done()
	}
	return response.Body.Close()
}
