// Package audit runs the experiments that playing alone cannot: it changes a
// secret, or a move, and sees what else changes.
package audit

import (
	"cmp"
	"context"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/contract"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/arena"
	"github.com/foxfire-games/foxfire/verdict"
)

// Findings are what an audit saw. They follow from its rules, bots and seed.
type Findings struct {
	// Leaks is the contract's check that views keep secrets.
	Leaks verdict.Check `json:"leaks"`

	Peeking []PeekingTest `json:"peeking"`
	// Closest is nil unless two bots were tested.
	Closest *Likeness `json:"closest,omitempty"`

	// Kinds and Unplayed come from RandomGames games.
	RandomGames int64      `json:"random_games"`
	Kinds       []MoveKind `json:"kinds"`
	Unplayed    []Move     `json:"unplayed,omitempty"`

	Exploitability []Exploitability `json:"exploitability,omitempty"`
	// Panic is the first that an experiment ran into.
	Panic *arena.Fault `json:"panic,omitempty"`
}

// An auditor tracks the game in hand, so that a panic comes with its record.
type auditor struct {
	Findings
	variant *match.Variant
	seed    uint64

	number int64
	state  game.State
	moves  []game.Move
	legal  []game.Move
}

// The experiments draw from streams of their own, which no game's number names.
const (
	swapStream = 1<<63 + iota
	peekStream
)

// A Depth is how hard to look.
type Depth struct {
	// leakWork is in squared moves: the search at each move replays the game so far.
	leakWork int
	// positions are put to each bot.
	positions int64
}

// A Brief audit takes a small part of even a quick playtest.
var (
	Brief    = Depth{leakWork: 4_000, positions: 64}
	Thorough = Depth{leakWork: 40_000, positions: 256}
)

// Run audits a variant and some bots, which must not be timed.
func Run(ctx context.Context, v *match.Variant, bots []bot.Spec, seed uint64, depth Depth) (*Findings, error) {
	const fewest, most = 1, 400
	// A script of the usual speed gets the whole audit, and a slower one its share.
	const usualSlowness, fewestTrials = 30, 16
	slowness := max(usualSlowness, anygame.Slowness(v.Rules.Start()))
	share := func(trials int64) int64 { return max(fewestTrials, trials*usualSlowness/int64(slowness)) }
	a := &auditor{variant: v, seed: seed}
	length := max(1, a.swapMoves(ctx, share(swapGames)))
	leakGames := min(max(depth.leakWork*usualSlowness/slowness/length/length, fewest), most)
	checks, err := contract.Check(ctx, v, contract.Plan{Games: leakGames, Seed: seed, Only: []string{contract.Leaks}})
	if err != nil {
		return nil, err
	}
	a.Leaks = checks[0]
	if err := cmp.Or(a.testBots(ctx, bots, share(depth.positions)), a.measurePolicies(ctx, bots, depth), ctx.Err()); err != nil {
		return nil, err
	}
	return &a.Findings, nil
}

// trials runs an experiment so many times, each with a stream of its own.
func (a *auditor) trials(ctx context.Context, stream uint64, n int64, trial func(*game.Rand)) {
	for a.number = 0; a.number < n && ctx.Err() == nil; a.number++ {
		a.guard(func() { trial(game.NewRand(a.seed, stream, uint64(a.number))) })
	}
}

func (a *auditor) guard(work func()) {
	a.moves = nil
	defer func() {
		if value := recover(); value != nil && a.Panic == nil {
			a.Panic = &arena.Fault{Kind: arena.Undefined, Number: a.number, Reason: arena.DescribePanic(value), Moves: a.variant.Names(a.moves)}
		}
	}()
	work()
}

// replay starts a new game in hand with these moves.
func (a *auditor) replay(moves []game.Move) {
	a.state, a.moves = a.variant.Rules.Start(), nil
	for _, move := range moves {
		a.play(move)
	}
}

func (a *auditor) play(move game.Move) {
	a.moves = append(a.moves, move)
	if err := a.state.Play(move); err != nil {
		panic("the rules refused a move that they listed as legal: " + err.Error())
	}
}

// canMove lists the legal moves, and reports whether the game goes on.
func (a *auditor) canMove() bool {
	a.legal = a.legal[:0]
	if turn := a.state.Turn(); turn != game.Over && len(a.moves) < a.variant.Rules.MaxLength {
		a.legal = a.state.Legal(turn.Next(), a.legal)
	}
	return len(a.legal) > 0
}

// playOut finishes the game in hand, by the script where that is legal and
// otherwise at random. It returns where along the way a player had a choice.
func (a *auditor) playOut(script []game.Move, rng *game.Rand) (choices []int) {
	for a.canMove() {
		at, byPlayer := len(a.moves), a.state.Turn().Next().IsPlayer()
		if byPlayer && len(a.legal) > 1 {
			choices = append(choices, at)
		}
		switch {
		case at < len(script) && slices.Contains(a.legal, script[at]):
			a.play(script[at])
		case byPlayer:
			a.play(a.legal[rng.IntN(len(a.legal))])
		default:
			a.play(a.legal[anygame.Draw(a.state, a.legal, rng)])
		}
	}
	return choices
}
