// Package explore walks every state of a game through its real rules.
package explore

import (
	"context"
	"fmt"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

// The limits are each some seconds of work. A game that says what counts as a
// state has the lower one, because its states must be remembered.
const (
	maxSequences = 200_000_000
	maxPositions = 1_000_000
)

// A Census is what a walk found.
type Census struct {
	Openings    int   `json:"openings"`
	States      int64 `json:"states"`
	Transitions int64 `json:"transitions"`
	// Finished counts the states that end a game, and DecidedBy their reasons.
	Finished  int64            `json:"finished"`
	DecidedBy map[string]int64 `json:"decided_by"`
	// Shortest and Longest are the lengths of games, in moves.
	Shortest int `json:"shortest"`
	Longest  int `json:"longest"`
}

// A TooLargeError refuses a game, with the size of its tree.
type TooLargeError struct {
	Game     string
	Estimate float64
	Limit    int64
}

func (e *TooLargeError) Error() string {
	return fmt.Sprintf("%s is too large to walk: its tree has about %s nodes, and a walk stops at %s states; a playtest can sample it instead",
		e.Game, tree.Roughly(e.Estimate), tree.Roughly(float64(e.Limit)))
}

// A span is the fewest and the most moves to the end of a game.
type span struct{ least, most int32 }

type walker struct {
	variant  *match.Variant
	progress progress.Func
	limit    int64
	census   Census
	seen     map[string]span
	// levels holds one reusable state and move list for each depth.
	levels []*level
}

type level struct {
	state game.State
	legal []game.Move
	move  game.Move
}

// Walk counts a game's states and transitions. It fails if a game can stall, or
// outlast its MaxLength.
func Walk(ctx context.Context, v *match.Variant, report progress.Func) (census Census, err error) {
	w := &walker{variant: v, progress: report, limit: maxPositions, seen: map[string]span{}}
	defer func() {
		if cause := recover(); cause != nil {
			err = match.Blame(cause, fmt.Errorf("the rules of %v panicked: %v; \"check\" will find the moves that lead there", v, cause))
		}
	}()
	if v.Rules.Position == nil {
		if w.limit = maxSequences; tree.Estimate(v.Rules) > maxSequences {
			return Census{}, w.tooLarge()
		}
	}
	openings := []game.State{v.Rules.Start()}
	if v.Rules.Openings != nil {
		openings = v.Rules.Openings()
	}
	w.census = Census{Openings: len(openings), DecidedBy: map[string]int64{}, Shortest: v.Rules.MaxLength}
	for _, opening := range openings {
		lengths, err := w.visit(ctx, opening, 0)
		if err != nil {
			return Census{}, err
		}
		w.census.Shortest, w.census.Longest = min(w.census.Shortest, int(lengths.least)), max(w.census.Longest, int(lengths.most))
	}
	return w.census, nil
}

func (w *walker) tooLarge() error {
	return &TooLargeError{Game: w.variant.String(), Estimate: tree.Estimate(w.variant.Rules), Limit: w.limit}
}

func (w *walker) visit(ctx context.Context, s game.State, depth int) (span, error) {
	position := w.variant.Rules.Position
	key, keyed := "", false
	if position != nil {
		// The end of a game is a state, with a key or without.
		if key, keyed = position(s); !keyed && s.Turn() != game.Over {
			return w.follow(ctx, s, depth)
		}
	}
	if depth > 0 {
		w.census.Transitions++
	}
	if known, ok := w.seen[key]; keyed && ok {
		if longest := depth + int(known.most); longest > w.variant.Rules.MaxLength {
			return span{}, w.fault(depth, fmt.Errorf("the game can last %d moves, past its MaxLength of %d", longest, w.variant.Rules.MaxLength))
		}
		return known, nil
	}
	if err := w.count(ctx, s); err != nil {
		return span{}, err
	}
	lengths, err := w.follow(ctx, s, depth)
	if keyed {
		w.seen[key] = lengths
	}
	return lengths, err
}

func (w *walker) count(ctx context.Context, s game.State) error {
	if s.Turn() == game.Over {
		w.census.Finished++
		w.census.DecidedBy[s.Result().Reason]++
	}
	w.census.States++
	switch {
	case w.census.States > w.limit:
		return w.tooLarge()
	case w.census.States%(1<<14) == 0:
		w.progress("states", w.census.States, 0)
		return ctx.Err()
	}
	return nil
}

func (w *walker) follow(ctx context.Context, s game.State, depth int) (span, error) {
	if s.Turn() == game.Over {
		return span{}, nil
	}
	if depth == len(w.levels) {
		w.levels = append(w.levels, &level{state: w.variant.Rules.Start()})
	}
	here := w.levels[depth]
	here.legal = s.Legal(s.Turn().Next(), here.legal[:0])
	switch {
	case len(here.legal) == 0:
		return span{}, w.fault(depth, fmt.Errorf("%v has no legal move", s.Turn().Next()))
	case depth == w.variant.Rules.MaxLength:
		return span{}, w.fault(depth, fmt.Errorf("the game goes on past its MaxLength of %d", depth))
	}
	lengths := span{least: int32(w.variant.Rules.MaxLength)}
	for _, here.move = range here.legal {
		here.state.CopyFrom(s)
		if err := here.state.Play(here.move); err != nil {
			return span{}, w.fault(depth+1, fmt.Errorf("a legal move is refused: %w", err))
		}
		below, err := w.visit(ctx, here.state, depth+1)
		if err != nil {
			return span{}, err
		}
		lengths = span{min(lengths.least, below.least+1), max(lengths.most, below.most+1)}
	}
	return lengths, nil
}

func (w *walker) fault(depth int, err error) error {
	var moves []game.Move
	for _, l := range w.levels[:depth] {
		moves = append(moves, l.move)
	}
	return fmt.Errorf("%w, after %q", err, w.variant.Names(moves))
}
