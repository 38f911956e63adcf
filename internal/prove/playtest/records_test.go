package playtest_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/record"
	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
	"github.com/foxfire-games/foxfire/verdict"
)

func reportOn(t *testing.T, v *match.Variant, gathered playtest.Records, all []*record.Record) *report.Report {
	t.Helper()
	for _, rec := range all {
		played, err := rec.Replay(match.Catalog{v.Game})
		if err == nil {
			err = gathered.Add(rec, played.Match)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	r, err := gathered.Report(t.Context(), playtest.Request{Out: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestTracesGiveTheFiguresOfTheirPlaytest(t *testing.T) {
	for _, c := range []struct {
		variant *match.Variant
		request playtest.Request
	}{
		{variant(t, blindcap.New()), between("peek", "random", 41)},
		{variant(t, lantern.New()), between("social", "social", 100)},
		{variant(t, kuhn.New()), between("greedy", "random", 100)},
		{toyVariant(t, ""), between("best", "random", 100)},
		{toyVariant(t, ""), between("cheat", "random", 10)},
		{toyVariant(t, "deadlock"), between("dice", "random", 100)},
		{toyVariant(t, "endless"), between("dice", "random", 100)},
	} {
		played, recorded := run(t, c.variant, c.request), reportOn(t, c.variant, playtest.Records{}, traces(t, c.variant, c.request))
		if !slices.Equal(recorded.Players, []report.Player{report.Bot, report.Bot}) || !strings.HasPrefix(recorded.Caveat, "Bots are not people") {
			t.Errorf("%v: the players are %v, with the caveat %q", c.request.Bots, recorded.Players, recorded.Caveat)
		}
		recorded.Players = nil
		want, _ := json.MarshalIndent([]any{played.Figures, played.Evidence.Tallies}, "", " ")
		got, _ := json.MarshalIndent([]any{recorded.Figures, recorded.Evidence.Tallies}, "", " ")
		if diff := cmp.Diff(string(want), string(got)); diff != "" {
			t.Errorf("%v, %v:\n%s", c.variant, c.request.Bots, diff)
		}
	}
}

// noted is a game of the toy that seat 0 wins, under some headers.
func noted(headers ...string) string {
	return "game: toy\n" + strings.Join(headers, "\n") + "\ndeal 2, deal 0, take 3, take 0, take 3, take 1, take 2, take 0, toss 0\n\n"
}

func TestPeopleAndBotsAreKeptApart(t *testing.T) {
	v := toyVariant(t, "edge")
	notes := noted("players: Ann, Bob", "bots: none", "minutes: 10") + noted("players: best, Cat", "bots: none", "minutes: 12,5") +
		noted("bots: none", "minutes: 90 min") + noted("bots: none", "set: start=1") +
		noted("players: Ann, Robo", "bots: Robo") + noted("players: Robo, Bob", "bots: seat 0") +
		noted("players: Ann, Bob") + noted("players: search:5, Bob") +
		"game: toy\nbots: none\ndeal 0, deal 1, take 1\nended: resign 0\n\ngame: toy\nbots: none\ndeal 0\n"
	all := slices.Concat(traces(t, v, between("best", "best", 400)), records(t, v, strings.NewReader(notes)))
	list := func(r *report.Report) (rows []string) {
		for _, m := range r.Matchups {
			rows = append(rows, fmt.Sprint(m.Label, ": ", m.Games))
		}
		return rows
	}

	r := reportOn(t, v, playtest.Records{}, all)
	if diff := cmp.Diff([]string{
		"people v people: 4", "people v people, start=1: 1", "people v Robo (bot): 2",
		"unknown v unknown: 1", "unknown v search:5 (bot): 1", "best (bot) v itself: 400",
	}, list(r)); diff != "" {
		t.Fatal(diff)
	}
	// The bots' 400 games would fail it.
	expect(t, r, "seat-edge", verdict.Undecided, "people v people")
	people, mixed := r.Matchups[0], r.Matchups[2]
	if people.SeatCredit[0] != 0.75 || people.DecidedBy["resign"] != 1 || people.MeanLength != 9 || mixed.BotCredit[0] != 0.5 || mixed.SeatCredit[0] != 1 {
		t.Errorf("between people: %+v\nagainst a bot: %+v", people.Figures, mixed.Figures)
	}
	if m := people.Minutes; m.Games != 3 || m.Median != 12.5 || m.Range != [2]float64{10, 90} || mixed.Minutes != nil {
		t.Errorf("the minutes are %+v, want 10, 12.5 and 90", m)
	}
	if i := slices.IndexFunc(people.ByDeal, func(rate report.Rate) bool { return rate.Name == "deal 0" && *rate.Seat == 0 }); i < 0 || people.ByDeal[i].Credit.Value != 0 {
		t.Errorf("the deal that was resigned is not a loss in %+v", people.ByDeal)
	}
	var text bytes.Buffer
	r.WriteText(&text)
	for _, want := range []string{
		"5 games between people, 2 games between a person and a bot, 400 games between bots and 2 games not known",
		"judged only on people v people.", "do not tell whether people or bots played", "1 game that nobody finished",
	} {
		if !strings.Contains(strings.Join(strings.Fields(text.String()), " "), want) {
			t.Errorf("the report lacks %q:\n%s", want, &text)
		}
	}

	vouched := list(reportOn(t, v, playtest.Records{People: true}, all))
	if vouched[0] != "people v people: 5" || vouched[3] != "people v search:5 (bot): 1" {
		t.Errorf("taking the unknown for people gives %q", vouched)
	}
}

func TestAFoulIsCountedAsNoMove(t *testing.T) {
	v := variant(t, lantern.New())
	r := reportOn(t, v, playtest.Records{}, records(t, v, strings.NewReader("game: lantern\nset: target=1\nfly arch\nfoul 0\n")))
	if r.Games != 1 || r.MeanLength != 1 || r.SeatCredit[1] != 1 || r.Verdict == verdict.Fail {
		t.Errorf("got %s %+v, want a game of one move that seat 1 wins", r.Headline, r.Figures)
	}
}
