package playpage_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/review"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

// awaitHistory waits until a seat has seen so many moves.
func awaitHistory(t *testing.T, place client.Place, moves int) (history []string) {
	t.Helper()
	feed, err := place.Watch(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer feed.Close()
	for len(history) < moves {
		message, err := feed.Next(t.Context())
		var seen table.Snapshot
		if err != nil || json.Unmarshal(message, &seen) != nil {
			t.Fatalf("got %s, %v", message, err)
		}
		history = seen.History
	}
	return history
}

func seated(t *testing.T, c client.Client, name, mode string, seat game.Seat) client.Place {
	t.Helper()
	places, err := c.Create(t.Context(), table.Request{Game: name, Mode: mode, Seat: &seat})
	if err != nil {
		t.Fatal(err)
	}
	return places[0]
}

func TestAHintHoldsNothingOfTheRivalsSecrets(t *testing.T) {
	c := client.Client{URL: servertest.Start(t, blindcap.New(), lantern.New()).URL}
	for _, test := range []struct {
		game  string
		moves int
	}{{"blindcap", 1}, {"lantern", 2}} {
		// The bot picks its own secret, so deal until two tables look alike and are not.
		type dealt struct {
			hint   json.RawMessage
			secret string
		}
		byView := map[string]dealt{}
		for differed := false; !differed; {
			place := seated(t, c, test.game, table.AgainstBot, 1)
			view := strings.Join(awaitHistory(t, place, test.moves), ", ")
			var now dealt
			var record struct{ Moves []string }
			if err := errors.Join(place.Get(t.Context(), "/hint", &now.hint), place.Resign(t.Context(), 1), place.Get(t.Context(), "/records/1", &record)); err != nil {
				t.Fatal(err)
			}
			now.secret = record.Moves[0]
			before, alike := byView[view]
			if alike && !bytes.Equal(before.hint, now.hint) {
				t.Fatalf("after %s the hint is\n%s\nbut after %s it is\n%s", before.secret, before.hint, now.secret, now.hint)
			}
			byView[view], differed = now, alike && before.secret != now.secret
		}
	}
}

func TestHintsAreOnlyForAPlayerToMoveAgainstABot(t *testing.T) {
	c := client.Client{URL: servertest.Start(t, lantern.New()).URL}
	linked, err := client.Pair(t.Context(), c, c, "lantern")
	if err != nil {
		t.Fatal(err)
	}
	watching, finished := seated(t, c, "lantern", table.AgainstBot, 0), seated(t, c, "lantern", table.AgainstBot, 0)
	watching.Key = ""
	if err := finished.Resign(t.Context(), 1); err != nil {
		t.Fatal(err)
	}
	for name, test := range map[string]struct {
		place  client.Place
		status int
	}{
		"by link":       {linked[0], http.StatusForbidden},
		"on one device": {seated(t, c, "lantern", table.OnOneDevice, 0), http.StatusForbidden},
		"a spectator":   {watching, http.StatusForbidden},
		"after the end": {finished, http.StatusConflict},
	} {
		err := test.place.Get(t.Context(), "/hint", nil)
		if refusal, ok := errors.AsType[*client.Error](err); !ok || refusal.Status != test.status {
			t.Errorf("%s: got %v, want status %d", name, err, test.status)
		}
	}
}

func TestHabitsAreReadFromTheVisitorsOwnFinishedGames(t *testing.T) {
	c := client.Client{URL: servertest.Hosted(t, lantern.New()).URL}
	places, err := client.Pair(t.Context(), c, c, "lantern")
	if err != nil {
		t.Fatal(err)
	}
	host, guest, ctx := places[0], places[1], t.Context()
	// The host bluffs in game 1 and doubts in game 2. Game 3 is still being played.
	err = errors.Join(
		host.Move(ctx, 1, 1, "fly arch"), host.Move(ctx, 1, 2, "claim reed"), guest.Move(ctx, 1, 1, "reply reed"),
		host.Resign(ctx, 1), host.Rematch(ctx, 1), guest.Rematch(ctx, 1),
		guest.Move(ctx, 2, 1, "fly arch"), guest.Move(ctx, 2, 2, "claim arch"), host.Move(ctx, 2, 1, "reply reed"),
		host.Resign(ctx, 2), host.Rematch(ctx, 2), guest.Rematch(ctx, 2), host.Move(ctx, 3, 1, "fly arch"))
	if err != nil {
		t.Fatal(err)
	}
	habits := func(key string) review.Habits {
		var answer struct{ Habits review.Habits }
		body := map[string]any{"tickets": []table.Ticket{{ID: host.ID, Keys: []string{key}}}}
		if err := c.Call(ctx, http.MethodPost, "/api/games/lantern/habits", "", body, &answer); err != nil {
			t.Fatal(err)
		}
		return answer.Habits
	}
	got := habits(host.Key)
	if truth, echo := got.Tendencies[0], got.Tendencies[1]; got.Games != 2 || truth.Count+echo.Count != 0 || truth.Of != 1 || echo.Of != 1 {
		t.Errorf("got %+v, want one bluff and one doubt in two games", got)
	}
	if got := habits(""); got.Games != 0 {
		t.Errorf("a visitor with no key was told of %d games", got.Games)
	}
}
