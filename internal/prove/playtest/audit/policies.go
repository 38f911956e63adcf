package audit

import (
	"context"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/prove/exploit"
)

// An Exploitability is a [game.Exploitability] as a report states it.
type Exploitability struct {
	Bot   string  `json:"bot"`
	Value float64 `json:"value"`
	// Exact is the value as a fraction, and Rounded means that it is exact but for
	// floating point. With neither, the value is an upper bound.
	Exact   string `json:"value_exact,omitempty"`
	Rounded bool   `json:"rounded,omitempty"`
}

// measurePolicies finds how exploitable these bots are, where the game can tell or is
// small enough for a best response.
func (a *auditor) measurePolicies(ctx context.Context, bots []bot.Spec, depth Depth) error {
	exploiter, ok := a.variant.Game.(game.Exploiter)
	if !ok && depth == Thorough {
		return a.respondTo(ctx, bots)
	} else if !ok {
		return nil
	}
	all, err := exploiter.Exploitabilities(ctx, a.variant.Settings)
	for _, e := range all {
		if !slices.ContainsFunc(bots, func(spec bot.Spec) bool { return spec.Name == e.Bot }) {
			continue
		}
		found := Exploitability{Bot: e.Bot}
		if found.Value, _ = e.Value.Float64(); e.Exact {
			found.Exact = e.Value.RatString()
		}
		a.Exploitability = append(a.Exploitability, found)
	}
	return err
}

func (a *auditor) respondTo(ctx context.Context, bots []bot.Spec) error {
	for _, spec := range bots {
		// A bot or a rule that fails here fails the other checks, which say more.
		if gain, known, err := exploit.Exact(ctx, a.variant, spec); known && err == nil {
			name, _, _ := strings.Cut(spec.Name, ":")
			a.Exploitability = append(a.Exploitability, Exploitability{Bot: name, Value: gain, Rounded: true})
		}
	}
	return ctx.Err()
}
