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

// decisiveReasons plays some fixed random games, and lists the reasons that
// decided any. They tell a dead tiebreak from one that some bots have no use for.
func decisiveReasons(v *match.Variant) (reasons []string) {
	const moves, fewestGames = 100_000, 100
	if len(v.Rules.Reasons) < 2 {
		return nil
	}
	contest := arena.Contest{
		Variant: v, Players: [2]arena.Player{{Uniform: true}, {Uniform: true}},
		End: int64(max(fewestGames, moves/max(1, v.Rules.MaxLength))),
	}
	// With no bots to make, traces to write or deadline to meet, it cannot fail.
	tally, _ := contest.Play(context.Background(), 1, nil, func(int64) {})
	decided := tally.Endings().Reasons
	for i, reason := range v.Rules.Reasons {
		if decided.Count(i) > 0 {
			reasons = append(reasons, reason)
		}
	}
	return reasons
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
