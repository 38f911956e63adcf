package script

import (
	"sync/atomic"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/verdict"
)

// A game of up to smallTree nodes keeps each one that it reaches, and so runs as fast as one
// in Go. A script keeps maxKept under all its options together, which is about 150 MB.
const smallTree, maxKept = 150_000, 300_000

// Try returns the first [*match.Mistake] in a few random games under the standard options.
func (s *Script) Try() error { return s.standard.trouble }

// measure plays the same few games every time, to find the [anygame.Slowness] of the rules.
func (r *rules) measure() {
	// A move in Go takes about four steps' time, and a script's costs this much with no steps at all.
	const stepsPerMove, overhead = 4, 20
	const games, enough = 20, 2 * maxSteps
	r.slowness = overhead
	defer match.CatchMistake(&r.trouble)
	rng, steps, moves, nodes := game.NewRand(0), 0, 0, 0.0
	for k := 0; k < games && steps < enough; k++ {
		for s, lines := (&state{rules: r, node: r.root}), 1.0; s.turn != game.Over; moves++ {
			// This is Knuth's estimate of the size of a tree.
			lines *= float64(len(s.legal))
			s.Step(anygame.Draw(s, s.legal, rng))
			steps, nodes = steps+s.steps, nodes+lines/games
		}
	}
	if r.slowness += steps / max(1, moves) / stepsPerMove; nodes <= smallTree && steps < enough {
		r.slowness, r.root.after = 1, make([]atomic.Pointer[node], len(r.root.legal))
	}
}

// Checks try what a script has besides its rules.
func (s *Script) Checks() (checks []verdict.Check) {
	add := func(name, promise string, err error) {
		check := verdict.AtMost(name, 0, 0, "faults", promise)
		if err != nil {
			check = verdict.AtMost(name, 1, 0, "faults", err.Error())
		}
		checks = append(checks, check)
	}
	if s.standard.spec.book != nil {
		add("rulebook", "it can be set in type", s.TryRulebook())
	}
	if s.standard.spec.hasParts {
		add("parts", "they can be described; the fit command tests their meshes", s.TryParts())
	}
	return checks
}
