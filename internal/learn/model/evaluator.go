package model

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// An evaluator holds the ranges of up to maxRanges positions, which is about 40 MB, and
// keeps up to keptRanges from one decision to the next.
const maxRanges, keptRanges = 16_000, 2000

// An Evaluator applies a model for one seat, in one goroutine.
//
// Where a game has ranges, its nets need the whole way to a position, and not only
// the state. So an evaluator is first seated at a view, and then follows each move that
// is imagined from there.
type Evaluator struct {
	// Model is the seat's own, and Rival predicts the other seat.
	Model, Rival *Model

	rules   game.Rules
	encoder *Encoder
	seat    game.Seat
	example Example
	pass    nn.Pass

	tracker  *Tracker
	imaginer *anygame.Imaginer
	// start is the first position, seated that of the view, and present the one reached.
	start, seated, present *Ranges
	// kept is how many ranges there were on sitting down.
	kept int
}

// NewEvaluator returns one for a variant that the models understand.
func NewEvaluator(v *match.Variant, own, rival *Model) *Evaluator {
	encoder := NewEncoder(v)
	return &Evaluator{Model: own, Rival: rival, rules: v.Rules, encoder: encoder, tracker: NewTracker(v.Rules, encoder), imaginer: anygame.NewImaginer(v.Rules, nil)}
}

// Sit takes the place of a player with this view.
func (e *Evaluator) Sit(ctx context.Context, v game.View) error {
	if e.seat = v.Seat(); e.tracker == nil {
		return nil
	}
	// Any world that fits the view has come the same way, to a spectator.
	worlds, _, err := e.imaginer.Worlds(ctx, v)
	if err != nil {
		return err
	}
	e.Begin(v.Seat())
	s := e.rules.Start()
	for _, move := range worlds[0].Moves {
		choice := slices.Index(s.Legal(s.Turn().Next(), e.example.Legal[:0]), move)
		if choice < 0 {
			return errors.New("a model that follows ranges cannot follow a referee's ruling")
		}
		// A finished game has no ranges of its own, so it keeps the last.
		e.seated = e.present
		e.Follow(s, choice)
		if err := s.Play(move); err != nil {
			return err
		}
	}
	// What lies beyond is worked out afresh, so that the work counted for it does not
	// depend on earlier decisions.
	e.seated, e.kept = cmp.Or(e.present, e.seated), e.tracker.used
	e.seated.forgetMoves()
	e.Rewind()
	return nil
}

// Begin takes a seat before the first move.
func (e *Evaluator) Begin(seat game.Seat) {
	if e.seat = seat; e.tracker == nil {
		return
	}
	if e.start == nil || e.tracker.used > keptRanges {
		// The rival's policy gives its true range, and the one that it credits to this seat.
		e.start = e.tracker.Start(e.Rival.Policy)
	}
	e.seated, e.present = e.start, e.start
}

func (e *Evaluator) policy(seat game.Seat) *nn.Net {
	if seat == e.seat {
		return e.Model.Policy
	}
	return e.Rival.Policy
}

// Follow is told of a move, by its index, just before it is made in s.
func (e *Evaluator) Follow(s game.State, choice int) {
	if e.present != nil {
		e.present = e.tracker.After(e.present, s, choice)
	}
}

// Rewind forgets the moves that were followed.
func (e *Evaluator) Rewind() { e.present = e.seated }

// Tracks reports whether the game has ranges. Following a new move then costs a run of
// the policy for each hand, and Evaluations counts those.
func (e *Evaluator) Tracks() bool { return e.tracker != nil }

// Evaluations counts the runs of a policy that following moves has taken.
func (e *Evaluator) Evaluations() int64 {
	if e.tracker == nil {
		return 0
	}
	return e.tracker.Evaluations
}

// Full reports whether so many moves have been followed that a search should stop.
func (e *Evaluator) Full() bool { return e.tracker != nil && e.tracker.used-e.kept > maxRanges }

// Odds are those of the present position or, if s is at one before it, of that.
func (e *Evaluator) Odds(s game.State) []float32 {
	if e.present == nil {
		return nil
	}
	r := e.present
	for key := anygame.Fingerprint(s, game.Spectator); r.key != key && r.Before != nil; {
		r = r.Before
	}
	return r.Odds
}

// Logits rates the legal moves of the player to move, in the order of the rules. Their
// softmax is the policy. The next call overwrites them.
func (e *Evaluator) Logits(s game.State) []float32 {
	e.encoder.View(&e.example, s, e.Odds(s))
	return e.example.Logits(e.policy(s.Turn().Next()), &e.pass)
}

// LogitsAt is [Evaluator.Logits] from a view, in the order of d.Legal.
func (e *Evaluator) LogitsAt(ctx context.Context, d game.Decision) ([]float32, error) {
	if e.encoder.own == nil {
		e.example.Legal = append(e.example.Legal[:0], d.Legal...)
		e.encoder.fromView(&e.example, d.View)
		return e.example.Logits(e.Model.Policy, &e.pass), nil
	}
	if err := e.Sit(ctx, d.View); err != nil {
		return nil, err
	}
	// A game's own encoder takes a state, and any that fits the view will do.
	sampler, err := e.imaginer.Sampler(ctx, d.View)
	if err != nil {
		return nil, err
	}
	world := e.rules.Start()
	sampler.Sample(world, game.NewRand(0))
	all, logits := e.Logits(world), make([]float32, len(d.Legal))
	for i, move := range d.Legal {
		if at := slices.Index(e.example.Legal, move); at >= 0 {
			logits[i] = all[at]
		}
	}
	return logits, nil
}

// Value is the margin that the player to move can expect.
func (e *Evaluator) Value(s game.State) float64 {
	if e.encoder.own == nil {
		e.encoder.View(&e.example, s, nil)
	}
	e.encoder.Secrets(&e.example, s, e.Odds(s), e.Model != e.Rival && s.Turn().Next() != e.seat)
	return float64(e.example.Value(e.Model.Value, &e.pass) * e.Model.LargestMargin)
}
