package playpage_test

import (
	"crypto/rand"
	"errors"
	"net/http"
	"os"
	"slices"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

func invited(t *testing.T, c client.Client, hostName string) (host, invitation client.Place) {
	t.Helper()
	host = create(t, c, table.Request{Game: "kuhn", Mode: table.ByLink, Seat: new(game.Seat(0)), Name: hostName})
	invitation, err := host.Invite(t.Context())
	must(t, err)
	return host, invitation
}

func TestACancelledInvitationSeatsNobody(t *testing.T) {
	s, c := start(t)
	ctx := t.Context()
	for _, route := range []string{"/cancel", "/disown"} {
		host, invitation := invited(t, c, "North")
		refused(t, invitation.Post(ctx, "/cancel", nil, nil), http.StatusForbidden, "only the host")
		must(t, errors.Join(host.Post(ctx, route, nil, nil), host.Post(ctx, route, nil, nil)))
		s.Restart()
		_, err := invitation.Accept(ctx, "South", rand.Text())
		refused(t, err, http.StatusConflict, "cancelled")
		_, err = host.Invite(ctx)
		refused(t, err, http.StatusConflict, "cancelled")
		if got := list(t, c, table.Ticket{ID: host.ID, Keys: []string{host.Key}}); len(got) > 0 {
			t.Errorf("after %s the list is %v", route, got)
		}
	}
	refused(t, pair(t, c, "kuhn")[0].Post(ctx, "/cancel", nil, nil), http.StatusConflict, "Guest has already accepted")
}

func TestALateRequestCannotChangeAnotherOffer(t *testing.T) {
	s, c := start(t)
	ctx, places := t.Context(), pair(t, c, "kuhn")
	host, guest := places[0], places[1]
	first := map[string]int{"game": 1, "offer": 1}
	must(t, errors.Join(host.Resign(ctx, 1), host.Post(ctx, "/rematch", first, nil), guest.Post(ctx, "/no-rematch", first, nil)))
	s.Restart()
	refused(t, host.Post(ctx, "/rematch", first, nil), http.StatusConflict, "no longer open")
	if got := look(t, host); got.Offer != 2 || got.DeclinedBy == nil || *got.DeclinedBy != 1 || got.Players[0].WantsRematch {
		t.Fatalf("after a refusal the host sees %+v", got)
	}

	must(t, errors.Join(host.Rematch(ctx, 1), guest.Post(ctx, "/no-rematch", first, nil)))
	if got := look(t, guest); !got.Players[0].WantsRematch || got.DeclinedBy != nil {
		t.Fatalf("refusing the first offer again gave %+v", got)
	}
	must(t, errors.Join(host.EndOffer(ctx, 1), host.EndOffer(ctx, 1)))
	if got := look(t, guest); got.Offer != 3 || got.DeclinedBy != nil || got.Players[0].WantsRematch {
		t.Fatalf("withdrawing twice gave %+v", got)
	}
	must(t, errors.Join(host.Rematch(ctx, 1), guest.Rematch(ctx, 1)))
	refused(t, host.EndOffer(ctx, 1), http.StatusConflict, "already begun")
}

func TestTwoPlayersNeverShareAName(t *testing.T) {
	_, c := start(t)
	_, invitation := invited(t, c, "Zoë Lee")
	for _, name := range []string{"Zoë Lee", " ZOË  lee", "Zoe\u0308 Lee", "Zoë\u200b Lee", "Ｚoë\u00a0Lee"} {
		_, err := invitation.Accept(t.Context(), name, rand.Text())
		refused(t, err, http.StatusBadRequest, "choose another name")
		_, err = c.Create(t.Context(), table.Request{Game: "kuhn", Mode: table.OnOneDevice, Name: "Zoë Lee", GuestName: name})
		refused(t, err, http.StatusBadRequest, "different names")
	}
	_, err := invitation.Accept(t.Context(), "Zoe Lee", rand.Text())
	must(t, err)

	players := look(t, create(t, c, table.Request{Game: "kuhn", Mode: table.AgainstBot, Seat: new(game.Seat(0)), Name: "moth"})).Players
	if players[0].Name != "moth" || players[1].Name != "Moth (bot)" {
		t.Errorf("the players are %+v", players)
	}
}

func TestATableIsListedOnceWithAKeyToEachSeatHeld(t *testing.T) {
	_, c := start(t)
	places := pair(t, c, "kuhn")
	id, host, guest := places[0].ID, places[0].Key, places[1].Key
	var spare table.Ticket
	must(t, places[0].Post(t.Context(), "/keys", nil, &spare))
	for name, test := range map[string]struct{ held, want []string }{
		"two keys to one seat": {[]string{host, spare.Keys[0]}, []string{host}},
		"both seats":           {[]string{guest, "WRONG", host, spare.Keys[0]}, []string{host, guest}},
		"the guest's":          {[]string{guest, guest}, []string{guest}},
	} {
		var tickets, got []table.Ticket
		for _, key := range test.held {
			tickets = append(tickets, table.Ticket{ID: id, Keys: []string{key}})
		}
		must(t, c.Call(t.Context(), http.MethodPost, "/api/tables/list", "", map[string]any{"tickets": tickets}, &got))
		if len(got) != 1 || !slices.Equal(got[0].Keys, test.want) {
			t.Errorf("%s: got %v, want one table with %v", name, got, test.want)
		}
	}
	refused(t, places[0].Post(t.Context(), "/seats", map[string]any{"keys": []string{"WRONG", ""}}, nil), http.StatusForbidden, "does not fit")
}

func startWithDatabase(t *testing.T, fixture string) client.Client {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("../server/testdata/"+fixture)))
	return client.Client{URL: servertest.StartWith(t, server.Config{Games: games, DataDir: dir}).URL}
}

func TestAFormatOneTableTakesTheNewEvents(t *testing.T) {
	guest := client.Place{Client: startWithDatabase(t, "format1"), ID: "6P2DZ3SJ7GCBNECI4XK2HIVICJ", Key: "52BIYIOKW4WXIPATM2WQUZLFCE"}
	must(t, errors.Join(guest.Resign(t.Context(), 2), guest.Rematch(t.Context(), 2), guest.EndOffer(t.Context(), 2)))
	if got := look(t, guest); got.Game != 2 || got.Offer != 2 || got.Players[0].Name != "Ben" || got.Players[0].Wins != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestAFormatTwoDatabaseStillPlays(t *testing.T) {
	c := startWithDatabase(t, "format2")
	if got := look(t, client.Place{Client: c, ID: "OXYMTNSTUT26YSZBBIGCVEPTL5"}); !got.Cancelled {
		t.Errorf("the cancelled table is %+v", got)
	}
	host := client.Place{Client: c, ID: "HK6663T26437I3B5ZEAJDQTONB", Key: "FVR2HISYSNEO77WNYH6MHFLMLX"}
	if got := look(t, host); got.Offer != 2 || got.DeclinedBy == nil || *got.DeclinedBy != 1 {
		t.Errorf("the table whose rematch was declined is %+v", got)
	}
	must(t, host.Rematch(t.Context(), 1))
}
