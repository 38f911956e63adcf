package coach_test

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/coach"
	"github.com/foxfire-games/foxfire/internal/play/duel"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

func after(t *testing.T, g game.Game, moves ...string) *match.Match {
	t.Helper()
	v, err := match.NewVariant(g, nil)
	if err != nil {
		t.Fatal(err)
	}
	m := v.Start()
	for _, move := range moves {
		if err := m.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

func advise(t *testing.T, m *match.Match, models model.Library) (game.Advice, game.Insight) {
	t.Helper()
	c, err := coach.For(t.Context(), m.Variant, models)
	if err != nil {
		t.Fatal(err)
	}
	seat := m.Turn().Next()
	advice, err := c.Advise(t.Context(), game.Decision{View: m.View(seat), Legal: m.Legal(seat), Rand: game.NewRand(1)})
	if err != nil {
		t.Fatal(err)
	}
	return advice, c.Assess(m.View(seat))
}

func TestASmallGameIsCoachedByItsEquilibrium(t *testing.T) {
	// After a pass, seat 1 bluffs the jack a third of the time. It loses one chip either way,
	// which is a quarter of the way up a range from -2 to 2.
	advice, insight := advise(t, after(t, kuhn.New(), "deal king", "deal jack", "pass"), "")
	pass, bet := advice.Ratings[0], advice.Ratings[1]
	if math.Abs(bet.Share-1.0/3) > 0.01 || math.Abs(pass.Chance-0.25) > 0.02 || math.Abs(bet.Chance-0.25) > 0.02 || advice.Exact {
		t.Errorf("got %+v", advice)
	}
	if math.Abs(insight.Chance-0.75) > 0.03 {
		t.Errorf("seat 0's chance is %.2f, want 0.75", insight.Chance)
	}
}

func TestALargeGameIsCoachedBySearchAndThenByItsModel(t *testing.T) {
	// Whoever plays the moon loses the round.
	m, models := after(t, duel.New()), model.Library(t.TempDir())
	for rng := game.NewRand(1); !slices.Contains(m.Variant.Names(m.Legal(0)), "play moon"); {
		if m.Turn() == game.Over || m.State().Result().Scores != [2]int{} {
			m = m.Variant.Start()
		}
		legal := m.Legal(m.Turn().Next())
		_ = m.Play(m.Variant.Rules.Moves[legal[rng.IntN(len(legal))]])
	}
	check := func(method string) {
		t.Helper()
		advice, _ := advise(t, m, models)
		moon := advice.Ratings[slices.IndexFunc(advice.Ratings, func(r game.Rating) bool { return m.Variant.Rules.Moves[r.Move] == "play moon" })]
		if advice.Exact || !strings.Contains(advice.Method, method) || moon.Share > 0.05 {
			t.Errorf("got %+v, want %q, and no wish to play the moon", advice, method)
		}
	}
	check("random games")
	path := models.Path(m.Variant)
	if _, _, err := (learn.Course{Path: path, Options: learn.Options{Games: 1500}}).Run(t.Context(), m.Variant); err != nil {
		t.Fatal(err)
	}
	check("The expert's search")

	if err := os.WriteFile(path, []byte("scribble"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := coach.For(t.Context(), m.Variant, models); err == nil || !strings.Contains(err.Error(), "not a model") {
		t.Errorf("got %v, want a damaged model to be named", err)
	}
}
