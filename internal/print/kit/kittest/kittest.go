// Package kittest has small printable games for tests: Kuhn poker, with parts.
package kittest

import (
	"context"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// Plain is a game with these parts and nothing else.
type Plain struct {
	game.Game
	All []fit.Part
}

// Parts returns All.
func (p Plain) Parts(float64) []fit.Part { return p.All }

// With returns the game with these parts.
func With(parts ...fit.Part) Plain { return Plain{kuhn.New(), parts} }

// Block returns a box that stands on the bed.
func Block(x, y, z float64) solid.Shape { return solid.Box(solid.V(0, 0, 0), solid.V(x, y, z)) }

// Rings is a game with a ladder, a coupon, questions and a fit check.
type Rings struct {
	game.Game
	// Height is that of the ring and its coupon, to change their geometry by.
	Height float64
	// Misfit makes the fit check fail.
	Misfit bool
}

// NewRings returns the game in good order.
func NewRings() Rings { return Rings{Game: kuhn.New(), Height: 2} }

// Parts returns a ladder, a coupon, 3 red rings and 2 blue pegs.
func (r Rings) Parts(clearance float64) []fit.Part {
	ring := solid.Cylinder(7, 0, r.Height, 12).Minus(solid.Cylinder(4+clearance, 0, r.Height, 12))
	return []fit.Part{
		{Name: "ring", Title: "Ring <b>", Shape: ring, Quantity: 3, Colour: fit.Colour{Name: "red", Hex: "#cc3322"}},
		{Name: "peg", Shape: solid.Cylinder(4, 0, 2, 12), Quantity: 2, Colour: fit.Colour{Name: "blue", Hex: "#2233cc"}},
		{Name: "trial", Shape: ring, Role: fit.Coupon},
		{Name: "ladder", Shape: Block(12, 5, 1), Role: fit.Ladder},
	}
}

// Measure passes unless Misfit is set.
func (r Rings) Measure(_ context.Context, set fit.Set) (fit.Report, error) {
	gap := fit.Distance(set.Body("peg"), set.Body("ring"))
	if r.Misfit {
		gap = 0
	}
	return fit.Report{Checks: []verdict.Check{verdict.AtLeast("ring-gap", gap, 0.1, "mm", "the gap round the peg")}}, nil
}

// Calibration has two rungs and two questions.
func (Rings) Calibration() fit.Calibration {
	return fit.Calibration{
		Instructions: "Pick the tightest rung that slides.",
		Rungs:        []fit.Rung{{Mark: "A", Clearance: 0.2}, {Mark: "B", Clearance: 0.4}},
		Questions: []fit.Question{
			{Name: "slides", Ask: "Does the ring slide on?", Remedy: "Raise the clearance.", Parts: []string{"trial"}},
			{Name: "stays", Ask: "Does it stay on?", Remedy: "Lower the clearance.", Parts: []string{"trial", "peg"}},
		},
	}
}
