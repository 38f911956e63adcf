package threemf

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

var millimetresPer = map[string]float64{
	"micron": 0.001, "millimeter": 1, "centimeter": 10, "inch": 25.4, "foot": 304.8, "meter": 1000,
}

// shapingElements are those by which the extensions add to what is printed.
var shapingElements = map[string]string{
	"beamlattice": "beam lattices", "slicestack": "stacks of slices", "booleanshape": "boolean shapes",
	"displacementmesh": "displaced meshes", "levelset": "level sets",
}

// A modelFile is one XML model in the archive, converted to millimetres.
type modelFile struct {
	path    string
	unit    float64
	objects map[string]*object
	items   []reference
	// unread names the geometry that extensions add.
	unread []string
	// open is the object being read.
	open *object
}

type object struct {
	name       string
	role       role
	mesh       mesh.Mesh
	components []reference
	// runs divide the mesh, and parts describe the components, if a slicer saved them.
	runs, parts []part
}

// A reference is a build item or a component.
type reference struct {
	// path is empty for an object in the same file.
	path, id    string
	transform   mesh.Transform
	unprintable bool
}

// element takes in the file's next element.
func (f *modelFile) element(e xml.StartElement) error {
	if e.Name.Space != coreNamespace && e.Name.Space != "" {
		if what := shapingElements[e.Name.Local]; what != "" && !slices.Contains(f.unread, what) {
			f.unread = append(f.unread, what)
		}
		return nil
	}
	switch e.Name.Local {
	case "model":
		return f.model(e)
	case "object":
		return f.object(e)
	case "item":
		return f.addReference(&f.items, e)
	case "vertex", "triangle", "component":
		return f.inObject(e)
	}
	return nil
}

func (f *modelFile) inObject(e xml.StartElement) error {
	if f.open == nil {
		return fmt.Errorf("a %s lies outside any object", e.Name.Local)
	}
	switch e.Name.Local {
	case "vertex":
		return f.vertex(e)
	case "triangle":
		return f.triangle(e)
	default:
		return f.addReference(&f.open.components, e)
	}
}

func (f *modelFile) model(e xml.StartElement) error {
	if unit := attribute(e, "unit"); unit != "" {
		if f.unit = millimetresPer[strings.ToLower(unit)]; f.unit == 0 {
			return fmt.Errorf("the unit %.24q is none of micron, millimeter, centimeter, inch, foot and meter", unit)
		}
	}
	for prefix := range strings.FieldsSeq(attribute(e, "requiredextensions")) {
		// Materials only colour the geometry.
		if namespace := attributeIn(e, "xmlns", prefix); namespace != productionNamespace && namespace != materialNamespace {
			return UnsupportedError{cmp.Or(namespace, prefix)}
		}
	}
	return nil
}

func (f *modelFile) object(e xml.StartElement) error {
	id, kind := attribute(e, "id"), attribute(e, "type")
	if f.objects[id] != nil {
		return fmt.Errorf("a second object has the id %.24q", id)
	}
	if len(f.objects) == maxPlacements {
		return errTooManyPlacements
	}
	f.open = &object{name: attribute(e, "name"), role: printed}
	if kind == "other" || kind == "support" {
		f.open.role = auxiliary
	}
	f.objects[id] = f.open
	return nil
}

func (f *modelFile) vertex(e xml.StartElement) error {
	var xyz [3]float64
	for i, name := range [...]string{"x", "y", "z"} {
		var ok bool
		if xyz[i], ok = parseNumber(attribute(e, name)); !ok {
			return fmt.Errorf("a vertex has %s=%.24q, which is no usable number", name, attribute(e, name))
		}
	}
	f.open.mesh.Vertices = append(f.open.mesh.Vertices, r3.Scale(f.unit, r3.Vec{X: xyz[0], Y: xyz[1], Z: xyz[2]}))
	return nil
}

func (f *modelFile) triangle(e xml.StartElement) error {
	m := &f.open.mesh
	var corners [3]int32
	for i, name := range [...]string{"v1", "v2", "v3"} {
		index, err := strconv.Atoi(strings.TrimSpace(attribute(e, name)))
		if err != nil || index < 0 || index >= len(m.Vertices) {
			return fmt.Errorf("a triangle has %s=%.24q, and its object has %d vertices", name, attribute(e, name), len(m.Vertices))
		}
		corners[i] = int32(index)
	}
	if len(m.Triangles) == mesh.MaxTriangles {
		return mesh.ErrTooManyTriangles
	}
	m.Triangles = append(m.Triangles, corners)
	return nil
}

func (f *modelFile) addReference(list *[]reference, e xml.StartElement) error {
	if len(*list) == maxPlacements {
		return errTooManyPlacements
	}
	transform, err := f.transform(attribute(e, "transform"))
	printable := attribute(e, "printable")
	*list = append(*list, reference{
		path:        attributeIn(e, productionNamespace, "path"),
		id:          attribute(e, "objectid"),
		transform:   transform,
		unprintable: printable == "0" || printable == "false",
	})
	return err
}

func (f *modelFile) transform(text string) (mesh.Transform, error) {
	t := mesh.Identity()
	fields := strings.Fields(text)
	if len(fields) != 0 && len(fields) != 12 {
		return t, fmt.Errorf("a transform has %d numbers, not 12", len(fields))
	}
	for i, field := range fields {
		var ok bool
		if t[i%3][i/3], ok = parseNumber(field); !ok {
			return t, fmt.Errorf("a transform holds %.24q, which is no usable number", field)
		}
	}
	for row := range t {
		t[row][3] *= f.unit
	}
	return t, nil
}

// parseNumber forgives the decimal comma of exporters that follow the locale.
func parseNumber(text string) (float64, bool) {
	x, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	return x, err == nil && mesh.InRange(r3.Vec{X: x})
}
