package playtestpage_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

const reportText = `(document.querySelector("iframe").contentDocument?.body?.innerText ?? "")`

func TestRunAndShow(t *testing.T) {
	url := servertest.Start(t, blindcap.New(), lantern.New()).URL
	p := browsertest.Start(t).Open(t, url+"/games/lantern/playtest")
	p.Click("summary")
	p.Type("[name=seed]", "1")
	p.Type(`[name="set.target"]`, "3")
	p.Click("#run")
	p.Until(reportText + `.includes("Policy matrix")`)
	p.WaitText("#result code", "foxfire playtest lantern --set target=3 --seed 1")
	p.Screenshot("playtest-suite")

	p.Phone()
	p.Reload()
	p.Until(reportText + `.includes("Bots are not people")`)
	if browsertest.Eval[bool](p, `(e => e.scrollWidth > e.clientWidth)(document.querySelector("iframe").contentDocument.documentElement)`) {
		t.Error("the report scrolls sideways on a phone")
	}
	p.Screenshot("playtest-phone")

	p.Go(url + "/games/blindcap/playtest")
	p.Click("[value=match]")
	browsertest.Eval[string](p, `document.querySelector("[name=bot]").value = "search:10000"`)
	p.Click("#run")
	p.WaitText("#stage", "of 1,000 games")
	p.Screenshot("playtest-running")
	p.Click("#stop")
	p.Until(reportText + `.includes("Interrupted: this partial report")`)
}

func TestRefusals(t *testing.T) {
	url := servertest.Start(t, lantern.New()).URL
	for body, want := range map[string]string{
		`{"bots":["exec:true","random"]}`:       "does not offer",
		`{"bots":["random","search:99999999"]}`: "does not offer",
		`{"bots":["random"]}`:                   "two bots or none",
		`{"games":100001}`:                      "from 1 to 100000",
		`{"set":{"target":0}}`:                  "option target",
	} {
		response, err := http.Post(url+"/api/games/lantern/playtest", "application/json", strings.NewReader(body))
		if err != nil {
			t.Fatal(err)
		}
		said, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if response.StatusCode != http.StatusBadRequest || !strings.Contains(string(said), want) {
			t.Errorf("%s: got %d %s, want 400 with %q", body, response.StatusCode, said, want)
		}
	}
}

func TestAVisitorCannotRunOne(t *testing.T) {
	s := servertest.Hosted(t, lantern.New())
	for token, want := range map[string]int{"": http.StatusForbidden, s.OwnerToken: http.StatusAccepted} {
		request, _ := http.NewRequest(http.MethodPost, s.URL+"/api/games/lantern/playtest", strings.NewReader(`{"bots":["random","random"],"games":2}`))
		request.Header.Set("Authorization", "Bearer "+token)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if response.StatusCode != want {
			t.Errorf("with the token %q: got %s, want %d", token, response.Status, want)
		}
	}
}
