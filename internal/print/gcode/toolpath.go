package gcode

import (
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r3"
)

// A Move is one straight stretch of the nozzle's path. An arc is several.
type Move struct {
	// Line is in the file, and Layer in the print. Both count from 1.
	Line, Layer int
	// From and To are in the plate's coordinates, without the printer's offsets.
	From, To r3.Vec
	// E is the filament laid along the move, and 0 for a travel or a wipe.
	E float64
	// Feature, Width and Object are as the slicer last labelled them, if it did.
	Feature string
	Width   float64
	Object  string
}

// Travel reports whether the move lays nothing.
func (m Move) Travel() bool { return m.E == 0 }

// OuterWall reports whether the move lays a part's visible side.
func (m Move) OuterWall() bool {
	return !m.Travel() && (m.Feature == "External perimeter" || m.Feature == "Outer wall")
}

// OfPart reports whether the move lays a part, rather than a skirt, a brim,
// support or a tower.
func (m Move) OfPart() bool {
	return !m.Travel() && !slices.ContainsFunc([]string{"Skirt", "Brim", "Support", "Wipe tower", "Prime tower"},
		func(prefix string) bool { return strings.HasPrefix(m.Feature, prefix) })
}

// A Pause stops the print until the maker resumes it, as to change filament.
type Pause struct {
	Line, Layer int
	Command     string
}

// Layers returns the moves of each layer, from the first.
func (p *Print) Layers() [][]Move {
	layers := make([][]Move, p.machine.layer)
	start := 0
	for i, move := range p.Moves {
		if move.Layer != p.Moves[start].Layer {
			start = i
		}
		layers[move.Layer-1] = p.Moves[start : i+1 : i+1]
	}
	return layers
}
