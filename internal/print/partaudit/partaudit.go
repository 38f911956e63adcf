// Package partaudit holds a toolpath to what its parts declare: their seams and
// brims, the channels that no travel may cross, a filament change, and the
// surfaces that must look alike.
//
// A slicer echoes only a whole plate's settings, so a part's own are confirmed
// from the moves that it got.
package partaudit

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/base/worst"
	"github.com/foxfire-games/foxfire/internal/print/bvh"
	"github.com/foxfire-games/foxfire/internal/print/gcode"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/plate"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/verdict"
)

// A Job is a plate, with what a slicer made of it.
type Job struct {
	Plate   plate.Plate
	Printer *printer.Printer
	Print   *gcode.Print
}

// Checks confirms whatever the plate and its parts ask for. The channels are by part.
func (j Job) Checks(channels map[string]*Space) []verdict.Check {
	var found worst.Cases
	for _, placed := range j.Plate.Placed {
		var checks []verdict.Check
		if placed.Part.Seam == fit.RearSeam {
			checks = append(checks, j.Surface(placed).rearSeam(placed))
		}
		if placed.Part.Brim > 0 {
			checks = append(checks, j.brim(placed))
		}
		if space := channels[placed.Part.Name]; space != nil {
			checks = append(checks, j.crossings(placed, space))
		}
		if len(j.Plate.Placed) == 1 {
			return append(checks, j.change()...)
		}
		found.Add(placed.Part.Name, checks)
	}
	return append(found.Checks(), j.change()...)
}

// A Space is a closed region, in the frame of a part's mesh.
type Space struct {
	tree   *bvh.Tree
	bounds r3.Box
}

// NewSpace returns the inside of a mesh.
func NewSpace(m *mesh.Mesh) *Space { return &Space{bvh.New(m), m.Bounds()} }

// holds takes no space to mean everywhere.
func (s *Space) holds(p r3.Vec) bool {
	return s == nil || s.bounds.Contains(p) && s.tree.Contains(p)
}

func (s *Space) meets(from, to r3.Vec) bool {
	low, high := s.bounds.Min, s.bounds.Max
	if max(from.X, to.X) < low.X || min(from.X, to.X) > high.X || max(from.Y, to.Y) < low.Y || min(from.Y, to.Y) > high.Y || from.Z < low.Z || from.Z > high.Z {
		return false
	}
	along := r3.Sub(to, from)
	_, hit := s.tree.Ray(from, r3.Unit(along), r3.Norm(along))
	return hit || s.holds(from)
}

// middle is the height at which the slicer cut the layer whose top is at z.
func (j Job) middle(z float64) float64 { return z - j.Printer.LayerHeight/2 }

func flat(p r3.Vec) r2.Vec { return r2.Vec{X: p.X, Y: p.Y} }

// over reports whether a point is above a copy, or within reach of it.
func over(placed plate.Placed, p r3.Vec, reach float64) bool {
	box := placed.Box
	return math.Abs(p.X-box.Center().X) <= box.Size().X/2+reach && math.Abs(p.Y-box.Center().Y) <= box.Size().Y/2+reach
}
