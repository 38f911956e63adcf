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

	"gonum.org/v1/gonum/spatial/r3"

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

// A Build is what a file prints, in millimetres.
type Build struct {
	Copies []Copy
	// Notes say what was irregular or left out.
	Notes []string
	// Unread names any geometry that would be printed, and was left out.
	Unread []string
}

// A Copy is one item of a build.
type Copy struct {
	// Shape is shared by all copies of an object.
	Shape     *Shape
	Transform mesh.Transform
}

// A Shape is an object with its components in place.
type Shape struct {
	Name    string
	Volumes []mesh.Volume

	triangles, vertices, placements int
	bounds                          r3.Box
}

// Joined returns the volumes that are not negative as one mesh.
func (s *Shape) Joined() *mesh.Mesh {
	var meshes []*mesh.Mesh
	for _, v := range s.Volumes {
		if !v.Negative {
			meshes = append(meshes, v.Mesh)
		}
	}
	return mesh.Join(meshes...)
}

// Decode is [Read] for a file with no negative volumes. It returns one object
// for each copy, where that is placed.
func Decode(ctx context.Context, data []byte) (placed []Object, notes []string, err error) {
	build, err := Read(ctx, data)
	if err != nil {
		return nil, nil, err
	}
	for _, c := range build.Copies {
		placed = append(placed, Object{c.Shape.Name, c.Shape.Joined().Transformed(c.Transform)})
	}
	return placed, build.Notes, nil
}

// Read returns what a file prints. It never welds vertices, which a file may
// keep apart on purpose.
func Read(ctx context.Context, data []byte) (*Build, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errors.New("the file is cut short or damaged: a 3MF is a zip archive, and this one has no readable index")
	}
	d := &decoder{ctx: ctx, entries: map[string]*zip.File{}, files: map[string]*modelFile{}, unit: 1}
	for _, entry := range archive.File {
		d.entries[entryKey(entry.Name)] = entry
	}
	rootPath, err := d.rootPath()
	if err != nil {
		return nil, err
	}
	root, err := d.file(rootPath)
	if err != nil {
		return nil, err
	}
	d.unit = root.unit
	if err := d.readParts(root); err != nil {
		return nil, err
	}
	copies, err := d.build(root)
	if err != nil {
		return nil, err
	}
	for _, what := range d.unread {
		d.note(what + " were left out, since only meshes are read")
	}
	return &Build{copies, d.notes, d.unread}, nil
}

type decoder struct {
	ctx     context.Context
	entries map[string]*zip.File
	files   map[string]*modelFile
	// unit is that of a model file which names none, in millimetres.
	unit          float64
	notes, unread []string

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
		d.files[key], d.unread = file, append(d.unread, file.unread...)
		slices.Sort(d.unread)
		d.unread = slices.Compact(d.unread)
	}
	return d.files[key], nil
}
