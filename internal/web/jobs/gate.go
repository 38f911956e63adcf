// Package jobs bounds the server's heavy work, so that moves stay fast. A
// [Gate] is for work that its caller waits for, and a [Queue] for work that
// outlasts a request.
package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
)

// ErrBusy refuses work when too much is already waiting.
var ErrBusy = errors.New("the server has too much work waiting; try again in a minute")

// A Gate lets a few pieces of work run at once, in order of arrival, and lets
// a few more wait.
type Gate struct {
	admitted chan struct{}
	running  chan struct{}
}

// NewGate returns a gate with so many places to run and to wait.
func NewGate(running, waiting int) *Gate {
	return &Gate{admitted: make(chan struct{}, running+waiting), running: make(chan struct{}, running)}
}

// Do runs work when its turn comes, or returns [ErrBusy] at once. A panic in
// the work becomes an error.
func (g *Gate) Do(ctx context.Context, work func() error) error {
	if !g.admit() {
		return ErrBusy
	}
	return g.runAdmitted(ctx, work)
}

func (g *Gate) admit() bool {
	select {
	case g.admitted <- struct{}{}:
		return true
	default:
		return false
	}
}

func (g *Gate) runAdmitted(ctx context.Context, work func() error) (err error) {
	defer func() { <-g.admitted }()
	select {
	case g.running <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() {
		<-g.running
		if cause := recover(); cause != nil {
			slog.Error("work panicked", "cause", cause, "stack", string(debug.Stack()))
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	return work()
}
