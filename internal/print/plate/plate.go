// Package plate arranges copies of parts on a printer's bed.
package plate

import (
	"cmp"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/threemf"
	"github.com/foxfire-games/foxfire/internal/print/printer"
)

const (
	// margin leaves room at the bed's edge for a skirt and a purge line, in mm.
	margin = 10
	// gap lies between two parts, in mm.
	gap = 6
)

var quarterTurn = mesh.Transform{{0, -1, 0, 0}, {1, 0, 0, 0}, {0, 0, 1, 0}}

// A Part is a mesh in print orientation, and how many of it are wanted.
type Part struct {
	Name     string
	Mesh     *mesh.Mesh
	Quantity int
}

// A Plate is one bed's worth of parts.
type Plate []Placed

// A Placed is one copy of a part.
type Placed struct {
	Part *Part
	// Box is the rectangle that it takes up on the bed.
	Box r2.Box

	turned bool
}

// Arrange puts every copy on a plate, in rows, deepest first. A part that fits
// only by using the margin gets a plate to itself.
func Arrange(parts []Part, bed printer.Bed) ([]Plate, error) {
	usable := bed.Usable()
	room := r2.Sub(usable.Size(), r2.Vec{X: 2 * margin, Y: 2 * margin})
	var copies []Placed
	for i := range parts {
		placed, err := orient(&parts[i], bed, room)
		if err != nil {
			return nil, err
		}
		copies = append(copies, slices.Repeat([]Placed{placed}, parts[i].Quantity)...)
	}
	slices.SortStableFunc(copies, func(a, b Placed) int { return cmp.Compare(b.Box.Max.Y, a.Box.Max.Y) })

	var sheets []*sheet
	for _, placed := range copies {
		if !slices.ContainsFunc(sheets, func(s *sheet) bool { return s.add(placed, room) }) {
			sheets = append(sheets, newSheet(placed, room))
		}
	}
	plates := make([]Plate, len(sheets))
	for i, s := range sheets {
		plates[i] = s.centredOn(usable.Center())
	}
	return plates, nil
}

// orient lays a part's long side across the bed if it fits that way.
func orient(part *Part, bed printer.Bed, room r2.Vec) (Placed, error) {
	size, whole := part.Mesh.Bounds().Size(), bed.Usable().Size()
	ways := []Placed{
		{Part: part, Box: r2.Box{Max: r2.Vec{X: size.X, Y: size.Y}}},
		{Part: part, Box: r2.Box{Max: r2.Vec{X: size.Y, Y: size.X}}, turned: true},
	}
	if size.Y > size.X {
		slices.Reverse(ways)
	}
	for _, space := range []r2.Vec{room, whole} {
		for _, way := range ways {
			if fits(way.Box.Max, space) && size.Z <= bed.Height {
				return way, nil
			}
		}
	}
	return Placed{}, fmt.Errorf("%s is %.1f × %.1f × %.1f mm, and the printer has room for %.0f × %.0f × %.0f",
		part.Name, size.X, size.Y, size.Z, whole.X, whole.Y, bed.Height)
}

// Alone returns a part to be printed by itself: as it is, unless it needs turning.
func Alone(m *mesh.Mesh, bed printer.Bed) *mesh.Mesh {
	size, whole := m.Bounds().Size(), bed.Usable().Size()
	if fits(r2.Vec{X: size.X + 2*margin, Y: size.Y + 2*margin}, whole) || (size.X > size.Y) == (whole.X > whole.Y) {
		return m
	}
	return m.Transformed(quarterTurn)
}

func fits(size, room r2.Vec) bool { return size.X <= room.X && size.Y <= room.Y }

// A sheet is a plate being filled.
type sheet struct {
	placed Plate
	// rows holds where the next part in each row would go.
	rows []r2.Vec
	// depth is where the next row would go.
	depth float64
}

func newSheet(first Placed, room r2.Vec) *sheet {
	s := &sheet{}
	if !s.add(first, room) {
		s.placed, s.depth = Plate{first}, room.Y
	}
	return s
}

// add needs no row's depth, since no part is deeper than one before it.
func (s *sheet) add(p Placed, room r2.Vec) bool {
	size := p.Box.Max
	row := slices.IndexFunc(s.rows, func(at r2.Vec) bool { return fits(r2.Add(at, size), room) })
	if row < 0 {
		at := r2.Vec{Y: s.depth}
		if !fits(r2.Add(at, size), room) {
			return false
		}
		row, s.rows, s.depth = len(s.rows), append(s.rows, at), s.depth+size.Y+gap
	}
	p.Box = p.Box.Add(s.rows[row])
	s.placed = append(s.placed, p)
	s.rows[row].X += size.X + gap
	return true
}

func (s *sheet) centredOn(centre r2.Vec) Plate {
	var used r2.Box
	for _, p := range s.placed {
		used = used.Union(p.Box)
	}
	for i := range s.placed {
		s.placed[i].Box = s.placed[i].Box.Add(r2.Sub(centre, used.Center()))
	}
	return s.placed
}

// Transform takes the part's mesh to its place on the bed.
func (p Placed) Transform() mesh.Transform {
	bounds := p.Part.Mesh.Bounds()
	t := mesh.Translation(r3.Vec{X: -bounds.Center().X, Y: -bounds.Center().Y, Z: -bounds.Min.Z})
	if p.turned {
		t = t.Then(quarterTurn)
	}
	return t.Then(mesh.Translation(r3.Vec{X: p.Box.Center().X, Y: p.Box.Center().Y}))
}

// Model is the plate for a 3MF file: each part once, and an item for each copy.
func (p Plate) Model(title string) threemf.Model {
	model := threemf.Model{Title: title}
	for _, placed := range p {
		object := threemf.Object{Name: placed.Part.Name, Mesh: placed.Part.Mesh}
		if !slices.Contains(model.Objects, object) {
			model.Objects = append(model.Objects, object)
		}
		model.Items = append(model.Items, threemf.Item{Object: slices.Index(model.Objects, object), Transform: placed.Transform()})
	}
	return model
}
