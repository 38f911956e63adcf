package playpage_test

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

var games = []game.Game{blindcap.New(), lantern.New(), kuhn.New()}

func start(t *testing.T) (*servertest.Server, client.Client) {
	s := servertest.Start(t, games...)
	return s, client.Client{URL: s.URL}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, status int, because string) {
	t.Helper()
	if refusal, ok := errors.AsType[*client.Error](err); !ok || refusal.Status != status || !strings.Contains(refusal.Message, because) {
		t.Errorf("got %v, want %d and %q", err, status, because)
	}
}

func pair(t *testing.T, c client.Client, gameName string) [2]client.Place {
	t.Helper()
	places, err := client.Pair(t.Context(), c, c, gameName)
	must(t, err)
	return places
}

func create(t *testing.T, c client.Client, request table.Request) client.Place {
	t.Helper()
	places, err := c.Create(t.Context(), request)
	must(t, err)
	return places[0]
}

func look(t *testing.T, p client.Place) (s table.Snapshot) {
	t.Helper()
	must(t, p.Get(t.Context(), "", &s))
	return s
}

func send(t *testing.T, p client.Place, moves ...string) {
	t.Helper()
	for _, move := range moves {
		s := look(t, p)
		must(t, p.Move(t.Context(), s.Game, s.Number, move))
	}
}

func watch(t *testing.T, p client.Place) *client.Feed {
	t.Helper()
	feed, err := p.Watch(t.Context())
	must(t, err)
	t.Cleanup(feed.Close)
	return feed
}

func next(t *testing.T, feed *client.Feed) []byte {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	data, err := feed.Next(ctx)
	must(t, err)
	return data
}

func await(t *testing.T, feed *client.Feed, wanted func(table.Snapshot) bool) table.Snapshot {
	t.Helper()
	for {
		var s table.Snapshot
		must(t, json.Unmarshal(next(t, feed), &s))
		if wanted(s) {
			return s
		}
	}
}
