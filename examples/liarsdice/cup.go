package main

import (
	"context"
	"fmt"
	"math"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// Lengths are millimetres. The cup prints on its base, which is on z = 0.
const (
	dieSize    = 16.0
	height     = 54.0
	baseRadius = 21.0
	rimRadius  = 27.0
	wall       = 3.6 // At a corner. The middle of an edge is up to 2 thinner.
	floor      = 2.4
	facets     = 8
	bands      = 6
)

// Parts returns the cup. Nothing slides in it, so the clearance does not matter.
func (Game) Parts(float64) []fit.Part {
	return []fit.Part{{
		Name:     "cup",
		Title:    "Dice cup",
		Note:     "Shake an ordinary 16 mm die in it, and turn it over on the table.",
		Shape:    cup(),
		Quantity: 2,
		Colour:   fit.Colour{Name: "amber", Hex: "#e0a03c"},
	}}
}

func cup() solid.Shape {
	// Each ring is turned half a facet from the last, which folds the wall into diamonds.
	ring := func(i int) []solid.Vec {
		z := height * float64(i) / bands
		return solid.Circle(radiusAt(z), facets).Rotate(180 * float64(i) / facets).At(z)
	}
	var body []solid.Shape
	for i := range bands {
		body = append(body, solid.Convex(ring(i), ring(i+1)))
	}
	hollow := solid.Cone(radiusAt(floor)-wall, rimRadius-wall, floor, height, 64)

	// Turned over, the base shows a five.
	pip := solid.Cone(3.2, 2.4, 0, 1, 24).Named("pip")
	five := solid.Union(pip, pip.Move(8, 8, 0), pip.Move(-8, 8, 0), pip.Move(8, -8, 0), pip.Move(-8, -8, 0))

	return solid.Union(body...).Minus(hollow, five)
}

func radiusAt(z float64) float64 { return baseRadius + (rimRadius-baseRadius)*z/height }

// Measure checks, on the built mesh, that a die can turn every way in the cup.
func (Game) Measure(_ context.Context, set fit.Set) (fit.Report, error) {
	room := -2 * set.Body("cup").Depth(solid.V(0, 0, height/2))
	diagonal := dieSize * math.Sqrt(3)
	detail := fmt.Sprintf("The cup has room for a ball of %.1f mm, and a die is %.1f mm from corner to corner.", room, diagonal)
	return fit.Report{Checks: []verdict.Check{verdict.AtLeast("die-tumbles", room, diagonal, "mm", detail)}}, nil
}
