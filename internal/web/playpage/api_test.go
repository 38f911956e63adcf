package playpage_test

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

func TestBothSeedAtOnceAndTwiceOver(t *testing.T) {
	_, c := start(t)
	for range 10 {
		places := pair(t, c, "blindcap")
		var clicks sync.WaitGroup
		errs := make([]error, 4)
		for i := range errs {
			clicks.Go(func() { errs[i] = places[i%2].Move(t.Context(), 1, 1, []string{"seed hollow", "seed inkcap"}[i%2]) })
		}
		clicks.Wait()
		must(t, errors.Join(errs...))
		if got := look(t, places[1]).History; !slices.Equal(got, []string{"seed ?", "seed inkcap"}) {
			t.Fatalf("the history is %q", got)
		}
	}
}

func TestARestartResumes(t *testing.T) {
	s, c := start(t)
	held, dealt := pair(t, c, "blindcap"), pair(t, c, "kuhn")
	send(t, held[1], "seed inkcap")
	all := func() []table.Snapshot {
		return []table.Snapshot{look(t, held[0]), look(t, held[1]), look(t, dealt[0]), look(t, dealt[1])}
	}
	before := all()
	s.Restart()
	if diff := cmp.Diff(before, all()); diff != "" || before[1].Held != "seed inkcap" {
		t.Errorf("seat 1 holds %q, and the restart changed:\n%s", before[1].Held, diff)
	}
	send(t, held[0], "seed hollow")
	if got := look(t, held[1]); len(got.History) != 2 || *got.Movers[0] != 0 || *got.Movers[1] != 1 {
		t.Errorf("the seeds are not recorded in seat order: %+v", got)
	}
}

func TestBadMovesChangeNothing(t *testing.T) {
	_, c := start(t)
	ctx, places := t.Context(), pair(t, c, "lantern")
	caller := places[0]
	send(t, caller, "fly arch")
	before := look(t, caller)

	must(t, caller.Move(ctx, 1, 1, " FLY  arch"))
	refused(t, caller.Move(ctx, 1, 1, "fly reed"), http.StatusConflict, "already made: fly arch")
	refused(t, caller.Move(ctx, 1, 3, "claim reed"), http.StatusConflict, "next move is number 2")
	refused(t, caller.Move(ctx, 2, 2, "claim reed"), http.StatusConflict, "at game 1")
	refused(t, caller.Move(ctx, 1, 2, "claim fern"), http.StatusBadRequest, "legal: claim {arch,reed}")
	refused(t, caller.Move(ctx, 1, 2, "foul 1"), http.StatusBadRequest, "legal:")
	refused(t, places[1].Move(ctx, 1, 1, "reply arch"), http.StatusConflict, "not your turn")
	refused(t, caller.Rematch(ctx, 1), http.StatusConflict, "finish this game")
	refused(t, client.Place{Client: c, ID: caller.ID, Key: rand.Text()}.Move(ctx, 1, 2, "claim reed"), http.StatusForbidden, "does not fit")
	refused(t, client.Place{Client: c, ID: caller.ID, Key: pair(t, c, "kuhn")[0].Key}.Resign(ctx, 1), http.StatusForbidden, "does not fit")
	refused(t, client.Place{Client: c, ID: "NOSUCH", Key: caller.Key}.Resign(ctx, 1), http.StatusNotFound, "no such table")
	for body, because := range map[string]string{
		``:                      "one JSON object",
		`[1]`:                   "one JSON object",
		`{"game":1`:             "malformed",
		`{"move":"claim reed"}`: `needs "game", "number"`,
		`{"game":"one"}`:        `"game" cannot be a JSON string`,
		`{"mvoe":"claim reed"}`: `unknown field "mvoe"`,
		`{"game":1,"number":2,"move":"claim reed"} {}`: "one JSON object",
	} {
		refused(t, caller.Post(ctx, "/moves", []byte(body), nil), http.StatusBadRequest, because)
	}
	for _, act := range []string{"/resign", "/rematch"} {
		refused(t, caller.Post(ctx, act, []byte(`{}`), nil), http.StatusBadRequest, `needs "game"`)
	}
	refused(t, caller.Move(ctx, 1, 2, strings.Repeat("a", 70_000)), http.StatusRequestEntityTooLarge, "64 KiB")

	if diff := cmp.Diff(before, look(t, caller)); diff != "" {
		t.Error(diff)
	}
}

type listedTable struct{ ID string }

func list(t *testing.T, c client.Client, tickets ...table.Ticket) (tables []listedTable) {
	t.Helper()
	must(t, c.Call(t.Context(), http.MethodPost, "/api/tables/list", "", map[string]any{"tickets": tickets}, &tables))
	return tables
}

func TestBadTablesAreNotMade(t *testing.T) {
	_, c := start(t)
	for body, because := range map[string]string{
		`{"game":"chess","mode":"bot"}`:                                "the games are blindcap, lantern, kuhn",
		`{"game":"poker.efg","mode":"bot"}`:                            "unknown game",
		`{"game":"lantern"}`:                                           "the mode is bot, device or link",
		`{"game":"lantern","mode":"bot","set":{"goal":3}}`:             `no option "goal"`,
		`{"game":"blindcap","mode":"bot","set":{"probes":9}}`:          "from 1 to 5",
		`{"game":"lantern","mode":"bot","set":3}`:                      "an object of options",
		`{"game":"lantern","mode":"bot","seat":2}`:                     "0 or 1",
		`{"game":"blindcap","mode":"bot","rival":"peek"}`:              "the rivals are",
		`{"game":"blindcap","mode":"bot","rival":"exec:true"}`:         "the rivals are",
		`{"game":"kuhn","mode":"link","guided":true}`:                  "against a bot",
		`{"game":"kuhn","mode":"link","name":"a\u0000"}`:               "control characters",
		`{"game":"kuhn","mode":"device","name":"a","guest_name":" A"}`: "different names",
		`{"game":"kuhn","mode":"link","name":"` + rand.Text() + `"}`:   "at most 24",
	} {
		refused(t, c.Call(t.Context(), http.MethodPost, "/api/tables", "", []byte(body), nil), http.StatusBadRequest, because)
	}
	if tables := list(t, c); len(tables) > 0 {
		t.Errorf("there are tables: %v", tables)
	}
}

func TestAnInvitationSeatsOnlyWhoeverAccepts(t *testing.T) {
	_, c := start(t)
	ctx := t.Context()
	host := create(t, c, table.Request{Game: "kuhn", Mode: table.ByLink, Seat: new(game.Seat(0))})
	invited, err := host.Invite(ctx)
	must(t, err)
	if again, _ := host.Invite(ctx); again.Key != invited.Key || invited.Key == host.Key {
		t.Errorf("the invitations %s and %s should be one, and not the host's key", invited.Key, again.Key)
	}

	// A chat app's preview, and then a guest who only looks.
	must(t, c.Call(ctx, http.MethodGet, "/join/"+host.ID, "", nil, nil))
	if s := look(t, invited); !s.Waiting || s.Seat != nil {
		t.Fatalf("looking took the seat: %+v", s)
	}
	refused(t, host.Move(ctx, 1, 1, "bet"), http.StatusConflict, "when your guest accepts")
	refused(t, invited.Move(ctx, 1, 1, "bet"), http.StatusForbidden, "only a player")
	_, err = client.Place{Client: c, ID: host.ID}.Accept(ctx, "Eve", rand.Text())
	refused(t, err, http.StatusForbidden, "needs the invitation")
	_, err = invited.Accept(ctx, "South", "1")
	refused(t, err, http.StatusBadRequest, "nonce")

	nonce := rand.Text()
	guest, err := invited.Accept(ctx, "South", nonce)
	must(t, err)
	if again, _ := invited.Accept(ctx, "South", nonce); again.Key != guest.Key {
		t.Error("accepting again lost the seat")
	}
	_, err = invited.Accept(ctx, "Eve", rand.Text())
	refused(t, err, http.StatusConflict, "South has already accepted")
	if look(t, invited).Seat != nil || *look(t, guest).Seat != 1 {
		t.Error("only the guest's own key should give seat 1")
	}
}

func TestARematchSwapsSeatsAndKeepsScore(t *testing.T) {
	s, c := start(t)
	ctx, places := t.Context(), pair(t, c, "kuhn")
	host, guest := places[0], places[1]
	for number := 1; number <= 3; number++ {
		must(t, errors.Join(guest.Resign(ctx, number), guest.Resign(ctx, number), host.Rematch(ctx, number), host.Rematch(ctx, number)))
		if got := look(t, guest); got.Game != number || !got.Players[got.HostSeat].WantsRematch {
			t.Fatalf("one player's asking twice gave %+v", got)
		}
		must(t, errors.Join(guest.Rematch(ctx, number), guest.Rematch(ctx, number), guest.Resign(ctx, number)))
	}
	s.Restart()
	got := look(t, host)
	if got.Game != 4 || *got.Seat != 1 || got.Outcome != nil || got.Players[1].Wins != 3 || got.Players[0].Wins != 0 {
		t.Errorf("after three wins from seat 0 the host sees %+v", got)
	}
	refused(t, host.Move(ctx, 3, 1, "bet"), http.StatusConflict, "over")
}

func TestPresenceOutlastsOneOfTwoTabs(t *testing.T) {
	_, c := start(t)
	places := pair(t, c, "kuhn")
	host, tab, otherTab := watch(t, places[0]), watch(t, places[1]), watch(t, places[1])
	next(t, otherTab)
	await(t, host, func(s table.Snapshot) bool { return s.Players[1].Connected })
	tab.Close()
	send(t, places[0], "bet")
	if !await(t, otherTab, func(s table.Snapshot) bool { return len(s.Legal) > 0 }).Players[1].Connected {
		t.Error("closing one tab shows the guest as away")
	}
	otherTab.Close()
	await(t, host, func(s table.Snapshot) bool { return !s.Players[1].Connected })

	_, err := watch(t, client.Place{Client: c, ID: places[0].ID, Key: "WRONG"}).Next(t.Context())
	refused(t, err, http.StatusForbidden, "does not fit")
}

func TestDealsAndSeatsAreDrawnAfresh(t *testing.T) {
	_, c := start(t)
	// 2 seats and 3 cards: 150 tables miss one pair about once in 10^11 runs.
	seen := map[string]bool{}
	for i := 0; i < 150 && len(seen) < 6; i++ {
		seen[strings.Join(look(t, create(t, c, table.Request{Game: "kuhn", Mode: table.ByLink})).History, ", ")] = true
	}
	if len(seen) != 6 {
		t.Errorf("the hosts saw only %v", seen)
	}
}

func TestVisitorsSeeOnlyTheirOwnGames(t *testing.T) {
	s := servertest.Hosted(t, games...)
	ctx, visitor := t.Context(), client.Client{URL: s.URL}
	owner := client.Client{URL: s.URL, Header: http.Header{"Authorization": {"Bearer " + s.OwnerToken}}}
	request := table.Request{Game: "kuhn", Mode: table.OnOneDevice}
	owners, mine, theirs := create(t, owner, request), create(t, visitor, request), create(t, visitor, request)

	got := list(t, visitor, table.Ticket{ID: mine.ID, Keys: []string{mine.Key}},
		table.Ticket{ID: theirs.ID, Keys: []string{mine.Key}}, table.Ticket{ID: theirs.ID, Keys: []string{""}}, table.Ticket{ID: owners.ID})
	if !slices.Equal(got, []listedTable{{mine.ID}}) {
		t.Errorf("the visitor's list is %v", got)
	}
	if got := list(t, owner); !slices.Equal(got, []listedTable{{owners.ID}}) {
		t.Errorf("the owner's list is %v", got)
	}
	refused(t, client.Place{Client: visitor, ID: owners.ID}.Post(ctx, "/keys", nil, nil), http.StatusForbidden, "only the owner")
	refused(t, client.Place{Client: visitor, ID: owners.ID}.Post(ctx, "/disown", nil, nil), http.StatusForbidden, "only the owner")
	refused(t, client.Place{Client: owner, ID: mine.ID}.Post(ctx, "/keys", nil, nil), http.StatusForbidden, "a visitor's")
}

func TestOneAddressIsLimited(t *testing.T) {
	c := client.Client{URL: servertest.Hosted(t, games...).URL}
	place := create(t, c, table.Request{Game: "kuhn", Mode: table.ByLink})
	var err error
	for i := 0; i < 60 && err == nil; i++ {
		_, err = c.Create(t.Context(), table.Request{Game: "kuhn", Mode: table.ByLink})
	}
	refused(t, err, http.StatusTooManyRequests, "many tables")

	for range 200 {
		watch(t, place)
	}
	_, err = place.Watch(t.Context())
	refused(t, err, http.StatusTooManyRequests, "")
}

func TestOptionsReachTheRulesAndTheRecord(t *testing.T) {
	_, c := start(t)
	places, err := c.Create(t.Context(), table.Request{Game: "lantern", Mode: table.OnOneDevice, Seat: new(game.Seat(0)), Set: map[string]string{"target": "2"}})
	must(t, err)
	send(t, places[0], "fly arch", "claim reed")
	send(t, places[1], "reply arch") // A true Mimic: two sparks.
	var record json.RawMessage
	must(t, places[0].Get(t.Context(), "/records/1", &record))
	for _, want := range []string{`"set":{"target":2}`, `"winner":1`, `"players":["Player 1","Player 2"]`} {
		if !strings.Contains(string(record), want) {
			t.Errorf("%s lacks %s", record, want)
		}
	}
}
