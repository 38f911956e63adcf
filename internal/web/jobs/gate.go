// Package jobs bounds the server's heavy work, so that moves stay fast, and
// shares it fairly between visitors. A [Gate] is for work that its caller waits
// for, and a [Queue] for work that outlasts a request.
package jobs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
)

// ErrBusy refuses work when too much is already waiting.
var ErrBusy = errors.New("the server has too much work waiting; try again in a minute")

type visitorKey struct{}

// WithVisitor says whose share the work done under a context comes out of.
func WithVisitor(ctx context.Context, visitor netip.Addr) context.Context {
	return context.WithValue(ctx, visitorKey{}, visitor)
}

// Visitor returns the address given to [WithVisitor]. The server's own work has the zero address.
func Visitor(ctx context.Context) netip.Addr {
	visitor, _ := ctx.Value(visitorKey{}).(netip.Addr)
	return visitor
}

// HalfTheCores is how much of one kind of work may run at once.
func HalfTheCores() int { return max(1, runtime.GOMAXPROCS(0)/2) }

// A Gate lets a few pieces of work run at once, and a few more wait. A visitor
// who is alone may take all of its places, but cannot keep another out:
//
//   - A spare place to run is kept for a visitor who has nothing running. Work
//     cannot be interrupted, so without it each step of a review would wait for
//     a whole piece of someone else's work.
//   - A free place goes to the visitor with the least running, and among equals
//     to each in turn. One visitor's work runs in order of arrival.
//   - When there is no room to wait, the visitor with the most waiting loses
//     their latest to the newcomer.
type Gate struct {
	maxRunning, maxWaiting int

	mu               sync.Mutex
	running, waiting int
	shares           map[netip.Addr]*share
	clock            uint64
}

// A share is what one visitor has at a gate.
type share struct {
	visitor netip.Addr
	running int
	waiting []*ticket
	// since is when, by the gate's clock, the visitor arrived or last finished work.
	since uint64
}

// A ticket is one piece of work. Its turn delivers nil when it may run, or ErrBusy.
type ticket struct {
	share *share
	turn  chan error
}

// NewGate returns a gate with so many places to run and to wait.
func NewGate(running, waiting int) *Gate {
	return &Gate{maxRunning: running, maxWaiting: waiting, shares: map[netip.Addr]*share{}}
}

// Do runs work when the turn of the context's [Visitor] comes, or returns
// [ErrBusy]. A panic in the work becomes an error.
func (g *Gate) Do(ctx context.Context, work func() error) error {
	t := g.admit(Visitor(ctx))
	if t == nil {
		return ErrBusy
	}
	return g.runAdmitted(ctx, t, work)
}

// admit returns nil if there is no room.
func (g *Gate) admit(visitor netip.Addr) *ticket {
	g.mu.Lock()
	defer g.mu.Unlock()
	s := g.shares[visitor]
	if s == nil {
		s = &share{visitor: visitor, since: g.tick()}
		g.shares[visitor] = s
	}
	t := &ticket{share: s, turn: make(chan error, 1)}
	s.waiting = append(s.waiting, t)
	g.waiting++
	g.dispatch()
	if g.waiting <= g.maxWaiting {
		return t
	}
	longest := s
	for _, other := range g.shares {
		if len(other.waiting) > len(longest.waiting) {
			longest = other
		}
	}
	refused := longest.waiting[len(longest.waiting)-1]
	g.withdraw(refused)
	if refused == t {
		return nil
	}
	refused.turn <- ErrBusy
	return t
}

func (g *Gate) runAdmitted(ctx context.Context, t *ticket, work func() error) (err error) {
	stop := context.AfterFunc(ctx, func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		if g.withdraw(t) {
			t.turn <- ctx.Err()
		}
	})
	err = <-t.turn
	if stop(); err != nil {
		return err
	}
	defer g.finish(t.share)
	defer func() {
		if cause := recover(); cause != nil {
			slog.Error("work panicked", "cause", cause, "stack", string(debug.Stack()))
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	if err := ctx.Err(); err != nil {
		return err
	}
	return work()
}

func (g *Gate) finish(s *share) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.running--
	s.running--
	s.since = g.tick()
	g.forgetIfIdle(s)
	g.dispatch()
}

// dispatch fills the free places.
func (g *Gate) dispatch() {
	for g.running <= g.maxRunning {
		var next *share
		for _, s := range g.shares {
			if len(s.waiting) > 0 && (next == nil || cmp.Or(cmp.Compare(s.running, next.running), cmp.Compare(s.since, next.since)) < 0) {
				next = s
			}
		}
		if next == nil || g.running == g.maxRunning && next.running > 0 {
			return
		}
		g.running++
		next.running++
		t := next.waiting[0]
		g.withdraw(t)
		t.turn <- nil
	}
}

// withdraw reports whether the ticket was still waiting.
func (g *Gate) withdraw(t *ticket) bool {
	i := slices.Index(t.share.waiting, t)
	if i < 0 {
		return false
	}
	t.share.waiting = slices.Delete(t.share.waiting, i, i+1)
	g.waiting--
	g.forgetIfIdle(t.share)
	return true
}

func (g *Gate) forgetIfIdle(s *share) {
	if s.running == 0 && len(s.waiting) == 0 {
		delete(g.shares, s.visitor)
	}
}

func (g *Gate) tick() uint64 {
	g.clock++
	return g.clock
}
