package search

import (
	"context"
	"time"
)

// An Allowance is how much work a decision may take: a fixed amount, so that it
// repeats, or whatever fits before a deadline. Work is in units of about a nanosecond.
type Allowance struct {
	cancelled func() error
	deadline  time.Time
	// Left is the work to go. Against a deadline it is only an estimate.
	Left      int64
	unchecked int64
}

// NewAllowance allows so much work or, if that is 0, so much time.
func NewAllowance(ctx context.Context, work int64, budget time.Duration) *Allowance {
	if work > 0 {
		return &Allowance{cancelled: ctx.Err, Left: work}
	}
	return &Allowance{cancelled: ctx.Err, deadline: time.Now().Add(budget), Left: budget.Nanoseconds()}
}

// Spend counts work done, and reports whether there is room for more.
func (a *Allowance) Spend(work int64) bool {
	const checkEvery = 16_000
	a.Left -= work
	if a.unchecked += work; a.unchecked >= checkEvery || a.Left <= 0 {
		if a.unchecked = 0; a.cancelled() != nil {
			a.Left = 0
		} else if !a.deadline.IsZero() {
			a.Left = time.Until(a.deadline).Nanoseconds()
		}
	}
	return a.Left > 0
}
