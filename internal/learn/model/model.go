// Package model holds what "foxfire learn" learns about a game: a policy, which
// sees what the player to move sees, and a value, which sees every secret. The value
// is used only in training and on imagined worlds, so no bot peeks by it.
package model

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A Model may be used by any number of goroutines, each through an [Evaluator].
type Model struct {
	Header
	Policy, Value *nn.Net
}

// A Header says what a model is for, and how far it has come.
type Header struct {
	Version int    `json:"model_version"`
	Game    string `json:"game"`
	// Options lists the rules that it learnt under, as changes to the standard ones.
	Options []string `json:"options"`
	// Moves is a digest of the moves' names, which shows that the rules were edited.
	Moves string `json:"moves"`
	// Features names how positions were described to it.
	Features string `json:"features"`
	// Games counts the games that it has learnt from, and Steps its updates.
	Games int64 `json:"games"`
	Steps int64 `json:"steps"`
	// A margin is one seat's payoff less the other's. A value of 1 stands for
	// LargestMargin, and TypicalMargin is their root mean square in random play.
	LargestMargin float64 `json:"largest_margin"`
	TypicalMargin float64 `json:"typical_margin"`
	// Temperature is how widely the policy has learnt to mix: a move that is better by
	// this many typical margins is e times as likely.
	Temperature float64 `json:"temperature"`
}

// HeaderOf describes an untrained model of some variants of one game.
func HeaderOf(variants ...*match.Variant) Header {
	first := variants[0]
	digest := fnv.New64a()
	digest.Write([]byte(strings.Join(first.Rules.Moves, "\n")))
	h := Header{Version: Version, Game: first.Info.Name, Moves: fmt.Sprintf("%016x", digest.Sum64()), Features: viewFeatures}
	if encoder, ok := first.Game.(game.Encoder); ok {
		h.Features = encoder.Encoding()
	}
	for _, v := range variants {
		if changed := v.Settings.String(); !slices.Contains(h.Options, changed) {
			h.Options = append(h.Options, changed)
		}
	}
	return h
}

// Fits says why a model is not one of this variant, or returns nil.
func (h *Header) Fits(v *match.Variant) error {
	if h.Game == v.Info.Name && !slices.Contains(h.Options, v.Settings.String()) {
		return fmt.Errorf("this model learnt under %s, not under %s; give the same options, or learn again", rulesNamed(h.Options...), rulesNamed(v.Settings.String()))
	}
	return h.Understands(v)
}

// Understands is [Header.Fits] without regard to options.
func (h *Header) Understands(v *match.Variant) error {
	switch want := HeaderOf(v); {
	case h.Game != want.Game:
		return fmt.Errorf("this model is for the game %.60q, not %s", h.Game, want.Game)
	case h.Features != want.Features:
		return fmt.Errorf("this model learnt the features %.60q, but %s now has %q; learn again", h.Features, want.Game, want.Features)
	case h.Moves != want.Moves:
		return fmt.Errorf("the moves of %s have changed since this model learnt them; learn again", want.Game)
	}
	return nil
}

func rulesNamed(options ...string) string {
	var names []string
	for _, changed := range options[:min(len(options), 2)] {
		name := fmt.Sprintf("%.200q", changed)
		if changed == "" {
			name = "the standard rules"
		}
		names = append(names, name)
	}
	if len(options) > len(names) {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(options)-len(names))
	}
	return strings.Join(names, " and ")
}

// Clone returns a copy that can be trained apart.
func (m *Model) Clone() *Model { return &Model{m.Header, m.Policy.Clone(), m.Value.Clone()} }
