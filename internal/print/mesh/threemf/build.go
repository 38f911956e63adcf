package threemf

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// build makes each object's shape once, however often it is placed.
func (d *decoder) build(root *modelFile) ([]Copy, error) {
	var copies []Copy
	shapes := map[[2]string]*Shape{}
	for _, item := range root.items {
		if item.unprintable {
			d.note("items marked as not printable were left out")
			continue
		}
		key, placement := [2]string{item.path, item.id}, item.transform
		if shapes[key] == nil {
			shapes[key], item.transform = &Shape{bounds: mesh.NoBounds()}, mesh.Identity()
			if err := d.collect(shapes[key], root, item, mesh.Identity(), unsaid, 0); err != nil {
				return nil, err
			}
		} else if err := d.count(shapes[key].placements, shapes[key].triangles, shapes[key].vertices); err != nil {
			return nil, err
		}
		shape := shapes[key]
		if !slices.ContainsFunc(shape.Volumes, func(v mesh.Volume) bool { return !v.Negative }) {
			continue
		}
		if _, err := moved(&mesh.Mesh{Vertices: shape.bounds.Vertices()}, placement); err != nil {
			return nil, err
		}
		copies = append(copies, Copy{shape, placement})
	}
	if copies == nil {
		return nil, d.whyEmpty(root)
	}
	return copies, nil
}

func (d *decoder) whyEmpty(root *modelFile) error {
	for name := range d.entries {
		if path.Ext(name) == ".gcode" {
			return errors.New("the file is a sliced job: it holds G-code and no model. Save the project from the slicer, or export its objects")
		}
	}
	switch {
	case d.unread != nil:
		return fmt.Errorf("%w, only %s, which are not read: export it as a plain mesh", mesh.ErrNoTriangles, strings.Join(d.unread, " and "))
	case len(root.items) == 0 && len(root.objects) > 0:
		return fmt.Errorf("%w to print: its build places none of its objects", mesh.ErrNoTriangles)
	}
	return mesh.ErrNoTriangles
}

// count holds the whole build to its limits.
func (d *decoder) count(placements, triangles, vertices int) error {
	d.placements, d.triangles, d.vertices = d.placements+placements, d.triangles+triangles, d.vertices+vertices
	switch {
	case d.placements > maxPlacements:
		return errTooManyPlacements
	case d.triangles > mesh.MaxTriangles || d.vertices > 3*mesh.MaxTriangles:
		return mesh.ErrTooManyTriangles
	}
	return nil
}

// collect adds the meshes that a reference places to a shape.
func (d *decoder) collect(shape *Shape, file *modelFile, ref reference, parent mesh.Transform, as role, depth int) (err error) {
	if ref.path != "" {
		if file, err = d.file(ref.path); err != nil {
			return err
		}
	}
	object := file.objects[ref.id]
	switch {
	case object == nil:
		return fmt.Errorf("%s has no object %q, yet the model uses it", file.path, ref.id)
	case depth > maxNesting:
		return fmt.Errorf("%s: object %s contains itself, or components nest more than %d deep", file.path, ref.id, maxNesting)
	case depth == 0:
		shape.Name = object.name
	}
	shape.placements++
	if err := d.count(1, 0, 0); err != nil {
		return err
	}
	as, transform := cmp.Or(as, object.role), ref.transform.Then(parent)
	if object.runs == nil {
		err = d.add(shape, &object.mesh, transform, as)
	}
	for _, run := range object.runs {
		if err == nil {
			err = d.add(shape, object.mesh.Subset(object.mesh.Triangles[run.first:run.last+1]), transform, max(as, run.role))
		}
	}
	for i, component := range object.components {
		inner := as
		if as == printed {
			inner = object.roleOfComponent(i)
		}
		if err == nil {
			err = d.collect(shape, file, component, transform, inner, depth+1)
		}
	}
	return err
}

func (d *decoder) add(shape *Shape, m *mesh.Mesh, transform mesh.Transform, as role) error {
	if err := d.count(0, len(m.Triangles), len(m.Vertices)); err != nil || len(m.Triangles) == 0 {
		return err
	}
	if as == auxiliary {
		d.note("supports and modifiers were left out")
		return nil
	}
	m, err := moved(m, transform)
	if err != nil {
		return err
	}
	shape.Volumes = append(shape.Volumes, mesh.Volume{Mesh: m, Negative: as == negative})
	shape.triangles, shape.vertices = shape.triangles+len(m.Triangles), shape.vertices+len(m.Vertices)
	shape.bounds = mesh.Around(shape.bounds, m.Bounds())
	return nil
}

func moved(m *mesh.Mesh, transform mesh.Transform) (*mesh.Mesh, error) {
	m = m.Transformed(transform)
	for _, p := range m.Vertices {
		if !mesh.InRange(p) {
			return nil, fmt.Errorf("a transform puts a vertex at %.3g, which is impossibly far", p)
		}
	}
	return m, nil
}
