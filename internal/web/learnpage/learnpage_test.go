package learnpage_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/internal/play/duel"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

func TestOnlyTheOwnerTrainsAndNotForEver(t *testing.T) {
	s := servertest.Hosted(t, duel.New())
	for _, tc := range []struct {
		token, body string
		want        int
	}{{"", `{"minutes":1}`, http.StatusForbidden}, {s.OwnerToken, `{"minutes":61}`, http.StatusBadRequest}, {s.OwnerToken, `{"minutes":1}`, http.StatusAccepted}} {
		request, _ := http.NewRequest(http.MethodPost, s.URL+"/api/games/duel/learn", strings.NewReader(tc.body))
		request.Header.Set("Authorization", "Bearer "+tc.token)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		if response.Body.Close(); response.StatusCode != tc.want {
			t.Errorf("%+v: got %s", tc, response.Status)
		}
	}
}

func TestInChromium(t *testing.T) {
	s := servertest.Start(t, duel.New(), kuhn.New())
	p := browsertest.Start(t).Open(t, s.URL+"/games/duel?rival=Fox")
	p.AllowErrors("400")
	p.Wait("#start:enabled")
	p.Click("#start")
	p.WaitText("#setup", "Fox has not learnt these rules yet")

	// Training is found again after a reload, and stopping it keeps the model.
	p.Go(s.URL + "/games/duel/learn")
	p.WaitText("#standing", "not learnt these rules yet")
	p.Wait("#run:enabled")
	p.Click("#run")
	p.WaitText(".site-job", "of 180 seconds")
	p.Reload()
	p.Until(`document.querySelector(".site-job progress")?.value > 0`)
	p.Screenshot("train-running")
	p.Click(".site-job button")
	p.WaitText("#standing", "It has learnt these rules from")
	p.Phone()
	p.Screenshot("train-phone")
	p.Desktop()

	p.Click("#standing a")
	p.Wait("#start:enabled")
	p.Click("#start")
	p.Click("#hint:not([aria-disabled=true]):enabled")
	p.WaitText("#advice", "an estimate")
	p.Screenshot("train-hint")

	// A damaged model is replaced only when the owner says so.
	if err := os.WriteFile(filepath.Join(s.DataDir, "models", "duel.model"), []byte("scribble"), 0o600); err != nil {
		t.Fatal(err)
	}
	p.Go(s.URL + "/games/duel/learn")
	p.WaitText("#standing", "not a model")
	p.Wait("[name=afresh]:invalid")

	p.Go(s.URL + "/games/kuhn/learn")
	p.WaitText("#standing", "needs no training")
}
