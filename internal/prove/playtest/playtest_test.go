package playtest_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/record"
	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
	"github.com/foxfire-games/foxfire/verdict"
)

func read(t *testing.T, dir, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func sameOutput(t *testing.T, a, b string) {
	t.Helper()
	for _, name := range []string{playtest.ReportJSON, playtest.ReportHTML, playtest.TracesFile} {
		if !bytes.Equal(read(t, a, name), read(t, b, name)) {
			t.Errorf("%s differs", name)
		}
	}
}

func traces(t *testing.T, v *match.Variant, request playtest.Request) []*record.Record {
	t.Helper()
	var text bytes.Buffer
	request.Traces = &text
	run(t, v, request)
	return records(t, v, &text)
}

func records(t *testing.T, v *match.Variant, text io.Reader) (all []*record.Record) {
	t.Helper()
	for rec, err := range record.Read(text, match.Catalog{v.Game}) {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, rec)
	}
	return all
}

func TestWorkersChangeNothing(t *testing.T) {
	for _, c := range []struct {
		variant *match.Variant
		request playtest.Request
	}{
		{variant(t, blindcap.New()), between("search:20", "greedy", 61)},
		{variant(t, lantern.New()), playtest.Request{Games: 20}},
		{variant(t, kuhn.New()), playtest.Request{Games: 10}},
		{toyVariant(t, "panic"), between("greedy", "random", 100)},
		{toyVariant(t, "endless"), between("search:20", "random", 40)},
		{toyVariant(t, "deadlock"), between("search:20", "greedy", 40)},
	} {
		one, many := c.request, c.request
		one.Workers, one.Out, many.Workers, many.Out = 1, t.TempDir(), 7, t.TempDir()
		run(t, c.variant, one)
		run(t, c.variant, many)
		sameOutput(t, one.Out, many.Out)
	}
}

func TestStreamsAreSeparate(t *testing.T) {
	v := toyVariant(t, "")
	quick, asked := traces(t, v, between("random", "random", 50)), traces(t, v, between("dice", "dice", 50))
	mixed := traces(t, v, between("random", "best", 50))
	for k := range quick {
		if !slices.Equal(quick[k].Moves, asked[k].Moves) {
			t.Errorf("game %d: the fast path plays %q, and a bot with the same dice %q", k, quick[k].Moves, asked[k].Moves)
		}
		// Chance makes moves 0, 1 and 8. The first bot has seat k%2.
		for _, i := range []int{0, 1, 8, 2 + k%2, 4 + k%2, 6 + k%2} {
			if quick[k].Moves[i] != mixed[k].Moves[i] {
				t.Errorf("game %d: changing the other bot changed move %d", k, i)
			}
		}
	}
}

// The figures are counted again here, in the plainest way, from the traces.
func TestFiguresFollowFromTraces(t *testing.T) {
	for _, v := range []*match.Variant{variant(t, blindcap.New()), variant(t, lantern.New())} {
		request := between("greedy", "random", 301)
		var seat0, first, shared, margin, length, choices, led, leader float64
		decided := map[string]int64{}
		for k, rec := range traces(t, v, request) {
			played, err := rec.ReplayAs(v)
			if err != nil {
				t.Fatal(err)
			}
			credit := played.State().Result().Payoffs
			seat0, first = seat0+credit[0], first+credit[k%2]
			if rec.Winner.Seat == nil {
				shared++
			}
			margin += math.Abs(float64(rec.Scores[0] - rec.Scores[1]))
			length += float64(len(rec.Moves))
			for _, n := range played.LegalCounts {
				choices += float64(n)
			}
			decided[rec.DecidedBy]++
			half, _ := (&record.Record{Moves: rec.Moves[:len(rec.Moves)/2]}).ReplayAs(v)
			if scores := half.Outcome().Scores; scores[0] != scores[1] {
				led, leader = led+1, leader+credit[slices.Index(scores[:], slices.Max(scores[:]))]
			}
		}
		r := run(t, v, request)
		got := []float64{r.SeatCredit[0], r.BotCredit[0], r.Shared, r.MeanMargin, r.MeanLength, r.MeanBranching, r.Intervals.HalfTimeLeader.Value}
		want := []float64{seat0 / 301, first / 301, shared / 301, margin / 301, length / 301, choices / length, leader / led}
		if !slices.Equal(got, want) {
			t.Errorf("%v: the figures are %v, but the traces give %v", v, got, want)
		}
		for reason, n := range decided {
			if r.DecidedBy[reason] != n {
				t.Errorf("%v: %s decided %d, but %d in the traces", v, reason, r.DecidedBy[reason], n)
			}
		}
		if bot := r.ByBot[0]; float64(bot.Wins)+float64(bot.SharedWins)/2 != first {
			t.Errorf("%v: the first bot has %d wins and %d shared, but credit %v in the traces", v, bot.Wins, bot.SharedWins, first)
		}
	}
}

func TestHalfTimeIsHalfOfTheGamePlayed(t *testing.T) {
	request := between("random", "random", 200)
	tight, loose := run(t, toyVariant(t, ""), request), run(t, toyVariant(t, "loose length"), request)
	if diff := cmp.Diff(tight.Figures, loose.Figures, cmp.AllowUnexported(stats.Histogram{})); diff != "" {
		t.Errorf("a looser MaxLength changed the figures:\n%s", diff)
	}
}

func TestInterruptionLeavesAValidReport(t *testing.T) {
	v, request := toyVariant(t, ""), between("dice", "random", playtest.MaxGames)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	request.Out, request.Workers = t.TempDir(), 3
	request.Progress = func(_ string, done, _ int64) {
		if done > 500 {
			stop()
		}
	}
	r, err := playtest.Run(ctx, v, request)
	if !errors.Is(err, context.Canceled) || r == nil || !r.Partial {
		t.Fatalf("got %v, want a partial report and the context's error", err)
	}
	kept, wins := records(t, v, bytes.NewReader(read(t, request.Out, playtest.TracesFile))), int64(0)
	for _, rec := range kept {
		wins += int64(1 - *rec.Winner.Seat)
	}
	if int64(len(kept)) != r.Games || r.Games%2 != 0 || wins != r.BySeat[0].Wins {
		t.Errorf("the report has %d games and %d wins for seat 0, the traces %d and %d", r.Games, r.BySeat[0].Wins, len(kept), wins)
	}
	if !bytes.Contains(read(t, request.Out, playtest.ReportHTML), []byte("Interrupted")) {
		t.Error("the page does not say that the run was interrupted")
	}

	// An interruption before the first game gives no verdict, and replaces no report.
	before := read(t, request.Out, playtest.ReportJSON)
	r, _ = playtest.Run(ctx, v, playtest.Request{Out: request.Out})
	if r == nil || r.Games != 0 || r.Verdict != verdict.Undecided || !strings.HasPrefix(r.Headline, "No verdict") || len(r.Answers) > 0 {
		t.Fatalf("got %+v, want an undecided report of no games", r)
	}
	if page, err := r.HTML(); err != nil || bytes.Contains(page, []byte("shard")) {
		t.Errorf("the page of a run with no shards speaks of them, or fails: %v", err)
	}
	if !bytes.Equal(before, read(t, request.Out, playtest.ReportJSON)) {
		t.Error("the earlier report was replaced")
	}
}

func TestARunClearsOldDraftsAndNothingElse(t *testing.T) {
	request := between("random", "random", 2)
	request.Out = t.TempDir()
	stays := map[string]bool{".traces.jsonl.KDBB7V7J44": false, ".traces.jsonl.bak": true, ".notes.txt.KDBB7V7J44": true}
	for name := range stays {
		if err := os.WriteFile(filepath.Join(request.Out, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	run(t, toyVariant(t, ""), request)
	for name, want := range stays {
		if _, err := os.Stat(filepath.Join(request.Out, name)); (err == nil) != want {
			t.Errorf("%s is there: %v, want %v", name, err == nil, want)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestAFailedWriteStopsTheRunAndReplacesNothing(t *testing.T) {
	v, request := toyVariant(t, ""), between("random", "random", 2)
	request.Out = t.TempDir()
	run(t, v, request)
	before := read(t, request.Out, playtest.TracesFile)
	request.Games, request.Traces = playtest.MaxGames, fullDisk{}
	if _, err := playtest.Run(t.Context(), v, request); err == nil || !strings.Contains(err.Error(), "no space") {
		t.Errorf("got %v, want the writer's error", err)
	}
	if files, _ := os.ReadDir(request.Out); len(files) != 3 || !bytes.Equal(before, read(t, request.Out, playtest.TracesFile)) {
		t.Errorf("the folder changed, and holds %v", files)
	}
}

func TestRandomGamesAllocateNothing(t *testing.T) {
	v := variant(t, blindcap.New())
	allocations := func(games int64) int64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		run(t, v, between("random", "random", games))
		runtime.ReadMemStats(&after)
		return int64(after.Mallocs - before.Mallocs)
	}
	if extra := allocations(510_000) - allocations(10_000); extra > 10_000 {
		t.Errorf("500,000 more games made %d more allocations", extra)
	}
}

func TestThePageIsSelfContainedAndEscaped(t *testing.T) {
	html, err := run(t, toyVariant(t, ""), playtest.Request{Games: 100}).HTML()
	if err != nil {
		t.Fatal(err)
	}
	for _, unwanted := range []string{"<script", "src=", "http", "Toy <b>", "ZgotmplZ", "NaN"} {
		if bytes.Contains(html, []byte(unwanted)) {
			t.Errorf("the page contains %q", unwanted)
		}
	}
	for _, wanted := range []string{
		"<h1>Toy &lt;b&gt;", "highest level played is best", "Bots are not people",
		"Policy matrix", "Seat edge against skill", "Distributions", "<svg", "Foxfire dev", "paint=false start=0", "seed 0",
	} {
		var found bool
		if _, html, found = bytes.Cut(html, []byte(wanted)); !found {
			t.Fatalf("the page lacks %q, or has it out of order", wanted)
		}
	}
}

func TestABadSuiteIsRefused(t *testing.T) {
	pair := [2]string{"best", "random"}
	for want, matchup := range map[string]game.Matchup{
		"its purpose":    {Bots: pair},
		"against itself": {Bots: pair, Purpose: game.Level},
		"only a survey":  {Bots: pair, Purpose: game.Rung, Set: match.Set{"start": "1"}},
		"no bot":         level("exec:true", 2),
	} {
		_, err := playtest.Run(t.Context(), toyVariant(t, "", matchup), playtest.Request{})
		if got := fmt.Sprint(err); !strings.Contains(got, want) || !strings.Contains(got, "matchup 1 of toy's suite") {
			t.Errorf("got %v, want an error about matchup 1 with %q", err, want)
		}
	}
}

func TestParseBots(t *testing.T) {
	for text, want := range map[string][2]string{
		"greedy, random":          {"greedy", "random"},
		"search:10":               {"search:10", "search:10"},
		"exec:bot 1,2,random":     {"exec:bot 1,2", "random"},
		"random,exec:bot 1,2":     {"random", "exec:bot 1,2"},
		"exec:a 1,2, exec:b 3,4":  {"exec:a 1,2", "exec:b 3,4"},
		"random,random,random":    {},
		"random,":                 {},
		"exec:python3 bot.py, \t": {},
	} {
		if got, err := playtest.ParseBots(text); (err != nil) != (want == [2]string{}) || err == nil && got != want {
			t.Errorf("%q gives %q and %v, want %q", text, got, err, want)
		}
	}
}
