// Package verdict is the common form of Foxfire's checks, on rules, on
// playtests and on parts.
package verdict

import "slices"

// A Verdict is how a check came out. Only [Fail] makes a command fail.
type Verdict string

// The four verdicts. Undecided means that the evidence is too thin to tell.
const (
	Pass      Verdict = "pass"
	Warn      Verdict = "warn"
	Fail      Verdict = "fail"
	Undecided Verdict = "undecided"
)

// A Check is one measured figure held against its limit.
type Check struct {
	// Name is stable, in lower case with hyphens.
	Name    string  `json:"name"`
	Verdict Verdict `json:"verdict"`
	// Measured and Limit are finite, and in Unit. Shares are fractions of 1.
	Measured float64 `json:"measured"`
	Limit    float64 `json:"limit"`
	Unit     string  `json:"unit,omitempty"`
	// Margin is how far Measured lies on the good side of Limit.
	Margin float64 `json:"margin"`
	// Interval is the 95% interval of a figure that comes from a sample.
	Interval *[2]float64 `json:"interval,omitempty"`
	// Detail says in a sentence what was measured, and where any fault lies.
	Detail string `json:"detail"`
}

// AtMost returns a check that fails if measured is over limit.
func AtMost(name string, measured, limit float64, unit, detail string) Check {
	return judge(Check{Name: name, Measured: measured, Limit: limit, Unit: unit, Margin: limit - measured, Detail: detail})
}

// AtLeast returns a check that fails if measured is under limit.
func AtLeast(name string, measured, limit float64, unit, detail string) Check {
	return judge(Check{Name: name, Measured: measured, Limit: limit, Unit: unit, Margin: measured - limit, Detail: detail})
}

func judge(c Check) Check {
	c.Verdict = Fail
	if c.Margin >= 0 {
		c.Verdict = Pass
	}
	return c
}

// Advisory returns the check with a failure softened to a warning.
func (c Check) Advisory() Check {
	if c.Verdict == Fail {
		c.Verdict = Warn
	}
	return c
}

// Failed returns the checks that failed.
func Failed(checks []Check) []Check {
	return slices.DeleteFunc(slices.Clone(checks), func(c Check) bool { return c.Verdict != Fail })
}
