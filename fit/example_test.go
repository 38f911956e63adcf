package fit_test

import (
	"fmt"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/solid"
)

// Drop a peg into its hole, and measure how deep it goes and how much room it has.
func Example() {
	const clearance = 0.3
	set, err := fit.Build([]fit.Part{
		{Name: "peg", Shape: solid.Extrude(solid.Rect(5, 5), 0, 12)},
		{Name: "board", Shape: solid.Extrude(solid.Rect(20, 20), 0, 6).Minus(solid.Extrude(solid.Rect(5, 5).Offset(clearance), 2, 6))},
	}, clearance)
	if err != nil {
		panic(err)
	}
	board, peg := set.Body("board"), set.Body("peg").Shifted(solid.Vec{Z: 6})

	fmt.Printf("sinks %.1f mm\n", fit.Slide(peg, solid.Vec{Z: -1}, 50, board))
	fmt.Printf("passes %.1f mm from the walls\n", fit.Sweep(peg, solid.Vec{Z: -3}, board))
	fmt.Println("clashes if turned:", fit.Clash(peg.Moved(solid.RotateZ(45)).Shifted(solid.Vec{Z: -1}), board))
	// Output:
	// sinks 4.0 mm
	// passes 0.3 mm from the walls
	// clashes if turned: true
}
