package fit

import (
	"context"
	"fmt"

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
	// Bodies holds each part by name, where it is printed. Read it with [Set.Body].
	Bodies map[string]Body
}

// Body returns the part with this name. Asking for one that the game does not
// have is a bug and panics, since an empty body would pass every test for a clash.
func (s Set) Body(name string) Body {
	b, ok := s.Bodies[name]
	if !ok {
		panic(fmt.Sprintf("there is no part called %q", name))
	}
	return b
}

// A Report is what a [Measurer] found.
type Report struct {
	Checks []verdict.Check
	// Fields are further results, each encoded as JSON under its key beside
	// "checks". A value that is a [fmt.Stringer] is also shown to people.
	Fields map[string]any
}
