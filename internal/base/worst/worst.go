// Package worst ranks checks, and sums up the same ones made on several parts.
package worst

import (
	"cmp"
	"slices"

	"github.com/foxfire-games/foxfire/verdict"
)

// Cases gathers checks by name. The zero value is ready to use.
type Cases struct {
	cases []worstCase
}

type worstCase struct {
	verdict.Check
	part string
	// seen counts the parts that had this check, and varies says that their details differ.
	seen   int
	varies bool
}

// Add takes in one part's checks.
func (w *Cases) Add(part string, checks []verdict.Check) {
	for _, check := range checks {
		i := slices.IndexFunc(w.cases, func(c worstCase) bool { return c.Name == check.Name })
		if i < 0 {
			w.cases = append(w.cases, worstCase{Check: check, part: part, seen: 1})
			continue
		}
		c := &w.cases[i]
		c.seen, c.varies = c.seen+1, c.varies || check.Detail != c.Detail
		if compare(check, c.Check) < 0 {
			c.Check, c.part, c.varies = check, part, true
		}
	}
}

// Checks returns each check once, for the first part that did worst at it. The
// detail names that part, unless there were several and all fared alike.
func (w *Cases) Checks() []verdict.Check {
	checks := make([]verdict.Check, len(w.cases))
	for i, c := range w.cases {
		if checks[i] = c.Check; c.varies || c.seen == 1 {
			checks[i].Detail = c.part + ": " + c.Detail
		}
	}
	return checks
}

// compare puts the worse check first: by verdict, and then by margin.
func compare(a, b verdict.Check) int {
	rank := func(c verdict.Check) int {
		return slices.Index([]verdict.Verdict{verdict.Fail, verdict.Warn, verdict.Undecided, verdict.Pass}, c.Verdict)
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Margin, b.Margin))
}

// Of returns the first of the checks that did worst. There must be one.
func Of(checks ...verdict.Check) verdict.Check { return slices.MinFunc(checks, compare) }
