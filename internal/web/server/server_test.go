package server_test

import (
	"bufio"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// startAndStop returns a server that has run, to see how it was set up.
func startAndStop(t *testing.T, config server.Config) (*server.Server, error) {
	config.DataDir, config.Log = t.TempDir(), slog.New(slog.DiscardHandler)
	s, err := server.Start(t.Context(), config)
	if err != nil {
		return nil, err
	}
	ended, end := context.WithCancel(t.Context())
	end()
	return s, s.Serve(ended)
}

func TestABusyPort(t *testing.T) {
	usual := fmt.Sprintf("127.0.0.1:%d", server.DefaultPort)
	if squatter, err := net.Listen("tcp", usual); err == nil {
		defer squatter.Close()
	}
	s, err := startAndStop(t, server.Config{})
	must(t, err)
	if s.BusyPort != server.DefaultPort || s.URL == "http://"+usual || !strings.HasPrefix(s.URL, "http://127.0.0.1:") || s.Access.Hosted() {
		t.Errorf("the server is %+v", s)
	}
	// Somebody expects the server at a port that was named, or that a proxy uses.
	for _, config := range []server.Config{{Addr: usual}, {Public: "https://games.example"}} {
		if _, err := startAndStop(t, config); err == nil || !strings.Contains(err.Error(), "cannot listen at "+usual) {
			t.Errorf("%+v gave %v", config, err)
		}
	}
}

func TestAnAddressBeyondLoopbackIsHosted(t *testing.T) {
	s, err := startAndStop(t, server.Config{Addr: ":0"})
	must(t, err)
	if !s.Access.LAN || s.Access.OwnerToken == "" {
		t.Errorf("anybody on the network would be the owner: %+v", s.Access)
	}
}

func TestThePublicAddressBecomesAnOrigin(t *testing.T) {
	s, err := startAndStop(t, server.Config{Addr: "127.0.0.1:0", Public: "HTTPS://Games.Example:443/"})
	must(t, err)
	if s.Access.Origin != "https://games.example" {
		t.Errorf("the origin is %q", s.Access.Origin)
	}
}

func TestARequestUnderWayOutlastsAStop(t *testing.T) {
	s := servertest.Start(t, kuhn.New())
	address := strings.TrimPrefix(s.URL, "http://")
	conn, err := net.Dial("tcp", address)
	must(t, err)
	defer conn.Close()
	answers := bufio.NewReader(conn)
	expect := func(status int) {
		t.Helper()
		response, err := http.ReadResponse(answers, nil)
		must(t, err)
		defer response.Body.Close()
		if response.StatusCode != status {
			t.Fatalf("got %s, want %d", response.Status, status)
		}
	}
	const body = `{"game":"kuhn","mode":"link"}`
	fmt.Fprintf(conn, "POST /api/tables HTTP/1.1\r\nHost: %s\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", address, len(body))
	expect(http.StatusContinue) // Its handler has begun.

	go s.Stop()
	for probe, err := net.Dial("tcp", address); err == nil; probe, err = net.Dial("tcp", address) {
		_ = probe.Close()
		time.Sleep(time.Millisecond)
	}
	fmt.Fprint(conn, body)
	expect(http.StatusOK)
}

func TestHeadersAreLimited(t *testing.T) {
	c := client.Client{URL: servertest.Start(t, kuhn.New()).URL}
	must(t, c.Call(t.Context(), http.MethodGet, "/healthz", strings.Repeat("a", 31<<10), nil, nil))
	err := c.Call(t.Context(), http.MethodGet, "/healthz", strings.Repeat("a", 48<<10), nil, nil)
	if refusal, ok := errors.AsType[*client.Error](err); !ok || refusal.Status != http.StatusRequestHeaderFieldsTooLarge {
		t.Errorf("48 KiB of headers gave %v", err)
	}
}

func TestOnlyVisitorsIdleTablesExpire(t *testing.T) {
	ctx := t.Context()
	s := servertest.StartWith(t, server.Config{Games: match.Catalog{kuhn.New()}, LAN: true, Keep: 24 * time.Hour})
	create := func(token string) client.Place {
		c := client.Client{URL: s.URL, Header: http.Header{"Authorization": {"Bearer " + token}}}
		places, err := c.Create(ctx, table.Request{Game: "kuhn", Mode: table.ByLink})
		must(t, err)
		return places[0]
	}
	idle, recent, owners := create(""), create(""), create(s.OwnerToken)
	s.Stop()
	db, _ := sql.Open("sqlite", filepath.Join(s.DataDir, "foxfire.db"))
	defer db.Close()
	_, err := db.Exec("UPDATE tables SET updated = updated - 3600 * iif(id = ?, 23, 25)", recent.ID)
	must(t, err)

	s.Restart()
	for deadline := time.Now().Add(time.Minute); idle.Get(ctx, "", nil) == nil; time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the idle table is still there")
		}
	}
	must(t, recent.Get(ctx, "", nil))
	must(t, owners.Get(ctx, "", nil))
}

// The fixture is a backup made with the command in docs/hosting.md. It must open for good.
func TestAFormatOneDatabaseStillPlays(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/format1")))
	s := servertest.StartWith(t, server.Config{Games: match.Catalog{blindcap.New(), lantern.New()}, DataDir: dir})
	guest := client.Place{Client: client.Client{URL: s.URL}, ID: "6P2DZ3SJ7GCBNECI4XK2HIVICJ", Key: "52BIYIOKW4WXIPATM2WQUZLFCE"}

	var now table.Snapshot
	must(t, guest.Get(t.Context(), "", &now))
	got := fmt.Sprintln(now.Game, *now.Seat, now.Players, now.Options["probes"], now.History)
	if want := "2 seat 0 [{Ben false false 1 false} {Ada false false 0 false}] 4 []\n"; got != want {
		t.Errorf("got %swant %s", got, want)
	}
	must(t, guest.Move(t.Context(), 2, 1, "seed hollow")) // Ada's is held from before the backup.
	must(t, guest.Move(t.Context(), 2, 2, "plant inkcap a1"))
}

func TestATableOutlivesAStartWithoutItsGame(t *testing.T) {
	with := servertest.Start(t, kuhn.New())
	c := client.Client{URL: with.URL}
	places, err := client.Pair(t.Context(), c, c, "kuhn")
	must(t, err)
	with.Stop()

	without := servertest.StartWith(t, server.Config{Games: match.Catalog{lantern.New()}, DataDir: with.DataDir})
	places[1].Client.URL = without.URL
	if err := places[1].Get(t.Context(), "", nil); err == nil || !strings.Contains(err.Error(), "started without its game") {
		t.Errorf("got %v", err)
	}
	without.Stop()
	with.Restart()
	must(t, places[0].Move(t.Context(), 1, 1, "bet"))
}

// This follows docs/hosting.md, with the driver in place of the sqlite3 command.
func TestABackupOfARunningServerRestores(t *testing.T) {
	ctx, s := t.Context(), servertest.Start(t, lantern.New())
	c := client.Client{URL: s.URL}
	places, err := client.Pair(ctx, c, c, "lantern")
	must(t, err)
	must(t, places[0].Move(ctx, 1, 1, "fly arch"))

	database, backup := filepath.Join(s.DataDir, "foxfire.db"), filepath.Join(t.TempDir(), "backup.db")
	db, _ := sql.Open("sqlite", "file:"+filepath.ToSlash(database)+"?mode=ro")
	_, err = db.Exec("VACUUM INTO ?", backup)
	must(t, errors.Join(err, db.Close()))
	must(t, places[0].Move(ctx, 1, 2, "claim reed"))

	s.Stop()
	replaced, _ := filepath.Glob(database + "*")
	for _, file := range replaced {
		must(t, os.Remove(file))
	}
	must(t, os.Rename(backup, database))
	s.Restart()
	var now table.Snapshot
	must(t, places[0].Get(ctx, "", &now))
	if !slices.Equal(now.History, []string{"fly arch"}) {
		t.Errorf("the restored game is %q", now.History)
	}
}
