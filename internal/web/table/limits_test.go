package table

// Play is tested through its routes, in package playpage. These tests reach the
// limits without the thousands of requests that would take.

import (
	"errors"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

var together = Request{Game: "kuhn", Mode: OnOneDevice}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, cause Cause, because string) {
	t.Helper()
	if refusal, ok := errors.AsType[*Refusal](err); !ok || refusal.Cause != cause || !strings.Contains(refusal.Message, because) {
		t.Errorf("got %v, want cause %d and %q", err, cause, because)
	}
}

// sit returns a new hall, and the host's place at a visitor's table in it.
func sit(t *testing.T) (*Hall, *Place) {
	h, err := NewHall(memory{}, match.Catalog{kuhn.New()}, bot.Roster{}, time.Millisecond, slog.New(slog.DiscardHandler))
	must(t, err)
	t.Cleanup(h.Close)
	ticket, err := h.Create(together, false)
	must(t, err)
	host, err := h.Open(t.Context(), ticket.ID, ticket.Keys[0])
	must(t, err)
	return h, host
}

func TestAFullHallRefusesOnlyVisitors(t *testing.T) {
	h, _ := sit(t)
	h.count.Store(maxTables - 1)
	_, err := h.Create(together, false)
	must(t, err)
	_, err = h.Create(together, false)
	refused(t, err, Unavailable, "all the tables")
	_, err = h.Create(together, true)
	must(t, err)

	must(t, h.Expire(-time.Minute))
	_, err = h.Create(together, false)
	must(t, err)
}

func TestSpectatorsNeverKeepAPlayerOut(t *testing.T) {
	h, host := sit(t)
	var places []*Place
	watch := func() error {
		p, err := h.Open(t.Context(), host.table.id, "")
		must(t, err)
		places = append(places, p)
		_, err = p.Watch()
		return err
	}
	for range maxSpectators {
		must(t, watch())
	}
	refused(t, watch(), Unavailable, "spectators")
	_, err := host.Watch()
	must(t, err)
	places[0].Close()
	must(t, watch())

	for _, p := range append(places[1:], host) {
		p.Close()
	}
	if len(h.open) != 0 {
		t.Error("a table that nobody has open is still in memory")
	}
}

func TestASeriesEnds(t *testing.T) {
	_, host := sit(t)
	for number := 1; number < maxGames; number++ {
		must(t, errors.Join(host.Resign(number), host.Rematch(number, 0)))
	}
	must(t, host.Resign(maxGames))
	refused(t, host.Rematch(maxGames, 0), Invalid, "at most 200 games")
}

func TestOffersOfARematchEnd(t *testing.T) {
	h, _ := sit(t)
	ticket, err := h.Create(Request{Game: "kuhn", Mode: ByLink}, false)
	must(t, err)
	host, err := h.Open(t.Context(), ticket.ID, ticket.Keys[0])
	must(t, err)
	key, err := host.Invitation(ticket.Keys[0])
	must(t, err)
	invited, err := h.Open(t.Context(), ticket.ID, key)
	must(t, err)
	_, err = invited.Accept(key, "", strings.Repeat("N", minNonceLength))
	must(t, errors.Join(err, host.Resign(1)))
	for range maxOffers {
		must(t, errors.Join(host.Rematch(1, 0), host.EndOffer(1, 0)))
	}
	refused(t, host.Rematch(1, 0), Invalid, "at most 20 times")
}

func TestATableThatExpiresWhileOpenSaysSo(t *testing.T) {
	h, host := sit(t)
	must(t, h.Expire(-time.Minute))
	refused(t, host.Resign(1), Missing, "expired")
}
