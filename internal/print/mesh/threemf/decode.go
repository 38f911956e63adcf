package threemf

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// The limits on a file, besides [mesh.MaxTriangles].
const (
	// maxUnpacked bounds the model files together, in bytes.
	maxUnpacked = 512 << 20
	// maxNesting bounds both XML elements and components.
	maxNesting = 64
	// maxPlacements bounds the items and components, counting every repeat.
	maxPlacements = 100_000
)

var errTooManyPlacements = fmt.Errorf("the model has more than %d objects, which is the limit", maxPlacements)

// An UnsupportedError reports a valid file that needs a 3MF extension which
// this package does not read.
type UnsupportedError struct{ Extension string }

func (e UnsupportedError) Error() string {
	return fmt.Sprintf("the model needs the 3MF extension %s, which is not supported: export it as a plain mesh", e.Extension)
}

// IsZip reports whether data starts as every 3MF file does.
func IsZip(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06"))
}

// Decode returns one object for each item that a file prints: in millimetres,
// where the item places it, with its components joined. It never welds
// vertices, which a file may keep apart on purpose. The notes say what was
// irregular or left out.
func Decode(ctx context.Context, data []byte) (placed []Object, notes []string, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, nil, errors.New("the file is cut short or damaged: a 3MF is a zip archive, and this one has no readable index")
	}
	d := &decoder{ctx: ctx, entries: map[string]*zip.File{}, files: map[string]*modelFile{}, unit: 1}
	for _, entry := range archive.File {
		d.entries[entryKey(entry.Name)] = entry
	}
	rootPath, err := d.rootPath()
	if err != nil {
		return nil, nil, err
	}
	root, err := d.file(rootPath)
	if err != nil {
		return nil, nil, err
	}
	d.unit = root.unit
	if placed, err = d.build(root); err != nil {
		return nil, nil, err
	}
	return placed, d.notes, nil
}

type decoder struct {
	ctx     context.Context
	entries map[string]*zip.File
	files   map[string]*modelFile
	// unit is that of a model file which names none, in millimetres.
	unit  float64
	notes []string

	unpacked                        uint64
	placements, triangles, vertices int
}

// entryKey is the same for every spelling of a path in the archive.
func entryKey(name string) string {
	if unescaped, err := url.PathUnescape(name); err == nil {
		name = unescaped
	}
	return strings.ToLower(path.Clean("/" + strings.ReplaceAll(name, `\`, "/")))
}

func (d *decoder) note(text string) {
	if !slices.Contains(d.notes, text) {
		d.notes = append(d.notes, text)
	}
}

// rootPath follows the archive's relationships to its main model.
func (d *decoder) rootPath() (string, error) {
	if d.entries[entryKey(contentTypesPath)] == nil {
		d.note("the archive lacks " + contentTypesPath + ", so strict readers will refuse it")
	}
	target := ""
	if d.entries[entryKey(relationsPath)] != nil {
		err := d.walk(relationsPath, func(e xml.StartElement) error {
			if e.Name.Local == "Relationship" && attribute(e, "Type") == modelRelation && target == "" {
				target = attribute(e, "Target")
			}
			return nil
		})
		if err != nil {
			return "", err
		}
	}
	switch {
	case target != "":
		return target, nil
	case d.entries[entryKey(modelPath)] == nil:
		return "", errors.New("the file is a zip archive but no 3MF: it holds no 3D model")
	}
	d.note("the archive does not name its model in " + relationsPath + ", so strict readers will refuse it")
	return modelPath, nil
}

// file parses a model file, once.
func (d *decoder) file(name string) (*modelFile, error) {
	key := entryKey(name)
	if d.files[key] == nil {
		file := &modelFile{path: name, unit: d.unit, objects: map[string]*object{}}
		if err := d.walk(name, file.element); err != nil {
			return nil, err
		}
		d.files[key] = file
	}
	return d.files[key], nil
}

func (d *decoder) build(root *modelFile) ([]Object, error) {
	var placed []Object
	for _, item := range root.items {
		if item.unprintable {
			d.note("items marked as not printable were left out")
			continue
		}
		var pieces []*mesh.Mesh
		name, err := d.collect(&pieces, root, item, mesh.Identity(), 0)
		if err != nil {
			return nil, err
		}
		if len(pieces) > 0 {
			placed = append(placed, Object{name, mesh.Join(pieces...)})
		}
	}
	switch {
	case len(placed) > 0:
		return placed, nil
	case len(root.items) == 0 && len(root.objects) > 0:
		return nil, fmt.Errorf("%w to print: its build places none of its objects", mesh.ErrNoTriangles)
	}
	return nil, mesh.ErrNoTriangles
}

// collect appends the meshes that a reference places, and returns the name of
// the object it refers to.
func (d *decoder) collect(pieces *[]*mesh.Mesh, file *modelFile, ref reference, parent mesh.Transform, depth int) (string, error) {
	if ref.path != "" {
		var err error
		if file, err = d.file(ref.path); err != nil {
			return "", err
		}
	}
	object := file.objects[ref.id]
	d.placements++
	switch {
	case object == nil:
		return "", fmt.Errorf("%s has no object %q, yet the model uses it", file.path, ref.id)
	case depth > maxNesting:
		return "", fmt.Errorf("%s: object %s contains itself, or components nest more than %d deep", file.path, ref.id, maxNesting)
	case d.placements > maxPlacements:
		return "", errTooManyPlacements
	case object.auxiliary:
		d.note("supports and modifiers were left out")
		return object.name, nil
	}
	transform := ref.transform.Then(parent)
	if len(object.mesh.Triangles) > 0 {
		piece, err := d.place(&object.mesh, transform)
		if err != nil {
			return "", err
		}
		*pieces = append(*pieces, piece)
	}
	for _, component := range object.components {
		if _, err := d.collect(pieces, file, component, transform, depth+1); err != nil {
			return "", err
		}
	}
	return object.name, nil
}

func (d *decoder) place(m *mesh.Mesh, transform mesh.Transform) (*mesh.Mesh, error) {
	d.triangles += len(m.Triangles)
	d.vertices += len(m.Vertices)
	if d.triangles > mesh.MaxTriangles || d.vertices > 3*mesh.MaxTriangles {
		return nil, mesh.ErrTooManyTriangles
	}
	placed := m.Transformed(transform)
	for _, p := range placed.Vertices {
		if !mesh.InRange(p) {
			return nil, fmt.Errorf("a transform puts a vertex at %.3g, which is impossibly far", p)
		}
	}
	return placed, nil
}
