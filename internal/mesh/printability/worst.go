package printability

import (
	"cmp"
	"slices"

	"github.com/foxfire-games/foxfire/verdict"
)

// Worst sums up the checks of several parts. The zero value is ready to use.
type Worst struct {
	// Checks holds, under each name, the check of the part that did worst.
	Checks []verdict.Check
}

// Add takes in one part's checks, and leads their details with its name.
func (w *Worst) Add(part string, checks []verdict.Check) {
	for _, check := range checks {
		check.Detail = part + ": " + check.Detail
		if i := slices.IndexFunc(w.Checks, func(c verdict.Check) bool { return c.Name == check.Name }); i >= 0 {
			w.Checks[i] = tightest(w.Checks[i], check)
		} else {
			w.Checks = append(w.Checks, check)
		}
	}
}

// tightest returns the first of the checks with the worst verdict and margin.
func tightest(checks ...verdict.Check) verdict.Check {
	rank := func(c verdict.Check) int {
		return slices.Index([]verdict.Verdict{verdict.Fail, verdict.Warn, verdict.Undecided, verdict.Pass}, c.Verdict)
	}
	return slices.MinFunc(checks, func(a, b verdict.Check) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Margin, b.Margin))
	})
}
