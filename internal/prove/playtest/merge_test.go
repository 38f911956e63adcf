package playtest_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
)

func runShard(t *testing.T, v *match.Variant, request playtest.Request, index, count int64) string {
	t.Helper()
	request.Shard, request.Out = &report.Shard{Index: index, Count: count}, t.TempDir()
	run(t, v, request)
	return request.Out
}

func TestMergedShardsAreTheWholeRun(t *testing.T) {
	for _, c := range []struct {
		flaw    string
		request playtest.Request
		shards  int64
	}{
		{"", playtest.Request{Games: 101, Seed: 1<<64 - 1}, 3},
		{"panic", between("random", "dice", 300), 4},
		{"no luck", between("best", "best", 20), 2},
		{"", between("cheat", "random", 3), 5}, // Some shards have no games.
	} {
		v := toyVariant(t, c.flaw)
		var dirs []string
		for index := c.shards; index > 0; index-- {
			dirs = append(dirs, runShard(t, v, c.request, index, c.shards))
		}
		merged := t.TempDir()
		if _, err := playtest.Merge(t.Context(), dirs, playtest.Request{Out: merged}); err != nil {
			t.Fatal(err)
		}
		c.request.Out = t.TempDir()
		run(t, v, c.request)
		sameOutput(t, merged, c.request.Out)
	}
}

func TestMergeRefusals(t *testing.T) {
	v, request := toyVariant(t, ""), between("random", "best", 20)
	first := runShard(t, v, request, 1, 2)
	second := func(change func(*playtest.Request)) string {
		changed := request
		change(&changed)
		return runShard(t, v, changed, 2, 2)
	}
	edited := func(name, from, to string) string {
		dir := runShard(t, v, request, 2, 2)
		if err := os.WriteFile(filepath.Join(dir, name), bytes.ReplaceAll(read(t, dir, name), []byte(from), []byte(to)), 0o644); err != nil {
			t.Fatal(err)
		}
		return dir
	}
	other, _ := match.NewVariant(v.Game, match.Set{"start": "1"})
	whole, cut := request, request
	whole.Out, cut.Out, cut.Shard = t.TempDir(), t.TempDir(), &report.Shard{Index: 2, Count: 2}
	run(t, v, whole)
	stopped, stop := context.WithCancel(t.Context())
	stop()
	_, _ = playtest.Run(stopped, v, cut)

	for want, dirs := range map[string][]string{
		"missing 1 of 2 shards: 2/2":    {},
		"shard 1/2 is repeated":         {first, runShard(t, v, request, 2, 2)},
		"differ in seed (1, against 2)": {second(func(r *playtest.Request) { r.Seed = 2 })},
		"differ in number of games":     {second(func(r *playtest.Request) { r.Games = 22 })},
		"differ in bots":                {second(func(r *playtest.Request) { r.Bots[0] = "dice" })},
		"differ in traces kept":         {second(func(r *playtest.Request) { r.NoTraces = true })},
		"differ in options":             {runShard(t, other, request, 2, 2)},
		"differ in number of shards":    {runShard(t, v, request, 2, 3)},
		"differ in hash of the rules":   {runShard(t, toyVariant(t, "runaway"), request, 2, 2)},
		"not of a shard":                {whole.Out},
		"2/2 was interrupted":           {cut.Out},
		"report.json is missing":        {t.TempDir()},
		"not the file that":             {edited(playtest.TracesFile, "take 3", "take 2")},
		"has been changed":              {edited(playtest.ReportJSON, `"games": 10`, `"games": 12`)},
		"needs a newer Foxfire":         {edited(playtest.ReportJSON, `"format": 2`, `"format": 3`)},
		"not a playtest report":         {edited(playtest.ReportJSON, `{`, `[`)},
	} {
		out := t.TempDir()
		_, err := playtest.Merge(t.Context(), slices.Concat([]string{first}, dirs), playtest.Request{Out: out})
		if files, _ := os.ReadDir(out); !strings.Contains(fmt.Sprint(err), want) || len(files) > 0 {
			t.Errorf("got %v and %d files, want an error with %q and none", err, len(files), want)
		}
	}
	if _, err := playtest.Merge(t.Context(), []string{first}, playtest.Request{Out: first}); !strings.Contains(fmt.Sprint(err), "one of the shards") {
		t.Errorf("merging into a shard gives %v", err)
	}
}

// frozenShard is shard 1/1 of four games, in format 1. It must always merge.
const frozenShard = "testdata/format1"

func TestFormatOneStillMerges(t *testing.T) {
	r, err := playtest.Merge(t.Context(), []string{frozenShard}, playtest.Request{})
	if err != nil || r.Games != 4 || r.Partial {
		t.Errorf("got %v; want a whole report of 4 games", err)
	}
}

// The fixture is shard 1/1 of a suite of the toy, with counts, deals and rounds.
func TestFormatTwoStillMerges(t *testing.T) {
	r, err := playtest.Merge(t.Context(), []string{"testdata/format2"}, playtest.Request{})
	if err != nil {
		t.Fatal(err)
	}
	if m := r.Matchups[0]; m.Games != 48 || m.MostGames != 96 || len(m.Counts) != 5 || len(m.ByDeal) != 12 {
		t.Errorf("got %d games of %d, %d counts and %d deals", m.Games, m.MostGames, len(m.Counts), len(m.ByDeal))
	}
}

func FuzzMerge(f *testing.F) {
	frozen, err := os.ReadFile(filepath.Join(frozenShard, playtest.ReportJSON))
	if err != nil {
		f.Fatal(err)
	}
	f.Add(frozen)
	f.Add([]byte(`{"format":1,"evidence":{"plan":{"fixtures":[{}]},"tallies":[{"moves":{"1e9":1}}]}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		path := filepath.Join(t.TempDir(), playtest.ReportJSON)
		if err := os.WriteFile(path, data, 0o644); err != nil {
			t.Fatal(err)
		}
		if r, err := playtest.Merge(t.Context(), []string{path}, playtest.Request{NoTraces: true}); err == nil && r.Games != 4 {
			t.Errorf("a changed shard was accepted, with %d games", r.Games)
		}
	})
}

func FuzzFlags(f *testing.F) {
	for _, text := range []string{"0/4", "3/2", "exec:a,b,exec:c", "é,"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if shard, err := playtest.ParseShard(text); err == nil && (shard.Index < 1 || shard.Index > shard.Count) {
			t.Errorf("%q gives shard %v", text, shard)
		}
		if bots, err := playtest.ParseBots(text); err == nil && slices.Contains(bots[:], "") {
			t.Errorf("%q gives bots %q", text, bots)
		}
	})
}
