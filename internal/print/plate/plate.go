// Package plate arranges copies of parts on a printer's bed, and writes each
// bed's worth as a project in the form that a slicer saves.
package plate

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/threemf"
)

// A Part is a mesh in print orientation, anywhere in space, and how many of it are wanted.
type Part struct {
	Name     string
	Mesh     *mesh.Mesh
	Quantity int
	// Seam, Brim and AvoidCrossing are as in [fit.Slicing].
	Seam          fit.Seam
	Brim          float64
	AvoidCrossing bool
	// LookAlike says that it must face the same way as some others.
	LookAlike bool
}

// A Plate is one job for a printer.
type Plate struct {
	// Name is safe in a file name.
	Name   string
	Placed []Placed
	Colour fit.Colour
	Change fit.FilamentChange
	// Thumbnail is a PNG, or nil.
	Thumbnail []byte
}

// A Placed is one copy of a part.
type Placed struct {
	Part *Part
	// Box is the rectangle that it takes up on the bed, with its brim.
	Box r2.Box
	// Turned says that it is a quarter turn anticlockwise from its mesh.
	Turned bool
}

var quarterTurn = mesh.Transform{{0, -1, 0, 0}, {1, 0, 0, 0}, {0, 0, 1, 0}}

// Transform takes the part's mesh to its place on the bed.
func (p Placed) Transform() mesh.Transform {
	return mesh.Translation(r3.Scale(-1, p.Part.foot())).Then(p.fromOrigin())
}

// foot is the middle of the underside of the part's bounds.
func (p *Part) foot() r3.Vec {
	bounds := p.Mesh.Bounds()
	return r3.Vec{X: bounds.Center().X, Y: bounds.Center().Y, Z: bounds.Min.Z}
}

func (p Placed) fromOrigin() mesh.Transform {
	t := mesh.Translation(r3.Vec{X: p.Box.Center().X, Y: p.Box.Center().Y})
	if p.Turned {
		return quarterTurn.Then(t)
	}
	return t
}

// Inverse takes a point on the bed back to the frame of the part's mesh.
func (p Placed) Inverse() mesh.Transform {
	t := mesh.Translation(r3.Vec{X: -p.Box.Center().X, Y: -p.Box.Center().Y})
	if p.Turned {
		t = t.Then(quarterTurn).Then(quarterTurn).Then(quarterTurn)
	}
	return t.Then(mesh.Translation(p.Part.foot()))
}

// Meshes returns every copy, where it is printed.
func (p Plate) Meshes() []*mesh.Mesh {
	meshes := make([]*mesh.Mesh, len(p.Placed))
	for i, placed := range p.Placed {
		meshes[i] = placed.Part.Mesh.Transformed(placed.Transform())
	}
	return meshes
}

// Parts returns each part on the plate once.
func (p Plate) Parts() []*Part {
	var parts []*Part
	for _, placed := range p.Placed {
		if !slices.Contains(parts, placed.Part) {
			parts = append(parts, placed.Part)
		}
	}
	return parts
}

// AvoidCrossing reports whether any part asks for it. Slicers set it for a whole plate.
func (p Plate) AvoidCrossing() bool {
	return slices.ContainsFunc(p.Placed, func(one Placed) bool { return one.Part.AvoidCrossing })
}

// aligned says that the whole plate gets an aligned seam. Unlike one part's
// setting, that is echoed in the G-code, where the audit can confirm it.
func (p Plate) aligned() bool {
	return slices.ContainsFunc(p.Placed, func(one Placed) bool { return one.Part.Seam == fit.AlignedSeam })
}

// changeAt is a height within the upper half of the first layer that is mostly
// in the second colour. Slicers stop before the layer that holds it.
func (p Plate) changeAt(layerHeight float64) float64 {
	return p.Change.Height + layerHeight/2 + 0.001
}

// model has an object for each of [Plate.Parts], and an item for each copy.
func (p Plate) model(thumbnailPath string) threemf.Model {
	model, parts := threemf.Model{Title: p.Name, Extra: map[string][]byte{}}, p.Parts()
	for _, part := range parts {
		// Slicers lose a mesh that lies far from its own origin.
		centred := part.Mesh.Transformed(mesh.Translation(r3.Scale(-1, part.foot())))
		model.Objects = append(model.Objects, threemf.Object{Name: part.Name, Mesh: centred})
	}
	for _, placed := range p.Placed {
		model.Items = append(model.Items, threemf.Item{Object: slices.Index(parts, placed.Part), Transform: placed.fromOrigin()})
	}
	if p.Thumbnail != nil {
		model.Thumbnail, model.Extra[thumbnailPath] = thumbnailPath, p.Thumbnail
	}
	return model
}
