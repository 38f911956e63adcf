package fit

import (
	"context"

	"github.com/foxfire-games/foxfire/verdict"
)

// A Measurer is a game that tests its mechanism on the built meshes.
type Measurer interface {
	// Measure places the bodies and measures them. It may use dimensions to
	// know where to put a part, but never to say whether it fits. A part that
	// does not fit is a failed check. An error means that the measuring did not
	// finish, as when ctx is done, which long work should test between checks.
	Measure(ctx context.Context, set Set) (Report, error)
}

// A Set is all of a game's parts, meshed at one clearance.
type Set struct {
	Clearance float64
	// Bodies holds each part by name, where it is printed. A misspelt name gives
	// the empty Body, which clashes with nothing.
	Bodies map[string]Body
}

// A Report is what a [Measurer] found.
type Report struct {
	Checks []verdict.Check
	// Fields are further results, each encoded as JSON under its key beside
	// "checks". A value that is a [fmt.Stringer] is also shown to people.
	Fields map[string]any
}
