package playtest_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
	"github.com/foxfire-games/foxfire/verdict"
)

func rung(stronger, weaker string, games int64) game.Matchup {
	return game.Matchup{Purpose: game.Rung, Bots: [2]string{stronger, weaker}, Games: games}
}

func gamesOf(r *report.Report) (games []int64) {
	for _, m := range r.Matchups {
		games = append(games, m.Games)
	}
	return games
}

func TestGamesGoWhereChecksAreUndecided(t *testing.T) {
	survey := game.Matchup{Purpose: game.Survey, Bots: [2]string{"best", "random"}, Games: 800}
	for _, c := range []struct {
		why   string
		suite []game.Matchup
		want  []int64
	}{
		{"a steep rung is clear at once, and a flat one is not", []game.Matchup{rung("best", "random", 800), rung("dice", "random", 400)}, []int64{100, 400}},
		{"a rung that warns decides the ladder", []game.Matchup{rung("random", "best", 800), rung("dice", "random", 400)}, []int64{100, 50}},
		{"a survey is not cut short", []game.Matchup{survey, level("dice", 8000)}, []int64{800, 1000}},
		{"the trend's levels go on together", []game.Matchup{level("dice", 800), level("best", 16_000)}, []int64{800, 16_000}},
	} {
		v := toyVariant(t, "", slices.Concat([]game.Matchup{{Purpose: game.Survey, Bots: [2]string{"random", "random"}, Games: 500}}, c.suite)...)
		if got := gamesOf(run(t, v, playtest.Request{Seed: 2}))[1:]; !slices.Equal(got, c.want) {
			t.Errorf("%s: played %v, want %v", c.why, got, c.want)
		}
	}
}

func TestAMatchupThatCouldStopHasWiderIntervals(t *testing.T) {
	v := toyVariant(t, "", level("random", 2000), rung("best", "random", 800))
	r := run(t, v, playtest.Request{Seed: 1})
	stopped, fixed := r.Matchups[1], run(t, v, playtest.Request{Seed: 1, Games: 100}).Matchups[1]
	a, b := stopped.Intervals.SeatCredit, fixed.Intervals.SeatCredit
	if stopped.Games != 100 || stopped.MostGames != 800 || fixed.MostGames != 0 || a.Value != b.Value || a.High-a.Low < 1.5*(b.High-b.Low) {
		t.Errorf("after %d games the seat's credit is %+v, and %+v in a run of fixed length", stopped.Games, a, b)
	}
	if r.Partial || r.Games != 2100 || r.Planned != 2800 {
		t.Errorf("got %d games of %d, partial: %v; want a whole run, with all of the random games", r.Games, r.Planned, r.Partial)
	}
}

func TestShardsAndWorkersStopWhereTheWholeRunDoes(t *testing.T) {
	v := toyVariant(t, "", level("random", 300), rung("best", "random", 401), level("dice", 1600), rung("dice", "random", 90))
	request := playtest.Request{Seed: 2}
	var dirs []string
	for index := range int64(3) {
		dirs = append(dirs, runShard(t, v, request, index+1, 3))
	}
	merged := t.TempDir()
	if _, err := playtest.Merge(t.Context(), dirs, playtest.Request{Out: merged}); err != nil {
		t.Fatal(err)
	}
	for _, request.Workers = range []int{1, 7} {
		request.Out = t.TempDir()
		if r := run(t, v, request); r.Matchups[1].Games >= 401 || r.Matchups[3].Games != 90 {
			t.Errorf("played %v, want one rung to stop early and the other not", gamesOf(r))
		}
		sameOutput(t, merged, request.Out)
	}

	// Even the games that the merge has no need of must be the shard's own.
	lines := read(t, dirs[2], playtest.TracesFile)
	lines[bytes.LastIndex(lines, []byte(`"best"`))+1] = 'B'
	if err := os.WriteFile(filepath.Join(dirs[2], playtest.TracesFile), lines, 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := playtest.Merge(t.Context(), dirs, playtest.Request{}); err == nil || !strings.Contains(err.Error(), "not the file that") {
		t.Errorf("got %v for a changed trace", err)
	}
}

func TestStoppingEarlyHidesNoFlaw(t *testing.T) {
	for flaw, check := range map[string]string{
		"edge": "seat-edge", "edge for experts": "seat-edge-trend", "shared": "shared-wins", "runaway": "half-time-leader",
		"all luck": "skill-ladder", "unreached row": "dead-tiebreaks", "dead move": "dead-moves",
	} {
		r := run(t, toyVariant(t, flaw), playtest.Request{Seed: 1})
		want := verdict.Warn
		if flaw == "edge" {
			want = verdict.Fail
		}
		expect(t, r, check, want, "")
	}
}
