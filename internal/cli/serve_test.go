package cli

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/skip2/go-qrcode"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/web/client"
)

// brokenParts is a game whose Print page makes a worker panic.
type brokenParts struct{ game.Game }

func (brokenParts) Parts(float64) []fit.Part { panic("the mould is cracked") }

// serving runs a command line on a free loopback port. It returns what that
// prints, and a function that stops it and returns its log.
func serving(t *testing.T, args ...string) (printed io.Reader, stop func() string) {
	usualLog := slog.Default()
	var log bytes.Buffer
	printed, out := io.Pipe()
	root := (&app{games: match.Catalog{brokenParts{kuhn.New()}}}).rootCommand()
	root.SetArgs(append(args, "--no-open", "--addr", "127.0.0.1:0", "--data", t.TempDir()))
	root.SetOut(out)
	root.SetErr(&log)
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() {
		ended <- root.ExecuteContext(ctx)
		_ = out.Close()
	}()
	stop = sync.OnceValue(func() string {
		cancel()
		_, _ = io.Copy(io.Discard, printed)
		if err := <-ended; err != nil {
			t.Errorf("%q: %v", args, err)
		}
		slog.SetDefault(usualLog)
		return log.String()
	})
	t.Cleanup(func() { stop() })
	return printed, stop
}

func TestThePrintedTokenUnlocksAHostedServer(t *testing.T) {
	for _, args := range [][]string{{"--lan"}, {"serve", "--public", "https://games.example"}} {
		printed, _ := serving(t, args...)
		var text string
		for lines := bufio.NewScanner(printed); !strings.Contains(text, "Ctrl-C") && lines.Scan(); {
			text += lines.Text() + "\n"
		}
		found := regexp.MustCompile(`(?s)Foxfire is at (\S+).*/owner#(\S+)`).FindStringSubmatch(text)
		if found == nil {
			t.Fatalf("%q printed:\n%s", args, text)
		}
		ask := func(token string) error {
			return client.Client{URL: found[1]}.Call(t.Context(), http.MethodDelete, "/api/jobs/X", token, nil, nil)
		}
		if visitor, owner := ask(""), ask(found[2]); visitor == nil || owner != nil {
			t.Errorf("%q: a visitor got %v, and the owner %v", args, visitor, owner)
		}
	}
}

func TestPhonesAreShownTheAddressAndItsQRCode(t *testing.T) {
	at := addresses{URL: "http://127.0.0.1:3693", SharedURL: "http://192.168.1.5:3693", OwnerURL: "http://127.0.0.1:3693/owner#TOKEN"}
	code, err := qrcode.New(at.SharedURL, qrcode.Low)
	if err != nil {
		t.Fatal(err)
	}
	var printed strings.Builder
	at.print(&printed, true)
	if want := at.SharedURL + "\n\n" + code.ToSmallString(false); !strings.Contains(printed.String(), want) {
		t.Errorf("got:\n%s\nwant it to hold:\n%s", &printed, want)
	}
}

func TestTheWholeLogIsStructured(t *testing.T) {
	printed, stop := serving(t, "serve", "--json", "--public", "https://games.example")
	var at addresses
	if err := json.NewDecoder(printed).Decode(&at); err != nil {
		t.Fatal(err)
	}
	_ = client.Client{URL: at.URL}.Call(t.Context(), http.MethodGet, "/api/games/kuhn/print/0.30/parts", "", nil, nil)

	var messages []string
	for line := range strings.Lines(stop()) {
		var entry struct{ Msg string }
		if err := json.Unmarshal([]byte(line), &entry); err != nil {
			t.Errorf("%q: %v", line, err)
		}
		messages = append(messages, entry.Msg)
	}
	if want := []string{"serving", "work panicked", "request failed", "stopping"}; !slices.Equal(messages, want) {
		t.Errorf("the log says %q, want %q", messages, want)
	}
}

func TestTheSystemdUnitServesWhereNginxLooks(t *testing.T) {
	read := func(name, pattern string) string {
		data, err := os.ReadFile("../../deploy/" + name)
		found := regexp.MustCompile(pattern).FindSubmatch(data)
		if found == nil {
			t.Fatalf("%s has no %s (%v)", name, pattern, err)
		}
		return string(found[1])
	}
	command := read("foxfire.service", `ExecStart=foxfire (.*)`)
	if upstream := read("nginx.conf", `server (\S+) max_fails`); !strings.Contains(command, "--addr "+upstream+" ") {
		t.Errorf("nginx looks at %s, but the unit runs %s", upstream, command)
	}
	printed, _ := serving(t, append(strings.Fields(command), "--json")...)
	var at addresses
	err := json.NewDecoder(printed).Decode(&at)
	if want := "https://" + read("nginx.conf", `server_name (\S+);`); at.SharedURL != want {
		t.Errorf("visitors come through %q (%v), want %s", at.SharedURL, err, want)
	}
}
