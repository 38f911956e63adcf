package lantern

import (
	"context"
	"fmt"
	"math/big"
	"strings"
	"text/tabwriter"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern/internal/bots"
	"github.com/foxfire-games/foxfire/games/lantern/internal/equilibrium"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
)

// A solvedState is one score in the answer of "foxfire solve".
type solvedState struct {
	Caller     int     `json:"caller"`
	Watcher    int     `json:"watcher"`
	Value      float64 `json:"value"`
	Truth      float64 `json:"truth"`
	Echo       float64 `json:"echo"`
	ValueExact string  `json:"value_exact,omitempty"`
	TruthExact string  `json:"truth_exact,omitempty"`
	EchoExact  string  `json:"echo_exact,omitempty"`
	MixingGain float64 `json:"mixing_gain"`
	// PureSuffices means that some pure Caller action guarantees the value.
	PureSuffices bool `json:"pure_suffices"`
}

func (lantern) Solve(ctx context.Context, settings game.Settings, progress func(done, total int64)) (game.Solution, error) {
	r := rules.New(settings)
	solution, err := equilibrium.Solve(ctx, r)
	if err != nil {
		return game.Solution{}, err
	}
	check := equilibrium.Exploit{Rules: r, Policy: solution.Policy, Exact: solution.Exact, Progress: progress}
	exactGap, err := check.Gap(ctx)
	if err != nil {
		return game.Solution{}, err
	}
	gap, states := equilibrium.Ceiling(exactGap), solvedStates(solution)
	pure := 0
	for _, state := range states {
		if state.PureSuffices {
			pure++
		}
	}
	method := "backward induction in exact fractions"
	if !solution.Exact {
		method = "backward induction in floating point, because the fractions grow too long; the gap is a certified upper bound"
	}
	return game.Solution{
		Method: method, Value: solution.Stages[0][0].Value, Exact: solution.Exact, Exploitability: gap / 2,
		Fields: map[string]any{"states": states, "duality_gap": gap, "pure_suffices": pure > 0},
		Text:   describeStates(states, gap, pure),
	}, nil
}

func solvedStates(solution *equilibrium.Solution) (states []solvedState) {
	for caller, row := range solution.Stages {
		for watcher, stage := range row {
			gain := stage.MixingGain()
			state := solvedState{
				Caller: caller, Watcher: watcher,
				Value: equilibrium.Float(stage.Value), Truth: equilibrium.Float(stage.Truth), Echo: equilibrium.Float(stage.Echo),
				MixingGain: equilibrium.Float(gain), PureSuffices: gain.Sign() <= 0,
			}
			if solution.Exact {
				state.ValueExact, state.TruthExact, state.EchoExact = stage.Value.RatString(), stage.Truth.RatString(), stage.Echo.RatString()
			}
			states = append(states, state)
		}
	}
	return states
}

func describeStates(states []solvedState, gap float64, pure int) string {
	// Longer fractions would wrap on a terminal, and stay in the JSON.
	const widestFraction = 40
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Caller\tWatcher\tCaller wins\tTruth\tEcho\tMixing gain\tCaller wins, exactly")
	for _, s := range states {
		exactly := s.ValueExact
		if len(exactly) > widestFraction {
			exactly = "(see --json)"
		} else if exactly == "" {
			exactly = "-"
		}
		fmt.Fprintf(table, "%d\t%d\t%.6f\t%.6f\t%.6f\t%.6f\t%s\n", s.Caller, s.Watcher, s.Value, s.Truth, s.Echo, s.MixingGain, exactly)
	}
	_ = table.Flush()
	fmt.Fprintf(&text, "\nTruth is the Caller's chance to claim the route flown, and Echo the Watcher's to repeat the claim.\n"+
		"Mixing gain is the chance to win that the Caller gains by mixing, over the best single action.\n"+
		"The Caller must mix at %d of the %d scores. Duality gap: %.3g.\n", len(states)-pure, len(states), gap)
	return text.String()
}

// maxExactTarget keeps a playtest from waiting on fractions, which stay short
// enough to solve at any target when the two stakes are equal.
const maxExactTarget = 20

func (lantern) Exploitabilities(ctx context.Context, settings game.Settings) ([]game.Exploitability, error) {
	r := rules.New(settings)
	solution, err := equilibrium.Solve(ctx, r)
	if err != nil {
		return nil, err
	}
	steady := func(percent int64) equilibrium.Policy {
		chance := big.NewRat(percent, 100)
		return func(int, int) equilibrium.Mix { return equilibrium.Mix{Truth: chance, Echo: chance} }
	}
	exact := solution.Exact && r.Target <= maxExactTarget
	var all []game.Exploitability
	for _, fixed := range []struct {
		bot    string
		policy equilibrium.Policy
	}{{"optimizing", solution.Policy}, {"social", steady(bots.SocialPercent)}, {"random", steady(50)}} {
		wins, err := equilibrium.Exploit{Rules: r, Policy: fixed.policy, Exact: exact}.Wins(ctx)
		if err != nil {
			return nil, err
		}
		gap, margins := equilibrium.GapOf(wins), [2]float64{2*equilibrium.Float(wins[0]) - 1, 2*equilibrium.Float(wins[1]) - 1}
		all = append(all, game.Exploitability{Bot: fixed.bot, Value: gap.Quo(gap, big.NewRat(2, 1)), Exact: exact, Margins: &margins})
	}
	return all, nil
}
