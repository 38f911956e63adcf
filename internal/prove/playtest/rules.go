package playtest

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/arena"
)

// randomGames plays the same games for every seed.
func randomGames(v *match.Variant, games int) *arena.Tally {
	contest := arena.Contest{Variant: v, Players: [2]arena.Player{{Uniform: true}, {Uniform: true}}, End: int64(games)}
	// With no bots to make, traces to write or deadline to meet, it cannot fail.
	tally, _ := contest.Play(context.Background(), 1, nil, func(int64) {})
	return tally
}

// reasonsByVariant remembers the decisive reasons under each set of options.
type reasonsByVariant map[string][]string

// decisive lists the reasons that decide any of some random games. They tell a
// dead tiebreak from one that some bots have no use for.
func (known reasonsByVariant) decisive(v *match.Variant) []string {
	const moves, fewestGames = 100_000, 100
	reasons, done := known[v.String()]
	if done || len(v.Rules.Reasons) < 2 {
		return reasons
	}
	decided := randomGames(v, max(fewestGames, moves/max(1, v.Rules.MaxLength))).Endings().Reasons
	for i, reason := range v.Rules.Reasons {
		if decided.Count(i) > 0 {
			reasons = append(reasons, reason)
		}
	}
	known[v.String()] = reasons
	return reasons
}

// Revisions tells which revisions of a script have the same rules, as after an edit to its
// words or its parts. The zero value is ready.
type Revisions struct{ prints map[string]string }

// Alike reports whether two games play alike under their standard options.
func (rs *Revisions) Alike(a, b game.Game) bool {
	return match.StoredName(a) == match.StoredName(b) || rs.print(a) == rs.print(b)
}

func (rs *Revisions) print(g game.Game) string {
	name := match.StoredName(g)
	if rs.prints == nil {
		rs.prints = map[string]string{}
	}
	if rs.prints[name] == "" {
		rs.prints[name] = name
		if v, err := match.NewVariant(g, nil); err == nil {
			rs.prints[name] = fingerprint(v.Rules)
		}
	}
	return rs.prints[name]
}

// fingerprint hashes what the rules do in some fixed games. A version cannot
// tell apart two builds of a game that is still being edited.
func fingerprint(rules game.Rules) string {
	const games = 64
	hash := sha256.New()
	fmt.Fprintln(hash, rules.Moves, rules.Reasons, rules.MaxLength)
	play := func(rng *game.Rand) {
		// The playtest will report a panic. Here it only ends the game.
		defer func() { _ = recover() }()
		state := rules.Start()
		stepper := anygame.Stepping(state)
		for moves, choices := 0, stepper.Count(); choices > 0 && moves < rules.MaxLength; moves++ {
			var move game.Move
			move, _, choices = stepper.Step(rng.IntN(choices))
			fmt.Fprintln(hash, move, choices)
		}
		fmt.Fprintln(hash, state.Result())
	}
	for i := range uint64(games) {
		play(game.NewRand(0, i))
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}
