package main

import (
	"database/sql"
	"errors"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/internal/web/client"
)

func TestMain(m *testing.M) {
	serveIfAsked()
	m.Run()
}

func TestEveryTableKeepsMovingUnderLoad(t *testing.T) {
	report, err := load{tables: 6, every: 40 * time.Millisecond, length: 2 * time.Second}.run(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	if len(report.failures) > 0 || len(report.delays) < 6 {
		t.Error(report)
	}
}

func TestKillsLoseNothing(t *testing.T) {
	report, err := crash{tables: 6, kills: 5}.run(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	if report.games < 6 || report.moves < 6*4 {
		t.Errorf("too little was played to show anything: %v", report)
	}
}

func TestCrashTrialFindsALostMove(t *testing.T) {
	dir := t.TempDir()
	loseMoves := func() {
		db, _ := sql.Open("sqlite", filepath.Join(dir, "foxfire.db"))
		defer db.Close()
		if _, err := db.Exec("DELETE FROM events WHERE kind = 'move'"); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := (crash{tables: 2, kills: 1, afterKill: loseMoves}).run(t.Context(), dir); !errors.Is(err, errLost) {
		t.Errorf("got %v, want %v", err, errLost)
	}
}

// seeded starts a server with a game of Blindcap in which both have seeded.
func seeded(t *testing.T, dir string) (*process, [2]client.Place) {
	server, err := startServer(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.kill)
	places, err := client.Pair(t.Context(), server.client, server.client, "blindcap")
	if err == nil {
		err = errors.Join(places[0].Move(t.Context(), 1, 1, "seed hollow"), places[1].Move(t.Context(), 1, 1, "seed bracket"))
	}
	if err != nil {
		t.Fatal(err)
	}
	return server, places
}

func historyAfterRestart(t *testing.T, dir string, place client.Place) string {
	server, err := startServer(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer server.kill()
	var now position
	place.Client = server.client
	if err := place.Get(t.Context(), "", &now); err != nil {
		t.Fatal(err)
	}
	return strings.Join(now.History, ", ")
}

func TestAProbeThatWasShownSurvivesAKill(t *testing.T) {
	ctx, dir := t.Context(), t.TempDir()
	server, places := seeded(t, dir)
	feed, err := places[0].Watch(ctx)
	if err == nil {
		err = places[0].Move(ctx, 1, 2, "plant inkcap a1")
	}
	// The kill follows the reveal, without waiting for the move's answer.
	go func() { _ = places[0].Move(ctx, 1, 3, "probe d2 1") }()
	for shown := []byte{}; err == nil && !strings.Contains(string(shown), "probe d2 1 low"); {
		shown, err = feed.Next(ctx)
	}
	if err != nil {
		t.Fatal(err)
	}
	server.kill()
	if got := historyAfterRestart(t, dir, places[0]); !strings.HasSuffix(got, "probe d2 1 low") {
		t.Errorf("after the kill the history is %s", got)
	}
}

func TestASecondProcessDoesNoHarm(t *testing.T) {
	dir := t.TempDir()
	server, places := seeded(t, dir)
	if second, err := startServer(dir); err == nil {
		second.kill()
		t.Fatal("a second server started on the same folder")
	} else if !strings.Contains(err.Error(), "another Foxfire is serving games from the data folder") {
		t.Error(err)
	}
	if err := errors.Join(places[0].Move(t.Context(), 1, 2, "plant inkcap a1"), server.end(syscall.SIGTERM)); err != nil {
		t.Fatal(err)
	}
	if got, want := historyAfterRestart(t, dir, places[0]), "seed hollow, seed ?, plant inkcap a1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
