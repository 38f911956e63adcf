package playtestpage_test

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

type answer struct {
	status        int
	savedAs, body string
}

func call(t *testing.T, method, url string) answer {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), method, url, nil)
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(t, err)
	return answer{response.StatusCode, response.Header.Get("Content-Disposition"), string(body)}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type listed struct{ ID, Folder, Rules, Seed, Problem string }

func list(t *testing.T, s *servertest.Server) (entries []listed) {
	t.Helper()
	body := call(t, http.MethodGet, s.URL+"/api/games/lantern/playtests").body
	must(t, json.Unmarshal([]byte(body), &entries))
	return entries
}

// The fixture must open for good, and never be rewritten.
func TestAFormatOneReportStillOpens(t *testing.T) {
	s := servertest.Start(t, lantern.New())
	must(t, os.CopyFS(filepath.Join(s.DataDir, "playtests"), os.DirFS("testdata/format1")))
	entries := list(t, s)
	if len(entries) != 1 || entries[0].Rules != "House rules: 3 sparks to win" || entries[0].Seed != "7" {
		t.Fatalf("the list is %+v", entries)
	}
	for _, extension := range []string{"html", "json"} {
		got := call(t, http.MethodGet, s.URL+entries[0].Folder+"report."+extension)
		want := "inline; filename=lantern-house-3-sparks-to-win-playtest-seed-7." + extension
		if got.savedAs != want || !strings.Contains(got.body, "Bots are not people") {
			t.Errorf("got status %d, saved as %q, want the report as %q", got.status, got.savedAs, want)
		}
	}
}

func TestAReportThatCannotBeReadIsListedWithTheCause(t *testing.T) {
	s := servertest.Start(t, lantern.New())
	dir := filepath.Join(s.DataDir, "playtests")
	must(t, os.CopyFS(dir, os.DirFS("testdata/format1")))
	must(t, os.WriteFile(filepath.Join(dir, "lantern_CUT.zip"), []byte("PK"), 0o600))
	var newer strings.Builder
	archive := zip.NewWriter(&newer)
	label, err := archive.Create("label.json")
	must(t, err)
	fmt.Fprint(label, `{"seed": [], "format": 3}`)
	must(t, archive.Close())
	must(t, os.WriteFile(filepath.Join(dir, "lantern_NEWER.zip"), []byte(newer.String()), 0o600))

	entries := list(t, s)
	if len(entries) != 3 || entries[0].Problem != "" || !strings.Contains(entries[1].Problem, "lantern_CUT.zip cannot be read") ||
		!strings.Contains(entries[2].Problem, "a newer Foxfire") {
		t.Fatalf("the list is %+v", entries)
	}
	call(t, http.MethodDelete, s.URL+"/api/playtests/"+entries[1].ID)
	if left := list(t, s); len(left) != 2 {
		t.Errorf("after a deletion the list is %+v", left)
	}
}

func TestAnIDNamesNothingOutsideTheShelf(t *testing.T) {
	s := servertest.Start(t, lantern.New())
	other := filepath.Join(s.DataDir, "other.zip")
	must(t, os.WriteFile(other, nil, 0o600))
	call(t, http.MethodDelete, s.URL+"/api/playtests/..%2Fother")
	if _, err := os.Stat(other); err != nil {
		t.Error(err)
	}
}

func TestReportsAndJobsAreTheOwners(t *testing.T) {
	s := servertest.Hosted(t, lantern.New())
	for _, route := range []string{"GET /api/games/lantern/playtests", "GET /playtests/X/report.html", "DELETE /api/playtests/X", "GET /api/jobs"} {
		method, path, _ := strings.Cut(route, " ")
		if status := call(t, method, s.URL+path).status; status != http.StatusForbidden {
			t.Errorf("%s: a visitor got status %d", route, status)
		}
	}
}
