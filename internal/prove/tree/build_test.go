package tree

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

func kuhnVariant(t *testing.T) *match.Variant {
	t.Helper()
	v, err := match.NewVariant(kuhn.New(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestKuhnPokersTree(t *testing.T) {
	v := kuhnVariant(t)
	tr, err := Build(t.Context(), v, DefaultMemory, progress.Silent)
	if err != nil {
		t.Fatal(err)
	}
	// 1 + 3 deals, then 9 nodes of betting for each of 6 pairs of cards.
	if len(tr.Nodes) != 58 {
		t.Errorf("got %d nodes, want 58", len(tr.Nodes))
	}
	if estimate := Estimate(v.Rules); math.Abs(estimate-58) > 3 {
		t.Errorf("estimated %v nodes, want about 58", estimate)
	}
	if err := errors.Join(tr.CheckRecall(), tr.CheckConstantSum()); err != nil {
		t.Error(err)
	}
	if got, want := strings.Join(tr.Path(57), ", "), "deal king, deal queen, bet, bet"; got != want {
		t.Errorf("the last node follows %q, want %q", got, want)
	}
}

// A corridor is a game that random play underestimates: chance may stop it at each
// step, and only a long walk reaches the part where both moves go on.
type corridor struct {
	game.State
	steps   int
	stopped bool
	payoff  float64
}

func (c *corridor) Turn() game.Turn {
	if c.stopped || c.steps == 60 {
		return game.Over
	}
	return game.TurnOf(game.Chance)
}

func (c *corridor) Legal(_ game.Seat, buf []game.Move) []game.Move { return append(buf, 0, 1) }
func (c *corridor) Result() game.Result                            { return game.Result{Payoffs: [2]float64{c.payoff}} }
func (c *corridor) CopyFrom(other game.State)                      { *c = *other.(*corridor) }

func (c *corridor) Play(m game.Move) error {
	c.steps++
	c.stopped = m == 0 && c.steps < 30
	return nil
}

func TestBuildingStops(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		ctx    context.Context
		memory int64
		payoff float64
		want   string
	}{
		{t.Context(), 1000, 0, "too large to hold as one tree: about"},
		{t.Context(), 1 << 20, 0, "too large to hold as one tree: over"},
		{t.Context(), 1 << 20, math.NaN(), "breaks the game contract"},
		{cancelled, 1 << 20, 0, "canceled"},
	} {
		v := kuhnVariant(t)
		v.Rules.MaxLength, v.Rules.Start = 60, func() game.State { return &corridor{payoff: c.payoff} }
		if _, err := Build(c.ctx, v, c.memory, progress.Silent); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestAPanicInTheRulesIsAnError(t *testing.T) {
	v := kuhnVariant(t)
	v.Rules.Start = func() game.State { panic("no cards") }
	if _, err := Build(t.Context(), v, DefaultMemory, progress.Silent); err == nil || !strings.Contains(err.Error(), "panicked: no cards") {
		t.Errorf("got %v, want the panic as an error", err)
	}
}

func TestPayoffsBecomeSimpleFractions(t *testing.T) {
	third := 1.0 / 3
	for payoff, want := range map[float64]string{0: "0", -7: "-7", 0.1: "1/10", -third: "-1/3", 1 - third: "2/3", 1234.567: "1234567/1000"} {
		if got := fraction(payoff).RatString(); got != want {
			t.Errorf("%v: got %s, want %s", payoff, got, want)
		}
	}
}

func TestRoughly(t *testing.T) {
	for n, want := range map[float64]string{1: "1", 58.4: "58", 9457: "9500", 1342783: "1.3 million", 47e9: "47 billion", 2.84e24: "2.8e+24"} {
		if got := Roughly(n); got != want {
			t.Errorf("%v: got %q, want %q", n, got, want)
		}
	}
}
