package main

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/foxfire-games/foxfire/internal/web/client"
)

// A limit on file size fails the server's writes as a full disk does, and needs
// no privilege.
func TestAFullDiskRefusesTheMoveAndLosesNothing(t *testing.T) {
	ctx, dir := t.Context(), t.TempDir()
	server, places := seeded(t, dir)
	var roomy unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_FSIZE, &roomy); err != nil {
		t.Fatal(err)
	}
	limitFiles := func(size uint64) {
		if err := unix.Prlimit(server.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: roomy.Max}, nil); err != nil {
			t.Fatal(err)
		}
	}
	if err := places[0].Move(ctx, 1, 2, "plant inkcap a1"); err != nil {
		t.Fatal(err)
	}

	limitFiles(1)
	err := places[0].Move(ctx, 1, 3, "probe d2 1")
	if refusal, ok := errors.AsType[*client.Error](err); !ok || refusal.Status != http.StatusServiceUnavailable || !strings.Contains(refusal.Message, "disk") {
		t.Fatalf("on a full disk a move gave %v", err)
	}
	var now position
	if err := places[0].Get(ctx, "", &now); err != nil || len(now.History) != 3 {
		t.Fatalf("the refused probe shows in %q (%v)", now.History, err)
	}

	limitFiles(roomy.Cur)
	if err := places[0].Move(ctx, 1, 3, "probe d2 2"); err != nil {
		t.Fatalf("with room again: %v", err)
	}
	server.kill()
	if got, want := historyAfterRestart(t, dir, places[0]), "seed hollow, seed ?, plant inkcap a1, probe d2 2 high"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
