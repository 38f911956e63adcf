package rulespage_test

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/rulebook"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

func get(t *testing.T, url string) (int, string) {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, string(body)
}

func TestAVisitorsRequests(t *testing.T) {
	server := servertest.Hosted(t, lantern.New(), kuhn.New())
	for _, c := range []struct {
		path   string
		status int
		want   string
	}{
		{"lantern/rules?from=chat", http.StatusOK, "five sparks"},
		{"lantern/rules?set.target=9", http.StatusOK, "nine sparks"},
		{"lantern/rules?set.target=0", http.StatusBadRequest, "from 1 to 99"},
		{"lantern/rules?set.%3Cb%3E=1", http.StatusBadRequest, "has no option &#34;&lt;b&gt;"},
		{"lantern/rules/a4.pdf?set.echo=many", http.StatusBadRequest, "takes a whole number"},
		{"lantern/rules/a5.pdf", http.StatusNotFound, "a4 or letter"},
		{"kuhn/rules", http.StatusNotFound, "has no Rules page"},
		{"kuhn/rules/a4.pdf", http.StatusNotFound, "has no rulebook"},
	} {
		if status, body := get(t, server.URL+"/games/"+c.path); status != c.status || !strings.Contains(body, c.want) {
			t.Errorf("%s gave %d and %.200q, want %d with %q", c.path, status, body, c.status, c.want)
		}
	}
}

func TestHandlingThePiecesComesAfterTheGame(t *testing.T) {
	_, page := get(t, servertest.Start(t, lantern.New()).URL+"/games/lantern/rules")
	if example, box := strings.Index(page, "<h2>A worked example"), strings.Index(page, "<h2>What is in the box"); example < 0 || box < example {
		t.Errorf("the example is at byte %d and the box at %d, want the example first", example, box)
	}
}

func TestTheDownloadIsTheKitsRulebook(t *testing.T) {
	v, err := match.NewVariant(lantern.New(), match.Set{"mimic": "3"})
	if err != nil {
		t.Fatal(err)
	}
	files, err := rulebook.PDFs(v, false)
	if err != nil {
		t.Fatal(err)
	}
	if _, body := get(t, servertest.Start(t, v.Game).URL+"/games/lantern/rules/letter.pdf?set.mimic=3"); body != string(files[1].Data) {
		t.Errorf("the download is not %s", files[1].Name)
	}
}

func TestATableLinksToItsOwnHouseRules(t *testing.T) {
	server := servertest.Start(t, lantern.New())
	response, err := http.Post(server.URL+"/api/tables", "application/json", strings.NewReader(`{"game":"lantern","mode":"device","set":{"target":3}}`))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var table struct{ ID string }
	if err := json.NewDecoder(response.Body).Decode(&table); err != nil {
		t.Fatal(err)
	}
	const link = `href="/games/lantern/rules?set.target=3"`
	if _, page := get(t, server.URL+"/tables/"+table.ID); !strings.Contains(page, link) {
		t.Errorf("the table lacks %s", link)
	}
}
