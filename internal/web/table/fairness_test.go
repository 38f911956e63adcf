package table

import (
	"context"
	"errors"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/web/jobs"
)

func TestATableOfVeryLongGamesEnds(t *testing.T) {
	_, host := sit(t)
	must(t, host.Resign(1))
	host.table.saved.Events = make([]Event, maxEvents)
	refused(t, host.Rematch(1, 0), Invalid, "all the moves it can")
}

func TestBotsAndLoadsTakeTheirOwnVisitorsTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, _ := sit(t)
		greedy := jobs.WithVisitor(t.Context(), netip.MustParseAddr("192.0.2.1"))
		other := jobs.WithVisitor(t.Context(), netip.MustParseAddr("192.0.2.2"))
		h.botGate, h.loadGate = jobs.NewGate(1, 0), jobs.NewGate(1, 0)
		for _, gate := range []*jobs.Gate{h.botGate, h.loadGate} {
			go func() { _ = gate.Do(greedy, func() error { <-greedy.Done(); return nil }) }()
		}
		synctest.Wait()

		ticket, err := h.Create(Request{Game: "kuhn", Mode: AgainstBot, Seat: new(game.Seat(0))}, false)
		must(t, err)
		if _, err := h.Open(greedy, ticket.ID, ""); !errors.Is(err, jobs.ErrBusy) {
			t.Fatalf("a table was loaded out of turn: %v", err)
		}
		open := func(ctx context.Context, key string) *Place {
			place, err := h.Open(ctx, ticket.ID, key)
			must(t, err)
			t.Cleanup(place.Close)
			return place
		}
		player := open(other, ticket.Keys[0])
		open(greedy, "")
		must(t, player.Move(1, 1, "bet"))
		if time.Sleep(time.Second); player.Snapshot().Outcome == nil {
			t.Error("the bot has not answered")
		}
	})
}
