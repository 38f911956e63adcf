// Package contract checks that a game keeps the promises made in package game.
// It plays seeded random games, and holds each against every check.
package contract

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/tabletop"
	"github.com/foxfire-games/foxfire/verdict"
)

// Leaks names the check that views keep secrets.
const Leaks = "leaks"

// DefaultGames is enough to find most faults in a second or two.
const DefaultGames = 100

// fewestCases makes a pass: so many clean ones show, with 95% confidence, that
// under one in ten is faulty. A playtest asks the same of its games.
const fewestCases = 35

// A Plan says how much to check.
type Plan struct {
	Games int
	Seed  uint64
	// Only, if set, names the checks to run.
	Only     []string
	Progress progress.Func
}

// A rule is one promise, and how to test it on one game.
type rule struct {
	name string
	// promise is the detail of a pass. A %d in it is the trial's count of cases.
	promise string
	// vacuous is the detail when there were no cases, if that can happen.
	vacuous string
	// fewest, if set, is how many cases make a pass, in place of fewestCases.
	fewest int
	test   func(*trial) error
	// conclude, if set, judges what no single game shows.
	conclude func(*trial) (verdict.Verdict, string)
	// basic rules must hold before the others can play a game through.
	basic bool
	// applies, if set, says whether the rule is for this game at all.
	applies func(game.Rules) bool
}

var rules = []rule{
	{name: "legal-moves", basic: true, test: (*trial).legalMoves,
		promise: "in %d positions the mover had a move, nobody else did, and the move played was accepted"},
	{name: "termination", basic: true, test: (*trial).termination,
		promise: "%d games ended within MaxLength, with finite payoffs and a listed reason"},
	{name: "move-text", basic: true, test: (*trial).moveText,
		promise: "%d games replayed from their move names to the same views and result"},
	{name: "illegal-moves", test: (*trial).illegalMoves,
		promise: "%d illegal moves were refused and changed nothing",
		vacuous: "no illegal move came up to be tried"},
	{name: "copies", test: (*trial).copies,
		promise: "%d copies and their originals played on without touching each other"},
	{name: "histories", test: (*trial).histories,
		promise: "%d views told the truth, forgot nothing, and stayed as they were built"},
	{name: "tabletop", applies: laysOut, test: (*trial).tabletops,
		promise: "%d views laid out a table that can be drawn"},
	{name: "recall", test: (*trial).recall,
		promise: "%d views were rebuilt from their histories"},
	{name: Leaks, test: (*trial).leaks, conclude: (*trial).concludeLeaks,
		promise: "%d pairs of games that differed only in secrets gave equal views, moves and errors",
		vacuous: `no history hid a choice behind a "?", so there was no secret to test`},
	{name: "simultaneous", test: (*trial).simultaneous,
		promise: "%d simultaneous choices left the rival's view and moves alone",
		vacuous: "no turn came up in which both seats choose at once"},
	{name: "samples", test: (*trial).samples, conclude: (*trial).concludeSamples,
		promise: "in %d views the imagined worlds fitted, and matched any list of them in support and frequency",
		vacuous: "no view came up with a secret for a bot to imagine", fewest: 10},
	{name: "shortcuts", test: (*trial).shortcuts,
		promise: "%d steps and fingerprints agreed with the plain methods",
		vacuous: "the state is neither a Stepper nor a Fingerprinter, so there is no shortcut to test"},
}

// A trial runs one rule over many games.
type trial struct {
	variant *match.Variant
	rules   game.Rules
	rng     *game.Rand
	cases   int

	// moves is the game under test, and at is how many of them lead to the
	// position being looked at, for the report of a fault.
	moves []game.Move
	at    int

	masks        map[string]*maskCount
	fingerprints map[uint64]string
	tooVast      int
	sampled      int
	layouts      tabletop.Checker
}

func newTrial(v *match.Variant) *trial {
	return &trial{variant: v, rules: v.Rules, masks: map[string]*maskCount{}, fingerprints: map[uint64]string{}}
}

// Check runs the checks on play, which are all but [Interfaces]. Its only error is the context's.
func Check(ctx context.Context, v *match.Variant, plan Plan) ([]verdict.Check, error) {
	if plan.Progress == nil {
		plan.Progress = progress.Silent
	}
	checks := []verdict.Check{faultCheck("declarations", declarations(v), "the name, options, moves, reasons and length are well formed")}
	sound := checks[0].Verdict == verdict.Pass
	for i, r := range rules {
		switch {
		case len(plan.Only) > 0 && !r.basic && !slices.Contains(plan.Only, r.name):
			continue
		case r.applies != nil && (!sound || !r.applies(v.Rules)):
			continue
		case !sound:
			checks = append(checks, verdict.Check{Name: r.name, Verdict: verdict.Undecided, Detail: "not run, until the fault above is mended"})
			continue
		}
		plan.Progress("checking", int64(i), int64(len(rules)))
		check := r.run(ctx, v, plan)
		checks, sound = append(checks, check), !r.basic || check.Verdict != verdict.Fail
	}
	return slices.DeleteFunc(checks, func(c verdict.Check) bool {
		return len(plan.Only) > 0 && !slices.Contains(plan.Only, c.Name)
	}), ctx.Err()
}

func (r rule) run(ctx context.Context, v *match.Variant, plan Plan) verdict.Check {
	t := newTrial(v)
	for k := 0; k < plan.Games && ctx.Err() == nil; k++ {
		t.rng = game.NewRand(plan.Seed, uint64(k))
		err := t.try(r)
		if mistake, ok := errors.AsType[*match.Mistake](err); ok {
			return faultCheck(r.name, mistake, "")
		} else if err != nil {
			return faultCheck(r.name, fmt.Errorf("%w (%s)", err, t.where()), "")
		}
	}
	check := faultCheck(r.name, nil, fmt.Sprintf(r.promise, t.cases))
	switch {
	case t.cases == 0:
		check.Verdict, check.Detail = verdict.Undecided, cmp.Or(r.vacuous, "there was nothing to test")
	case t.cases < cmp.Or(r.fewest, fewestCases):
		check.Verdict = verdict.Undecided
		check.Detail += ", but that is too few to tell"
	}
	if r.conclude != nil {
		if finding, detail := r.conclude(t); finding != verdict.Pass {
			check.Verdict, check.Detail = finding, detail
		}
	}
	return check
}

func (t *trial) try(r rule) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = match.Blame(cause, fmt.Errorf("the game panicked: %v", cause))
		}
	}()
	t.moves, t.at = t.moves[:0], 0
	for s := t.rules.Start(); s.Turn() != game.Over && len(t.moves) <= t.rules.MaxLength; t.at++ {
		move, err := t.pick(s)
		if err != nil {
			return err
		}
		if err := s.Play(move); err != nil {
			return fmt.Errorf("%q is listed as legal, but is refused: %w", t.rules.Moves[move], err)
		}
		t.moves = append(t.moves, move)
	}
	return r.test(t)
}

// pick chooses evenly even for chance, so that rare deals are checked too.
func (t *trial) pick(s game.State) (game.Move, error) {
	legal := s.Legal(s.Turn().Next(), nil)
	if len(legal) == 0 {
		return 0, fmt.Errorf("it is the turn of %v, which has no legal move", s.Turn().Next())
	}
	for _, move := range legal {
		if move < 0 || int(move) >= len(t.rules.Moves) {
			return 0, fmt.Errorf("legal move %d has no name in Rules.Moves", move)
		}
	}
	return legal[t.rng.IntN(len(legal))], nil
}

func (t *trial) where() string {
	const shown = 60
	switch names := t.variant.Names(t.moves[:min(t.at, len(t.moves))]); {
	case len(names) == 0:
		return "at the start"
	case len(names) > shown:
		return fmt.Sprintf("after %s, and %d more moves", strings.Join(names[:shown], ", "), len(names)-shown)
	default:
		return "after " + strings.Join(names, ", ")
	}
}

// walk shows each position of the game under test, the last one included.
func (t *trial) walk(visit func(s game.State) error) error {
	s := t.rules.Start()
	for t.at = 0; ; t.at++ {
		if err := visit(s); err != nil || t.at == len(t.moves) {
			return err
		}
		if err := s.Play(t.moves[t.at]); err != nil {
			return fmt.Errorf("%q was accepted once, but is now refused: %w", t.rules.Moves[t.moves[t.at]], err)
		}
	}
}

// replay returns a fresh state after the moves, without relying on CopyFrom.
func (t *trial) replay(moves []game.Move) game.State {
	s := t.rules.Start()
	for _, move := range moves {
		mustPlay(s, move)
	}
	return s
}

func mustPlay(s game.State, move game.Move) {
	if err := s.Play(move); err != nil {
		panic(errors.New("a legal move was refused: " + err.Error()))
	}
}

func faultCheck(name string, fault error, promise string) verdict.Check {
	if fault != nil {
		return verdict.AtMost(name, 1, 0, "faults", fault.Error())
	}
	return verdict.AtMost(name, 0, 0, "faults", promise)
}
