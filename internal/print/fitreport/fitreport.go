// Package fitreport gathers every check on a built set of parts into the one
// document that `foxfire fit` prints and a kit keeps.
package fitreport

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/base/worst"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/overlap"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/verdict"
)

// Basis says what kind of evidence a report is.
const Basis = "Computed on the meshes. That is no proof of a print."

// A Report is all that was measured on one set.
type Report struct {
	Game      string
	Clearance float64
	// Checks are the game's own, each check of printability for the part that
	// does worst at it, and then those of soundness.
	Checks []verdict.Check
	// Fields are the game's further results.
	Fields map[string]any
}

// Of measures a set.
func Of(ctx context.Context, set *partset.Set) (Report, error) {
	measured, err := set.Measure(ctx)
	if err != nil {
		return Report{}, err
	}
	var soundness worst.Cases
	for _, part := range set.Parts {
		solid, err := overlap.Resolve(ctx, mesh.Volume{Mesh: part.Mesh})
		if err != nil {
			return Report{}, fmt.Errorf("%s: %w", part.Name, err)
		}
		soundness.Add(part.Name, append(part.Mesh.Soundness().Checks(), solid.Check()))
	}
	report := Report{set.Game.Info().Name, set.Clearance, slices.Concat(measured.Checks, soundness.Checks()), measured.Fields}
	return report, report.validate()
}

// validate finds what a game has measured that JSON cannot hold.
func (r Report) validate() error {
	for _, check := range r.Checks {
		if _, err := json.Marshal(check); err != nil {
			return fmt.Errorf("%s: the fit check %q has a figure that is not finite", r.Game, check.Name)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(r.Fields)) {
		if _, taken := r.header()[key]; taken {
			return fmt.Errorf("%s: the fit report has a field %q already; give the game's another name", r.Game, key)
		}
		if _, err := json.Marshal(r.Fields[key]); err != nil {
			return fmt.Errorf("%s: the fit field %q: %w", r.Game, key, err)
		}
	}
	return nil
}

func (r Report) header() map[string]any {
	return map[string]any{"game": r.Game, "clearance_mm": r.Clearance, "tolerance_mm": fit.Tolerance, "basis": Basis, "checks": r.Checks}
}

// MarshalJSON writes one object, with the game's fields beside "checks".
func (r Report) MarshalJSON() ([]byte, error) {
	all := r.header()
	maps.Copy(all, r.Fields)
	return json.Marshal(all)
}

// Notes returns the text of the fields that have one, in the order of their keys.
func (r Report) Notes() []string {
	var notes []string
	for _, key := range slices.Sorted(maps.Keys(r.Fields)) {
		if field, ok := r.Fields[key].(fmt.Stringer); ok {
			notes = append(notes, field.String())
		}
	}
	return notes
}
