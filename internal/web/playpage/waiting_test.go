package playpage_test

// These tests wait for timers and full queues, so they run on a fake clock and
// a network of pipes.

import (
	"context"
	"encoding/json"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/playpage"
	"github.com/foxfire-games/foxfire/internal/web/site"
	"github.com/foxfire-games/foxfire/internal/web/store"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

// pipes is a listener in memory.
type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if conn, ok := <-p; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) Close() error { close(p); return nil }

func (pipes) Addr() net.Addr { return &net.TCPAddr{} }

func (p pipes) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	p <- far
	return near, nil
}

func startInMemory(t *testing.T) (*site.Site, client.Client) {
	log := slog.New(slog.DiscardHandler)
	st, err := store.Open(t.Context(), t.TempDir())
	must(t, err)
	hall, err := table.NewHall(st, games, bot.Roster{}, time.Millisecond, log)
	must(t, err)
	s := site.New(site.Config{Games: games, Log: log})
	playpage.Add(s, hall)
	network, web := make(pipes), &http.Server{Handler: s}
	go func() { _ = web.Serve(network) }()
	t.Cleanup(func() {
		_ = web.Close()
		s.Close()
		hall.Close()
		must(t, st.Close())
	})
	return s, client.Client{URL: "http://localhost", HTTP: &http.Client{Transport: &http.Transport{DialContext: network.dial}}}
}

func TestASilentRivalIsAwayAndTheGameWaitsForDays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, c := startInMemory(t)
		places := pair(t, c, "kuhn")
		var shown atomic.Pointer[table.Snapshot]
		host := watch(t, places[0])
		go func() {
			for data, err := host.Next(t.Context()); err == nil; data, err = host.Next(t.Context()) {
				var s table.Snapshot
				_ = json.Unmarshal(data, &s)
				shown.Store(&s)
			}
		}()
		guestIsHere := func() bool {
			synctest.Wait()
			return shown.Load().Players[1].Connected
		}

		// The guest's connection stays open, and answers nothing more.
		next(t, watch(t, places[1]))
		if !guestIsHere() {
			t.Fatal("the guest never showed as here")
		}
		if time.Sleep(30 * time.Second); guestIsHere() {
			t.Error("a guest who lost the signal still shows as here")
		}

		time.Sleep(48 * time.Hour)
		send(t, places[0], "bet")
		await(t, watch(t, places[1]), func(s table.Snapshot) bool { return len(s.Legal) > 0 })
		if !guestIsHere() || len(shown.Load().History) != 3 {
			t.Errorf("after two days the host is shown %+v", shown.Load())
		}
	})
}

func TestMovesGoOnWhileHeavyWorkIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, c := startInMemory(t)
		for range 1000 {
			go func() { _ = s.Heavy.Do(t.Context(), func() error { <-t.Context().Done(); return nil }) }()
		}
		synctest.Wait()

		place := create(t, c, table.Request{Game: "lantern", Mode: table.AgainstBot, Seat: new(game.Seat(0))})
		refused(t, place.Get(t.Context(), "/hint", nil), http.StatusServiceUnavailable, "too much work")
		send(t, place, "fly arch", "claim reed")
		await(t, watch(t, place), func(s table.Snapshot) bool { return len(s.History) >= 3 })
	})
}
