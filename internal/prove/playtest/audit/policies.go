package audit

import (
	"context"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/bot"
)

// An Exploitability is a [game.Exploitability] as a report states it.
type Exploitability struct {
	Bot   string  `json:"bot"`
	Value float64 `json:"value"`
	// Exact is the value as a fraction. Without it, the value is an upper bound.
	Exact string `json:"value_exact,omitempty"`
}

// measurePolicies asks a game that can tell how exploitable these bots are.
func (a *auditor) measurePolicies(ctx context.Context, bots []bot.Spec) error {
	exploiter, ok := a.variant.Game.(game.Exploiter)
	if !ok {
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
