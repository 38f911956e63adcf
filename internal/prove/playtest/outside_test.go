//go:build unix

package playtest_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/verdict"
)

// outside writes a bot that runs firstTime on the very first request, and
// otherwise takes 3.
func outside(t *testing.T, firstTime string) playtest.Request {
	t.Helper()
	dir := t.TempDir()
	script := fmt.Sprintf(`cd %q
while read -r request; do
	if [ ! -e asked ]; then : >asked; %s; fi
	echo '{"move":"Take  3"}'
done`, dir, firstTime)
	path := filepath.Join(dir, "my bot.sh")
	if err := os.WriteFile(path, []byte(script), 0o644); err != nil {
		t.Fatal(err)
	}
	request := between(fmt.Sprintf("exec:sh %q", path), "random", 6)
	request.AllowOutside, request.Workers, request.Budget = true, 1, 2*time.Second
	return request
}

func TestABadAnswerForfeitsThatGameOnly(t *testing.T) {
	for _, c := range [][2]string{
		{`echo '{"move":"toss 0"}'`, `illegal move "toss 0"; legal: take {0,1,2,3}`},
		{`echo thinking`, `illegal answer: "thinking" is not of the form`},
		{`echo '{"error":"I resign"}'`, `no answer: the bot said "I resign"`},
		{`echo oops >&2; exit 3`, `no answer: the program ended (exit status 3), saying "oops"`},
		{`head -c 2000000 /dev/zero`, "at most 1 MB"},
		{`sleep 60`, "late: no answer within its 2s"},
	} {
		t.Run(c[1], func(t *testing.T) {
			t.Parallel()
			v, request := toyVariant(t, ""), outside(t, c[0])
			var text bytes.Buffer
			request.Traces = &text
			r := run(t, v, request)
			if r.Games != 6 || r.ByBot[0].Forfeits != 1 {
				t.Errorf("%d games with %d forfeits, want 6 with 1: %v", r.Games, r.ByBot[0].Forfeits, r.Faults)
			}
			expect(t, r, "forfeits", verdict.Warn, "1 of 6")
			if first := records(t, v, &text)[0]; first.Ended == nil || first.Ended.Seat != 0 || !strings.Contains(first.Ended.Reason, c[1]) {
				t.Errorf("the first game ended with %+v", first.Ended)
			}
		})
	}
}

// The bot's child holds a named pipe open, whose reader sees the end only once
// every holder is gone.
func TestNoProcessIsLeftBehind(t *testing.T) {
	for name, after := range map[string]string{"finished": ":", "interrupted": "sleep 60"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			pipe := filepath.Join(t.TempDir(), "pipe")
			if err := syscall.Mkfifo(pipe, 0o600); err != nil {
				t.Fatal(err)
			}
			ctx, stop := context.WithCancel(t.Context())
			defer stop()
			gone := make(chan struct{})
			go func() {
				defer close(gone)
				held, err := os.Open(pipe)
				if err != nil {
					t.Error(err)
					return
				}
				defer held.Close()
				if name == "interrupted" {
					stop()
				}
				_, _ = io.Copy(io.Discard, held)
			}()
			r, _ := playtest.Run(ctx, toyVariant(t, ""), outside(t, fmt.Sprintf("exec 3>%q; sleep 60 & %s", pipe, after)))
			if r == nil || r.Forfeits > 0 {
				t.Errorf("got %+v, want a report with no forfeit", r)
			}
			select {
			case <-gone:
			case <-time.After(20 * time.Second):
				t.Error("the bot's child is still running")
			}
		})
	}
}

func TestAnOutsideBotThatCannotRunIsRefused(t *testing.T) {
	for name, want := range map[string]string{"exec:./no-such-bot": "cannot run ./no-such-bot", "exec:": "needs a command", "exec:sh 'a": "quotes closed"} {
		request := between(name, "random", 2)
		request.AllowOutside = true
		if _, err := playtest.Run(t.Context(), toyVariant(t, ""), request); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want an error with %q", name, err, want)
		}
	}
}
