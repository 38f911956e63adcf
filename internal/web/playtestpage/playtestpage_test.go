package playtestpage_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

func TestRefusals(t *testing.T) {
	url := servertest.Start(t, lantern.New()).URL
	for body, want := range map[string]string{
		`{"bots":["exec:true","random"]}`:       "does not offer",
		`{"bots":["random","search:99999999"]}`: "does not offer",
		`{"bots":["random"]}`:                   "two bots or none",
		`{"tables":true,"games":5}`:             "takes no bots, games or seed",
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
