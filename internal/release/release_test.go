package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// The released program of testdata/released.txtar has one of everything that is
// guarded. Each edit breaks one promise, and the guard must name them all.
func TestEveryKindOfBreakIsFound(t *testing.T) {
	breaks := []struct{ old, changed, complaint string }{
		{"func Deal(seed int)", "func Deal(seed int64)", "Go: Deal: changed from func(int) to func(int64)"},
		{"const Suits", "const suits", "Go: Suits: removed"},
		{"interface{ Play() }", "interface{ Play(); Pass() }", "Go: Player.Pass: added"},
		{`"shuffle\tx\n"`, `""`, "commands and flags: lacks foxfire shuffle --seed"},
		{`--json\tx\n`, ``, "commands and flags: lacks foxfire games --json"},
		{`{"name":"owl"}`, `{"name":"hawk"}`, "foxfire games --json: lacks .games[].bots[] named snap owl"},
		{`{"name":"lid"}`, `{"name":"cover"}`, "GET /parts: lacks .parts[] named lid"},
		{`"title":"Snap",`, ``, "foxfire games --json: lacks .games[].title string"},
		{`"cards":52`, `"cards":"52"`, "foxfire games --json: lacks .games[].cards number"},
		{`{"version":1}`, `{"format":1}`, "file saved.json: lacks .version number"},
		{`json:"rare,omitempty"`, `json:"seldom,omitempty"`, "JSON names in the source: lacks rare"},
		{`"GET /healthz"`, `"GET /health"`, "GET /healthz: gone"},
		{`"GET /kit"`, `"GET /kits"`, "GET /kit: gone"},
	}
	repo := releasedRepo(t)
	if err := run(t.Context(), repo, []string{"freeze", "v1"}); err != nil {
		t.Fatal(err)
	}

	edit(t, repo, "package cards", "package cards\n\nconst Jokers = 2")
	edit(t, repo, `"winner":null`, `"winner":0,"more":true`)
	edit(t, repo, "func Hidden()", "func Renamed()")
	if err := run(t.Context(), repo, []string{"check"}); err != nil {
		t.Fatalf("additions and internal changes were refused: %v", err)
	}

	for _, b := range breaks {
		edit(t, repo, b.old, b.changed)
	}
	err := run(t.Context(), repo, []string{"check"})
	for _, b := range breaks {
		if err == nil || !strings.Contains(err.Error(), b.complaint) {
			t.Errorf("changing %s to %s: want %q in\n%v", b.old, b.changed, b.complaint, err)
		}
	}
	if err := run(t.Context(), repo, []string{"freeze", "v1"}); err == nil {
		t.Error("a frozen surface was written again")
	}
}

func releasedRepo(t *testing.T) string {
	repo := t.TempDir()
	archive, err := txtar.ParseFile("testdata/released.txtar")
	if err != nil {
		t.Fatal(err)
	}
	files, err := txtar.FS(archive)
	if err == nil {
		err = os.CopyFS(repo, files)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"init", "add .", "-c user.name=A -c user.email=a@example.org -c commit.gpgsign=false commit -m Release", "tag --no-sign v1"} {
		if err := command(t.Context(), repo, strings.Fields("git "+line)...); err != nil {
			t.Fatal(err)
		}
	}
	return repo
}

// edit changes the one Go file that has the old text.
func edit(t *testing.T, repo, old, changed string) {
	t.Helper()
	for _, name := range []string{"cards.go", "internal/deck/deck.go", "cmd/foxfire/main.go"} {
		path := filepath.Join(repo, name)
		if text, _ := os.ReadFile(path); strings.Contains(string(text), old) {
			if err := os.WriteFile(path, []byte(strings.Replace(string(text), old, changed, 1)), 0o666); err != nil {
				t.Fatal(err)
			}
			return
		}
	}
	t.Fatalf("no file has %s", old)
}
