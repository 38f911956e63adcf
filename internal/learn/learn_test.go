package learn_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/internal/learn"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/duel"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/exploit"
)

func variant(t testing.TB, g game.Game, set match.Set) *match.Variant {
	t.Helper()
	v, err := match.NewVariant(g, set)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func course(t testing.TB, games int64) learn.Course {
	return learn.Course{Path: filepath.Join(t.TempDir(), "game.model"), Options: learn.Options{Games: games, Seed: 1}}
}

func run(t testing.TB, c learn.Course, v *match.Variant) *model.Model {
	t.Helper()
	m, _, err := c.Run(t.Context(), v)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func exploitability(t testing.TB, v *match.Variant, name string) float64 {
	t.Helper()
	spec, err := bot.Roster{}.Lookup(v, name)
	if err != nil {
		t.Fatal(err)
	}
	gain, known, err := exploit.Exact(t.Context(), v, spec)
	if !known || err != nil {
		t.Fatalf("%s has no exact exploitability: %v", name, err)
	}
	return gain
}

func TestSelfPlayNearsKuhnsEquilibrium(t *testing.T) {
	v, c := variant(t, kuhn.New(), nil), course(t, 120_000)
	run(t, c, v)
	// Random play concedes 0.458 of a chip, and the best policy that never mixes 0.083.
	if got := exploitability(t, v, "model:"+c.Path); got > 0.05 {
		t.Errorf("a best response gains %.3f, want under 0.05", got)
	}
}

func TestWorkersChangeNoByte(t *testing.T) {
	for _, g := range []game.Game{duel.New(), blindcap.New()} {
		var digests [3]string
		for i := range digests {
			c := course(t, 150)
			c.Workers, c.Seed = 1+2*i, uint64(i/2)
			digests[i] = run(t, c, variant(t, g, nil)).Digest()
		}
		if digests[0] != digests[1] || digests[1] == digests[2] {
			t.Errorf("%s: got %v, want the first two alike, and the third, of another seed, not", g.Info().Name, digests)
		}
	}
}

func TestAnInterruptedCourseKeepsItsWorkAndTheNextGoesOn(t *testing.T) {
	v, c := variant(t, kuhn.New(), nil), course(t, 0)
	ctx, cancel := context.WithCancel(t.Context())
	steps := 0
	c.Duration, c.Progress = time.Hour, func(string, int64, int64) {
		if steps++; steps == 60 {
			cancel()
		}
	}
	first, games, err := c.Run(ctx, v)
	if !errors.Is(err, context.Canceled) || first == nil || games == 0 {
		t.Fatalf("got %d games and %v, want some and a cancellation", games, err)
	}
	c.Games, c.Progress = 10, nil
	if second := run(t, c, v); second.Games != games+10 {
		t.Errorf("the model has %d games, want %d", second.Games, games+10)
	}
	if got := exploitability(t, v, "model:"+c.Path); got > 0.35 {
		t.Errorf("a best response gains %.3f, near the 0.458 of an untrained model", got)
	}
}

func TestAnotherFileIsNeverOverwrittenUnasked(t *testing.T) {
	c := course(t, 10)
	run(t, c, variant(t, kuhn.New(), nil))
	before, _ := os.ReadFile(c.Path)
	other := variant(t, duel.New(), nil)
	_, _, err := c.Run(t.Context(), other)
	if after, _ := os.ReadFile(c.Path); err == nil || !strings.Contains(err.Error(), `for the game "kuhn"`) || string(after) != string(before) {
		t.Fatalf("got %v, want a refusal that leaves the file alone", err)
	}
	if c.Afresh = true; run(t, c, other).Games != 10 {
		t.Error("the model was not started again")
	}
}

type endless struct{ game.Game }

func (g endless) Rules(s game.Settings) (game.Rules, error) {
	rules, err := g.Game.Rules(s)
	rules.MaxLength = 3
	return rules, err
}

func TestABrokenGameIsNamedAndSavesNothing(t *testing.T) {
	c := course(t, 10)
	_, _, err := c.Run(t.Context(), variant(t, endless{kuhn.New()}, nil))
	if _, missing := os.Stat(c.Path); err == nil || !strings.Contains(err.Error(), "MaxLength") || missing == nil {
		t.Errorf("got %v, want the rule that was broken, and no file", err)
	}
}

func TestOneModelCanLearnAllOptions(t *testing.T) {
	c := course(t, 5)
	c.AllOptions = true
	m := run(t, c, variant(t, blindcap.New(), nil))
	for _, tc := range []struct {
		set  match.Set
		fits bool
	}{{nil, true}, {match.Set{"preset": "tournament"}, true}, {match.Set{"probes": "5"}, true}, {match.Set{"probes": "5", "double": "false"}, false}} {
		if err := m.Fits(variant(t, blindcap.New(), tc.set)); (err == nil) != tc.fits {
			t.Errorf("%v: got %v", tc.set, err)
		}
	}
}
