package gcode

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/verdict"
)

// cell is the side of the squares in which parts and toolpath are compared, in mm.
const cell = 0.25

// A plan is the bed seen from above, as squares in rows.
type plan struct {
	origin        r2.Vec
	columns, rows int
}

// index returns the square at a point, or -1 beyond the plan.
func (g plan) index(p r3.Vec) int {
	x, y := (p.X-g.origin.X)/cell, (p.Y-g.origin.Y)/cell
	if !(x >= 0 && y >= 0 && x < float64(g.columns) && y < float64(g.rows)) {
		return -1
	}
	return int(y)*g.columns + int(x)
}

func (g plan) centre(i int) r2.Vec {
	return r2.Add(g.origin, r2.Scale(cell, r2.Vec{X: float64(i%g.columns) + 0.5, Y: float64(i/g.columns) + 0.5}))
}

// cover visits the squares whose centres lie under a mesh.
func (g plan) cover(m *mesh.Mesh, visit func(int)) {
	for _, t := range m.Triangles {
		var p [3]r2.Vec
		for i, v := range t {
			p[i] = r2.Scale(1/cell, r2.Sub(r2.Vec{X: m.Vertices[v].X, Y: m.Vertices[v].Y}, g.origin))
		}
		for row := max(int(math.Round(min(p[0].Y, p[1].Y, p[2].Y))), 0); row < g.rows && float64(row)+0.5 <= max(p[0].Y, p[1].Y, p[2].Y); row++ {
			y, left, right := float64(row)+0.5, float64(g.columns), 0.0
			for i, a := range p {
				if b := p[(i+1)%3]; (a.Y > y) != (b.Y > y) {
					x := a.X + (y-a.Y)/(b.Y-a.Y)*(b.X-a.X)
					left, right = min(left, x), max(right, x)
				}
			}
			for column := max(int(math.Round(left)), 0); column < g.columns && float64(column)+0.5 <= right; column++ {
				visit(row*g.columns + column)
			}
		}
	}
}

// near reports whether a square within this many mm of square i, each way, is marked.
func (g plan) near(marks []float64, i int, mm float64) bool {
	if marks[i] > 0 {
		return true
	}
	reach, column, row := int(math.Ceil(mm/cell)), i%g.columns, i/g.columns
	for y := max(row-reach, 0); y <= min(row+reach, g.rows-1); y++ {
		if slices.Max(marks[y*g.columns+max(column-reach, 0):y*g.columns+min(column+reach+1, g.columns)]) > 0 {
			return true
		}
	}
	return false
}

// planFor returns a plan that holds the parts and their toolpath, as far as
// those lie on the bed or just beside it.
func (p *Print) planFor(parts []*mesh.Mesh) plan {
	const margin = 5
	bed := p.machine.printer.Bed.Bounds()
	low, high := bed.Max, bed.Min
	hold := func(v r3.Vec) {
		low, high = r2.Vec{X: min(low.X, v.X), Y: min(low.Y, v.Y)}, r2.Vec{X: max(high.X, v.X), Y: max(high.Y, v.Y)}
	}
	for _, part := range parts {
		hold(part.Bounds().Min)
		hold(part.Bounds().Max)
	}
	for _, move := range p.Moves {
		if move.OfPart() {
			hold(move.From)
			hold(move.To)
		}
	}
	low = r2.Vec{X: math.Floor(max(low.X, bed.Min.X)) - margin, Y: math.Floor(max(low.Y, bed.Min.Y)) - margin}
	high = r2.Vec{X: min(high.X, bed.Max.X) + margin, Y: min(high.Y, bed.Max.Y) + margin}
	return plan{low, max(int((high.X-low.X)/cell), 0), max(int((high.Y-low.Y)/cell), 0)}
}

// shape holds the toolpath against the parts: from above, and for each part's height.
func (p *Print) shape(parts []*mesh.Mesh) (footprint, top verdict.Check) {
	on := p.machine.printer
	g := p.planFor(parts)
	laid, designed := make([]float64, g.columns*g.rows), make([]float64, g.columns*g.rows)
	for _, move := range p.Moves {
		if !move.OfPart() || g.index(move.From) < 0 || g.index(move.To) < 0 { // in-volume reports those
			continue
		}
		along := r3.Sub(move.To, move.From)
		steps := math.Ceil(math.Hypot(along.X, along.Y)/cell) + 1
		for step := 0.0; step <= steps; step++ {
			if i := g.index(r3.Add(move.From, r3.Scale(step/steps, along))); i >= 0 {
				laid[i] = max(laid[i], move.To.Z)
			}
		}
	}
	for n, part := range parts {
		printed, box := 0.0, part.Bounds()
		g.cover(part, func(i int) { designed[i], printed = 1, max(printed, laid[i]) })
		// A slicer keeps a layer whose middle lies in the part.
		check := verdict.AtMost("top-layer", math.Abs(printed-box.Size().Z), on.LayerHeight+slack, "mm",
			fmt.Sprintf("the top layer is at %.2f mm, and the part at X%.0f Y%.0f is %.2f mm tall", printed, box.Center().X, box.Center().Y, box.Size().Z))
		if n == 0 || check.Measured > top.Measured {
			top = check
		}
	}
	// A line's middle runs half its width inside the part, and stops short of a sharp tip.
	tolerance := max(1, 2*on.Nozzle)
	wrong, detail := 0, fmt.Sprintf("seen from above, the toolpath and the parts agree within %g mm", tolerance)
	for i := range laid {
		format := "nothing is printed at X%.1f Y%.1f, where there is a part"
		if laid[i] > 0 && !g.near(designed, i, tolerance/2) {
			format = "plastic is laid at X%.1f Y%.1f, where there is no part"
		} else if designed[i] == 0 || g.near(laid, i, tolerance) {
			continue
		}
		if wrong++; wrong == 1 {
			detail = fmt.Sprintf(format, g.centre(i).X, g.centre(i).Y)
		}
	}
	return verdict.AtMost("footprint", float64(wrong)*cell*cell, 0, "mm²", detail), top
}
