package playtest_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/record"
	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
	"github.com/foxfire-games/foxfire/verdict"
)

func run(t *testing.T, v *match.Variant, request playtest.Request) *report.Report {
	t.Helper()
	r, err := playtest.Run(t.Context(), v, request)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func between(a, b string, games int64) playtest.Request {
	return playtest.Request{Bots: [2]string{a, b}, Games: games, Seed: 1}
}

func expect(t *testing.T, r *report.Report, name string, want verdict.Verdict, detail string) {
	t.Helper()
	i := slices.IndexFunc(r.Checks, func(c verdict.Check) bool { return c.Name == name })
	if i < 0 {
		t.Fatalf("there is no check %s", name)
	}
	if got := r.Checks[i]; got.Verdict != want || !strings.Contains(got.Detail, detail) {
		t.Errorf("%s is %s: %s\nwant %s, with %q", name, got.Verdict, got.Detail, want, detail)
	}
}

func TestASoundGamePassesEveryCheck(t *testing.T) {
	r := run(t, toyVariant(t, ""), playtest.Request{Seed: 1})
	for _, check := range r.Checks {
		expect(t, r, check.Name, verdict.Pass, "")
	}
	if !strings.HasSuffix(r.Headline, "passes every check.") || r.Strongest != "best" || len(r.Soundness()) != 4 {
		t.Errorf("headline %q, strongest %q, %d soundness checks", r.Headline, r.Strongest, len(r.Soundness()))
	}
}

func TestEachFlawTripsItsCheck(t *testing.T) {
	for _, c := range []struct {
		flaw, check string
		want        verdict.Verdict
		detail      string
	}{
		{"endless", "termination", verdict.Fail, "not over after 9 moves"},
		{"deadlock", "deadlocks", verdict.Fail, "seat 0, who has no legal move"},
		{"panic", "undefined-branches", verdict.Fail, "panic at toy_test.go"},
		{"no reason", "undefined-branches", verdict.Fail, "not among the rules' Reasons"},
		{"leak", "leaks", verdict.Fail, "Hint"},
		{"edge", "seat-edge", verdict.Fail, "best v itself"},
		{"edge for experts", "seat-edge-trend", verdict.Warn, "still moving with skill: from random to best"},
		{"shared", "shared-wins", verdict.Warn, "best v itself"},
		{"forced", "forced-turns", verdict.Warn, "33.3%"},
		{"narrow", "branching", verdict.Warn, "2 legal moves"},
		{"narrow by design", "branching", verdict.Pass, "by design"},
		{"runaway", "half-time-leader", verdict.Warn, "100.0"},
		{"all luck", "skill-ladder", verdict.Warn, "against random"},
		{"all luck", "dead-moves", verdict.Warn, `"take", which changed no result`},
		{"dead move", "dead-moves", verdict.Warn, `"take 9", which was played in none`},
		{"dead row", "dead-tiebreaks", verdict.Warn, "turns, which was reached"},
		{"unreached row", "dead-tiebreaks", verdict.Warn, "age, which came up too seldom to be tested, in 0 of"},
	} {
		t.Run(c.flaw, func(t *testing.T) {
			r := run(t, toyVariant(t, c.flaw), playtest.Request{Seed: 1, Games: 3000, Out: t.TempDir(), NoTraces: true})
			expect(t, r, c.check, c.want, c.detail)
			if failed := verdict.Failed(r.Checks); c.want != verdict.Fail && c.flaw != "edge for experts" && len(failed) > 0 {
				t.Errorf("a flaw that should only warn failed %v", failed)
			}
		})
	}
}

func TestEachBadBotTripsItsCheck(t *testing.T) {
	v := toyVariant(t, "")
	sly := between("sly", "random", 40)
	sly.Workers = 1
	expect(t, run(t, v, sly), "leaks", verdict.Fail, "sly changed its move")
	expect(t, run(t, v, between("blind", "random", 40)), "peeking-control", verdict.Warn, "missed its control")

	r := run(t, v, between("cheat", "random", 400))
	expect(t, r, "forfeits", verdict.Fail, "400 of 400")
	if !strings.HasPrefix(r.Headline, "No verdict") || r.Strongest != "" {
		t.Errorf("with nothing but forfeits, the headline is %q and the strongest %q", r.Headline, r.Strongest)
	}
	expect(t, r, "seat-edge", verdict.Undecided, "")

	twins := toyVariant(t, "", level("best", 40), level("twin", 40))
	expect(t, run(t, twins, playtest.Request{}), "distinct-bots", verdict.Warn, "best and twin, chose differently in 0")
}

func TestOnlyAnHonestJudgedBotsEdgeFails(t *testing.T) {
	v := toyVariant(t, "edge")
	expect(t, run(t, v, between("best", "best", 400)), "seat-edge", verdict.Fail, "")
	expect(t, run(t, v, between("blind", "blind", 400)), "seat-edge", verdict.Warn, "fails nothing")

	survey := game.Matchup{Purpose: game.Survey, Bots: [2]string{"best", "best"}, Games: 400}
	expect(t, run(t, toyVariant(t, "edge for experts", level("random", 400), survey), playtest.Request{}), "seat-edge", verdict.Warn, "best v itself")
}

func TestThinEvidenceDecidesNothing(t *testing.T) {
	r := run(t, toyVariant(t, "edge"), between("best", "best", 2))
	for _, name := range []string{"termination", "seat-edge", "shared-wins", "forced-turns", "branching"} {
		expect(t, r, name, verdict.Undecided, "")
	}
	expect(t, run(t, toyVariant(t, "dead row"), between("best", "best", 2)), "dead-tiebreaks", verdict.Undecided, "turns")
	// With no chance and no dice, 1,000 games are one game, however lopsided.
	r = run(t, toyVariant(t, "no luck"), between("best", "best", 1000))
	expect(t, r, "seat-edge", verdict.Undecided, "count as one")
	// A much stronger bot wins from either seat.
	expect(t, run(t, toyVariant(t, ""), between("best", "random", 1000)), "seat-edge", verdict.Undecided, "would hide an edge")
}

func TestAPanicComesWithItsRecord(t *testing.T) {
	r := run(t, toyVariant(t, "panic"), between("random", "random", 400))
	if len(r.Faults) == 0 || r.Games != 400 {
		t.Fatalf("got %d faults in %d games, want some in 400", len(r.Faults), r.Games)
	}
	if moves := r.Faults[0].Moves; len(moves) != 4 || moves[3] != "take 3" {
		t.Errorf("the record is %q, want it to end with the fourth move, which panics", moves)
	}
	// Both forms of the record replay, through rules that have been mended.
	line, _ := json.Marshal(r.Faults[0])
	var text bytes.Buffer
	r.WriteText(&text)
	_, printed, _ := strings.Cut(text.String(), "\n\n# ")
	printed, _, _ = strings.Cut(printed, "\n\n")
	mended := match.Catalog{&toy{}}
	for _, form := range []string{string(line), "# " + printed} {
		for rec, err := range record.Read(strings.NewReader(form), mended) {
			if err != nil {
				t.Fatalf("%s\n%v", form, err)
			}
			if played, err := rec.Replay(mended); err != nil || len(played.Moves()) != 4 {
				t.Errorf("%s\ndoes not replay to four moves: %v", form, err)
			}
		}
	}
}

func TestATraceThatDoesNotReplayFails(t *testing.T) {
	request := between("random", "random", 10)
	request.Traces = &bytes.Buffer{}
	expect(t, run(t, toyVariant(t, "moody"), request), "undefined-branches", verdict.Fail, "does not replay")
}
