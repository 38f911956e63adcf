package playpage_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

// In a script, each line is a seat and its move. "a|b" is a secret of the rival's,
// which is a in one game and b in its twin.
var twins = []struct {
	name, game string
	viewer     int
	script     []string
	// tries are moves that the viewer sends out of turn or against the rules.
	tries []string
}{
	{
		"blindcap, seat 0, with the rival's seed held", "blindcap", 0,
		[]string{
			"1 seed bracket|hollow", "0 seed inkcap",
			"0 plant hollow a1", "0 probe d2 1", // Bracket and hollow both rest low here.
			"1 plant inkcap|deadhead e2", "1 crown a1",
			"1 plant deadhead|bracket f2", "1 probe c2 2",
			"0 plant bracket b1", "0 crown e2",
		},
		[]string{"probe d2 2 high", "probe d2 2 low", "plant inkcap d2", "crown c2"},
	},
	{
		"blindcap, seat 1", "blindcap", 1,
		[]string{"0 seed deadhead|inkcap", "1 seed hollow", "0 plant hollow|bracket b2", "0 crown d2", "1 plant inkcap a1", "1 probe c2 1"},
		[]string{"probe c2 2 high", "plant deadhead b2"},
	},
	{"lantern", "lantern", 1, []string{"0 fly arch|reed", "0 claim arch"}, []string{"reply fern", "fly arch", "fly reed", "foul 0"}},
}

func TestTwinGamesSendTheSameBytes(t *testing.T) {
	_, c := start(t)
	for _, twin := range twins {
		t.Run(twin.name, func(t *testing.T) {
			var viewer, rival [2][]string
			for side := range 2 {
				viewer[side], rival[side] = overhear(t, pair(t, c, twin.game), twin.viewer, twin.script, twin.tries, side)
			}
			if diff := cmp.Diff(viewer[0], viewer[1]); diff != "" {
				t.Errorf("the rival's secrets show:\n%s", diff)
			}
			if cmp.Equal(rival[0], rival[1]) {
				t.Error("the rival hears no difference either, so the games do not differ")
			}
		})
	}
}

// overhear plays one side of a script. It returns all that the viewer and a
// spectator could get from the server on the way, and what the rival was shown.
func overhear(t *testing.T, places [2]client.Place, viewer int, script, tries []string, side int) (heard, rivalHeard []string) {
	ctx, me := t.Context(), places[viewer]
	var feeds []*client.Feed
	for _, place := range []client.Place{me, {Client: me.Client, ID: me.ID}} {
		feeds = append(feeds, watch(t, place))
		heard = append(heard, string(next(t, feeds[len(feeds)-1])))
	}
	for _, line := range script {
		words := strings.Fields(line)
		for i, word := range words {
			if choices := strings.Split(word, "|"); len(choices) == 2 {
				words[i] = choices[side]
			}
		}
		send(t, places[words[0][0]-'0'], strings.Join(words[1:], " "))

		var mine, rivals json.RawMessage
		must(t, me.Get(ctx, "", &mine))
		must(t, places[1-viewer].Get(ctx, "", &rivals))
		heard = append(heard, string(next(t, feeds[0])), string(next(t, feeds[1])), string(mine), fmt.Sprint(me.Get(ctx, "/records/1", nil)))
		rivalHeard = append(rivalHeard, string(rivals))
		for _, try := range tries {
			err := me.Move(ctx, 1, look(t, me).Number, try)
			if err == nil {
				t.Fatalf("%s was accepted after %s", try, line)
			}
			heard = append(heard, err.Error())
		}
	}
	return heard, rivalHeard
}

func TestTheRecordIsKeptUntilTheGameIsOver(t *testing.T) {
	_, c := start(t)
	places := pair(t, c, "lantern")
	spectator := client.Place{Client: c, ID: places[0].ID}
	send(t, places[0], "fly reed")
	refused(t, spectator.Get(t.Context(), "/records/1", nil), http.StatusConflict, "until the game is over")
	refused(t, spectator.Move(t.Context(), 1, 2, "claim reed"), http.StatusForbidden, "only a player")

	must(t, places[1].Resign(t.Context(), 1))
	var record json.RawMessage
	must(t, spectator.Get(t.Context(), "/records/1", &record))
	if !bytes.Contains(record, []byte(`"fly reed"`)) || !bytes.Contains(record, []byte(`"decided_by":"resign"`)) {
		t.Errorf("the record is %s", record)
	}
}

func TestKeysAreNeitherStoredNorLogged(t *testing.T) {
	var log bytes.Buffer
	s := servertest.StartWith(t, server.Config{Games: games, LAN: true, Log: slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))})
	places := pair(t, client.Client{URL: s.URL}, "lantern")
	next(t, watch(t, places[1]))
	send(t, places[0], "fly reed")
	refused(t, places[1].Move(t.Context(), 1, 1, "reply reed"), http.StatusConflict, "not your turn")
	s.Stop()

	written := log.Bytes()
	files, _ := filepath.Glob(filepath.Join(s.DataDir, "*"))
	for _, file := range files {
		data, err := os.ReadFile(file)
		must(t, err)
		written = append(written, data...)
	}
	if !bytes.Contains(written, []byte("fly reed")) || !bytes.Contains(written, []byte("request refused")) {
		t.Fatal("this test has not read both the database and the log")
	}
	for _, secret := range []string{places[0].Key, places[1].Key, s.OwnerToken} {
		if len(secret) < 26 || bytes.Contains(written, []byte(secret)) {
			t.Errorf("the key %q is short, or written down", secret)
		}
	}
}
