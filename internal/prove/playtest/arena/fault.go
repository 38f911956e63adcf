package arena

import (
	"cmp"
	"fmt"
	"io"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A Kind is a way for a game to go wrong.
type Kind string

// The first three kinds are faults of the rules, and leave a game without a
// result. A forfeit is a bot's fault, and a loss.
const (
	Endless   Kind = "endless"
	Deadlock  Kind = "deadlock"
	Undefined Kind = "undefined"
	Forfeit   Kind = "forfeit"
)

// The formats of two faults' reasons.
const (
	endless  = "it is not over after %d moves, which the rules give as their MaxLength"
	deadlock = "it is the turn of %v, who has no legal move"
)

// A Fault is one game that went wrong, with its record.
type Fault struct {
	Kind   Kind   `json:"kind"`
	Number int64  `json:"number"`
	Reason string `json:"reason"`
	// Seat is who forfeited.
	Seat *game.Seat `json:"seat,omitempty"`
	// Moves end with the one that the rules panicked in, if they did.
	Moves []string `json:"moves"`
}

// Faults count the games that went wrong in one way, and keep the first few.
type Faults struct {
	Count    int64   `json:"count"`
	Examples []Fault `json:"examples"`
}

const keptExamples = 3

func (f Faults) plus(other Faults) Faults {
	examples := slices.Concat(f.Examples, other.Examples)
	slices.SortStableFunc(examples, func(a, b Fault) int { return cmp.Compare(a.Number, b.Number) })
	return Faults{Count: f.Count + other.Count, Examples: examples[:min(keptExamples, len(examples))]}
}

func (t *table) fail(p *played, kind Kind, reason string) {
	p.fault = &Fault{Kind: kind, Number: p.number, Reason: reason, Moves: t.names(p.steps)}
}

// names leaves out a move that has none.
func (t *table) names(steps []step) []string {
	all := t.Variant.Rules.Moves
	names := make([]string, 0, len(steps))
	for _, s := range steps {
		if s.move >= 0 && int(s.move) < len(all) {
			names = append(names, all[s.move])
		}
	}
	return names
}

// catchPanic, when deferred, turns a panic into a fault. Whatever the panic
// passed through may be half changed, so the next game gets new states and bots.
func (t *table) catchPanic(p *played) {
	value := recover()
	if value == nil {
		return
	}
	reason := DescribePanic(value)
	t.nameLastStep(p)
	t.fail(p, Undefined, reason)
	for i, player := range t.Players {
		if _, outside := t.bots[i].(io.Closer); t.bots[i] != nil && !outside {
			if fresh, err := player.New(); err == nil {
				t.bots[i] = fresh
			}
		}
	}
	t.state = nil
}

// nameLastStep finds the move that a panic kept Step from returning.
func (t *table) nameLastStep(p *played) {
	last := len(p.steps) - 1
	if last < 0 || p.steps[last].move != unnamed {
		return
	}
	// Rules that panic again leave the record one move short.
	defer func() { _ = recover() }()
	t.rewind(p.steps[:last])
	s := &p.steps[last]
	s.move = t.state.Legal(s.kind.seat(), nil)[s.index]
}

// DescribePanic says what a panic was and where. Call it from the deferred
// function that recovered the value.
func DescribePanic(value any) string {
	if mistake, ok := value.(*match.Mistake); ok {
		return mistake.Error()
	}
	callers := make([]uintptr, 32)
	frames := runtime.CallersFrames(callers[:runtime.Callers(1, callers)])
	for unwinding, more := false, true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if strings.HasPrefix(frame.Function, "runtime.") {
			unwinding = true
		} else if unwinding {
			return fmt.Sprintf("panic at %s:%d: %.300s", path.Base(frame.File), frame.Line, fmt.Sprint(value))
		}
	}
	return fmt.Sprintf("panic: %.300s", fmt.Sprint(value))
}
