package reviewpage_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

func TestUploads(t *testing.T) {
	visitor := client.Client{URL: servertest.Hosted(t, blindcap.New(), lantern.New(), kuhn.New()).URL}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("Players: Zoë, Bo\r\n1. Fly Arch\r\n")
	if err != nil {
		t.Fatal(err)
	}
	const two = `{"game":"lantern","moves":[]}` + "\n" + `{"game":"lantern","players":["Cy","Di"],"moves":["foul 0"]}`
	for _, test := range []struct {
		name, query, body string
		status            int
		want              string
	}{
		{"UTF-16 text", "", utf16, http.StatusOK, "Zoë against Bo"},
		{"no moves", "", two, http.StatusOK, "Nobody has made a move"},
		{"the second game", "?number=2", two, http.StatusOK, `"title":"False Lantern, Cy against Di"`},
		{"a third game", "?number=3", two, http.StatusBadRequest, "no game 3"},
		{"no number", "?number=x", two, http.StatusBadRequest, "numbered from 1"},
		{"nothing", "", "", http.StatusBadRequest, "no game in it"},
		{"an illegal move", "", "fly arch\n\nclaim fern", http.StatusBadRequest, "line 3"},
		{"a game named by a path", "", `{"game":"testdata/poker.efg","moves":[]}`, http.StatusBadRequest, "unknown game"},
		{"a long game", "", "set: target=99\n" + strings.Repeat("fly arch\nfoul 0\nfly arch\nfoul 1\n", 51), http.StatusBadRequest, "up to 200 moves"},
		{"a large file", "", strings.Repeat("#", 1<<17), http.StatusRequestEntityTooLarge, "at most"},
	} {
		var answer json.RawMessage
		status, err := http.StatusOK, visitor.Call(t.Context(), http.MethodPost, "/api/review"+test.query, "", []byte(test.body), &answer)
		if refusal, ok := errors.AsType[*client.Error](err); ok {
			status, answer = refusal.Status, []byte(refusal.Message)
		}
		if status != test.status || !bytes.Contains(answer, []byte(test.want)) {
			t.Errorf("%s: got %d %.200s (%v), want %d with %q", test.name, status, answer, err, test.status, test.want)
		}
	}
}
