package playtestpage_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

var oneSpark = match.Set{"target": "1"}

// finishGames plays Lantern to one spark: a game on one device that seat 1 wins,
// and two against a bot that the person resigns, once from each seat.
func finishGames(t *testing.T, c client.Client) {
	t.Helper()
	ctx := t.Context()
	places, err := c.Create(ctx, table.Request{Game: "lantern", Set: oneSpark, Mode: table.OnOneDevice, Seat: new(game.Seat(0))})
	must(t, err)
	must(t, places[0].Move(ctx, 1, 1, "fly arch"))
	must(t, places[0].Move(ctx, 1, 2, "claim reed"))
	must(t, places[1].Move(ctx, 1, 1, "reply arch"))
	must(t, places[0].Rematch(ctx, 1))

	places, err = c.Create(ctx, table.Request{Game: "lantern", Set: oneSpark, Mode: table.AgainstBot})
	must(t, err)
	must(t, places[0].Resign(ctx, 1))
	must(t, places[0].Rematch(ctx, 1))
	must(t, places[0].Resign(ctx, 2))
}

// askForTables returns the report's entry, or the job's error.
func askForTables(t *testing.T, s *servertest.Server, set match.Set) (entry listed, problem string) {
	t.Helper()
	c := client.Client{URL: s.URL}
	var job struct {
		ID, State, Error string
		Result           listed
	}
	must(t, c.Call(t.Context(), http.MethodPost, "/api/games/lantern/playtest", s.OwnerToken, map[string]any{"tables": true, "set": set}, &job))
	for job.State != "done" && job.Error == "" {
		time.Sleep(10 * time.Millisecond)
		must(t, c.Call(t.Context(), http.MethodGet, "/api/jobs/"+job.ID, s.OwnerToken, nil, &job))
	}
	return job.Result, job.Error
}

func TestAReportOnTheOwnersTables(t *testing.T) {
	s := servertest.Start(t, blindcap.New(), lantern.New())
	c := client.Client{URL: s.URL}
	if _, problem := askForTables(t, s, nil); !strings.Contains(problem, "no game of False Lantern has been finished") {
		t.Errorf("with no tables: %q", problem)
	}
	finishGames(t, c)
	other, err := c.Create(t.Context(), table.Request{Game: "blindcap", Mode: table.OnOneDevice})
	must(t, err)
	must(t, other[0].Resign(t.Context(), 1))
	s.Restart()
	if _, problem := askForTables(t, s, nil); !strings.Contains(problem, "under the standard rules, but 3 under other rules") {
		t.Errorf("under other rules: %q", problem)
	}

	entry, problem := askForTables(t, s, oneSpark)
	if problem != "" {
		t.Fatal(problem)
	}
	var report struct {
		Matchups []struct {
			Players    []string
			Games      int
			SeatCredit [2]float64 `json:"seat_credit"`
			BotCredit  [2]float64 `json:"bot_credit"`
		}
	}
	saved := call(t, http.MethodGet, s.URL+entry.Folder+"report.json")
	must(t, json.Unmarshal([]byte(saved.body), &report))
	if got, want := fmt.Sprint(report.Matchups), "[{[person person] 1 [0 1] [0 1]} {[person bot] 2 [0.5 0.5] [0 1]}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if strings.Contains(saved.savedAs, "seed") {
		t.Errorf("it is saved as %q, but has no seed", saved.savedAs)
	}
}

func TestAVisitorsGamesAreInNoReport(t *testing.T) {
	s := servertest.Hosted(t, lantern.New())
	finishGames(t, client.Client{URL: s.URL})
	if _, problem := askForTables(t, s, oneSpark); !strings.Contains(problem, "has been finished") {
		t.Errorf("got %q, want no games", problem)
	}
}
