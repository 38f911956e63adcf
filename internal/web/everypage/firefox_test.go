package everypage

import (
	"encoding/json"
	"os"
	"os/exec"
	"testing"

	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

func TestAGameOfEachInFirefox(t *testing.T) {
	testenv.Slow(t)
	firefox, node := testenv.Program(t, "firefox-esr", "firefox"), testenv.Program(t, "node")
	testenv.NodeModule(t, "puppeteer-core")
	url, games := servertest.Start(t, blindcap.New(), lantern.New()).URL, []string{"blindcap", "lantern"}

	script := exec.CommandContext(t.Context(), node, append([]string{"testdata/firefox.mjs", firefox, url}, games...)...)
	script.Env, script.Stderr = append(os.Environ(), "HOME="+t.TempDir()), t.Output()
	output, err := script.Output()
	if err != nil {
		t.Fatal(err)
	}
	var played map[string]struct {
		Table, Result string
		Errors        []string
	}
	if err := json.Unmarshal(output, &played); err != nil {
		t.Fatal(err)
	}
	for _, name := range games {
		page := played[name]
		var stored table.Snapshot
		if err := (client.Place{Client: client.Client{URL: url}, ID: page.Table}).Get(t.Context(), "", &stored); err != nil {
			t.Fatal(err)
		}
		if end := stored.Outcome; end == nil || end.DecidedBy == "resign" || end.DecidedBy == "forfeit" || page.Result == "" || len(page.Errors) > 0 {
			t.Errorf("%s: the server has the outcome %+v, and the page says %q, with the errors %q", name, end, page.Result, page.Errors)
		}
	}
}
