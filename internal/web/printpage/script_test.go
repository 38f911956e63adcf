package printpage_test

import (
	"fmt"
	"log/slog"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/mesh/stl"
	"github.com/foxfire-games/foxfire/internal/script"
	"github.com/foxfire-games/foxfire/internal/web/printpage"
	"github.com/foxfire-games/foxfire/internal/web/site"
)

func TestDownloadsFollowAScriptAndItsDrawing(t *testing.T) {
	dir := t.TempDir()
	save := func(thickness, length float64) {
		t.Helper()
		for name, text := range map[string]string{
			"logo.svg": fmt.Sprintf(`<svg><rect width="10" height="%g"/></svg>`, length),
			"duel.star": "Game(\"Duel\")\ndef play():\n    tie()\ndef parts(clearance):\n" +
				fmt.Sprintf("    Part(\"logo\", solid.drawing(\"logo.svg\", 10).extrude(0, %g))\n", thickness),
		} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	save(1, 5)
	watched, err := script.Watch(t.Context(), filepath.Join(dir, "duel.star"), script.LibraryIn(dir))
	if err != nil {
		t.Fatal(err)
	}
	s := site.New(site.Config{Games: match.Catalog{watched}, Log: slog.New(slog.DiscardHandler)})
	printpage.Add(s)
	server := httptest.NewServer(s)
	t.Cleanup(s.Close)
	t.Cleanup(server.Close)

	await := func(want float64) {
		t.Helper()
		for deadline := time.Now().Add(time.Minute); ; time.Sleep(100 * time.Millisecond) {
			m, _, err := stl.Decode(get(t, server.URL+"/api/games/duel/print/0.3/files/logo.stl", http.StatusOK))
			switch {
			case err != nil:
				t.Fatal(err)
			case math.Abs(m.Volume()-want) < 0.1:
				return
			case time.Now().After(deadline):
				t.Fatalf("the part still holds %g mm³, want %g", m.Volume(), want)
			}
		}
	}
	await(50)
	save(2, 5)
	await(100)
	save(2, 20)
	await(400)
}
