// Package printability checks that a sound mesh prints as it stands, without
// support, on a filament printer with a 0.4 mm nozzle.
//
// The bed is level with the mesh's lowest point.
package printability

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/base/worst"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// The limits, in millimetres and degrees.
const (
	// maxOverhang is how far a face may lean out from vertical.
	maxOverhang = 45
	// maxBridge is the longest span of a flat ceiling held at both ends.
	maxBridge = 15
	// minWall is two lines of filament.
	minWall = 0.8
	// minContact is the area that must touch the bed.
	minContact = 20

	// maxLedge is how far a line may jut past the one below: half its width.
	maxLedge = 0.2
	// firstLayer is the height below which a slicer takes a face to be on the bed.
	firstLayer = 0.1
	// rounding is how far a vertex may have been moved by being stored.
	rounding = 1e-4
)

// SmallBed is the printer that every game's parts must fit.
var SmallBed = r3.Vec{X: 180, Y: 180, Z: 180}

// Check measures a mesh, which must be watertight and wound outward, for a
// printer of the given size.
func Check(m *mesh.Mesh, bed r3.Vec) []verdict.Check {
	p := newPart(m)
	ceilings := p.ceilings()
	contact, footprint := p.footprint()
	return []verdict.Check{
		p.overhang(ceilings),
		ceilings.bridgeSpan(),
		p.islands(),
		p.thinnestWall(),
		verdict.AtLeast("bed-contact", round(contact, 0.1), minContact, "mm2",
			fmt.Sprintf("%.1f mm² lies on the bed; at least %d is needed", contact, minContact)),
		p.balance(footprint),
		FitsBed(m, bed),
	}
}

// A part is a mesh with what several checks need to know of it.
type part struct {
	*mesh.Mesh
	floor float64
	// normals are unit vectors, or zero for a sliver whose normal is mostly rounding.
	normals []r3.Vec
}

func newPart(m *mesh.Mesh) *part {
	p := &part{Mesh: m, floor: m.Bounds().Min.Z, normals: make([]r3.Vec, len(m.Triangles))}
	for i := range m.Triangles {
		if p.height(i) > 10*rounding {
			p.normals[i] = r3.Unit(m.AreaVector(i))
		}
	}
	return p
}

// height returns the height of a triangle over its longest edge.
func (p *part) height(i int) float64 {
	t := p.Triangle(i)
	longest := max(r3.Norm(r3.Sub(t[1], t[0])), r3.Norm(r3.Sub(t[2], t[1])), r3.Norm(r3.Sub(t[0], t[2])))
	return 2 * p.area(i) / longest
}

func (p *part) area(i int) float64 {
	return r3.Norm(p.AreaVector(i))
}

func (p *part) onBed(i int) bool {
	t := p.Triangle(i)
	return max(t[0].Z, t[1].Z, t[2].Z) < p.floor+firstLayer
}

// footprint returns the area that touches the bed, and its convex outline.
func (p *part) footprint() (area float64, outline solid.Outline) {
	for i := range p.Triangles {
		if down := -p.AreaVector(i).Z; down > 0 && p.onBed(i) {
			area += down
			for _, corner := range p.Triangle(i) {
				outline = append(outline, solid.P(corner.X, corner.Y))
			}
		}
	}
	return area, outline.Hull()
}

func (p *part) balance(footprint solid.Outline) verdict.Check {
	if len(footprint) < 3 {
		return verdict.Check{Name: "balance", Verdict: verdict.Fail, Unit: "mm", Detail: "it stands on a point or an edge"}
	}
	centre, inside := p.Centroid(), math.Inf(1)
	for i, a := range footprint {
		b := footprint[(i+1)%len(footprint)]
		inside = min(inside, ((b.X-a.X)*(centre.Y-a.Y)-(b.Y-a.Y)*(centre.X-a.X))/math.Hypot(b.X-a.X, b.Y-a.Y))
	}
	side := "inside"
	if inside < 0 {
		side = "outside"
	}
	return verdict.AtLeast("balance", round(inside, 0.01), 0, "mm",
		fmt.Sprintf("the centre of gravity is %.1f mm %s the footprint", math.Abs(inside), side))
}

// FitsBed checks the size of any mesh, which may be given a quarter turn. The
// figure is that of the axis with the least room.
func FitsBed(m *mesh.Mesh, bed r3.Vec) verdict.Check {
	size := m.Bounds().Size()
	detail := fmt.Sprintf("%.1f x %.1f x %.1f mm, in a printer of %g x %g x %g", size.X, size.Y, size.Z, bed.X, bed.Y, bed.Z)
	along := func(length, room float64) verdict.Check {
		return verdict.AtMost("fits-bed", round(length, 0.01), room, "mm", detail)
	}
	return worst.Of(
		along(max(size.X, size.Y), max(bed.X, bed.Y)),
		along(min(size.X, size.Y), min(bed.X, bed.Y)),
		along(size.Z, bed.Z),
	)
}

// round keeps a part that is drawn exactly at a limit from failing by rounding.
func round(x, step float64) float64 {
	return math.Round(x/step) / math.Round(1/step)
}
