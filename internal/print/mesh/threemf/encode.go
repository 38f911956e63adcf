// Package threemf writes 3MF, and reads it as slicers and CAD programs save it.
//
// It covers the geometry of the Core Specification, and the production
// extension's models in several files. Colours and settings are not read.
package threemf

import (
	"archive/zip"
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// A Model is the content of a file, in millimetres.
type Model struct {
	Title string
	// Application is the program whose form the file has. It defaults to Foxfire.
	Application string
	// Extension, if set, marks the file with that program's own version tag.
	Extension Extension
	// Apart keeps each mesh in a model file of its own, as Bambu Studio does.
	Apart   bool
	Objects []Object
	// Items are what is printed. An object may be placed many times.
	Items []Item
	// Extra holds further files by their path in the zip, such as a slicer's settings.
	Extra map[string][]byte
	// Thumbnail is the path of a PNG among the Extra files.
	Thumbnail string
}

// An Extension is a namespace, with the metadata that says version 1 of it is in use.
type Extension struct{ Prefix, Namespace, VersionTag string }

// ObjectID is the id by which items, and a slicer's settings, name Objects[i].
func (m Model) ObjectID(i int) int {
	if m.Apart {
		return 2*i + 2
	}
	return i + 1
}

// MeshID is the id of that object's mesh, which differs if the meshes are apart.
func (m Model) MeshID(i int) int {
	if m.Apart {
		return 2*i + 1
	}
	return i + 1
}

// An Object is a named mesh.
type Object struct {
	Name string
	Mesh *mesh.Mesh
}

// An Item places Objects[Object].
type Item struct {
	Object    int
	Transform mesh.Transform
}

// Single returns the model of one mesh, where it stands.
func Single(name string, m *mesh.Mesh) Model {
	return Model{Title: name, Objects: []Object{{name, m}}, Items: []Item{{0, mesh.Identity()}}}
}

const (
	coreNamespace       = "http://schemas.microsoft.com/3dmanufacturing/core/2015/02"
	productionNamespace = "http://schemas.microsoft.com/3dmanufacturing/production/2015/06"
	materialNamespace   = "http://schemas.microsoft.com/3dmanufacturing/material/2015/02"
	modelRelation       = "http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"
	thumbnailRelation   = "http://schemas.openxmlformats.org/package/2006/relationships/metadata/thumbnail"

	contentTypesPath = "[Content_Types].xml"
	relationsPath    = "_rels/.rels"
	modelPath        = "3D/3dmodel.model"
)

var contentTypes = map[string]string{
	"model": "application/vnd.ms-package.3dmanufacturing-3dmodel+xml",
	"png":   "image/png",
	"rels":  "application/vnd.openxmlformats-package.relationships+xml",
}

// zipEpoch dates every entry, so that equal models give equal bytes.
var zipEpoch = time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)

// Encode returns the model as a 3MF file. Coordinates are written in full, so
// that [Decode] returns the very same meshes.
func Encode(model Model) ([]byte, error) {
	if err := model.validate(); err != nil {
		return nil, fmt.Errorf("cannot write 3MF: %w", err)
	}
	files := map[string][]byte{}
	maps.Copy(files, model.Extra)
	files[modelPath] = model.xml()
	root := []relation{{"model", modelPath, modelRelation}}
	if model.Thumbnail != "" {
		root = append(root, relation{"thumbnail", model.Thumbnail, thumbnailRelation})
	}
	files[relationsPath] = relationsXML(root)
	if model.Apart {
		var meshes []relation
		for i := range model.Objects {
			files[meshPath(i)] = model.meshXML(i)
			meshes = append(meshes, relation{fmt.Sprint("mesh-", i+1), meshPath(i), modelRelation})
		}
		files["3D/_rels/3dmodel.model.rels"] = relationsXML(meshes)
	}
	paths := slices.Sorted(maps.Keys(files))
	files[contentTypesPath] = contentTypesXML(paths)

	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Insert(paths, 0, contentTypesPath) {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: zipEpoch})
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

func (m Model) validate() error {
	if len(m.Items) == 0 {
		return mesh.ErrNoTriangles
	}
	if m.Thumbnail != "" && m.Extra[m.Thumbnail] == nil {
		return fmt.Errorf("the thumbnail %s is missing", m.Thumbnail)
	}
	placed := make([]bool, len(m.Objects))
	for i, item := range m.Items {
		switch {
		case item.Object < 0 || item.Object >= len(m.Objects):
			return fmt.Errorf("item %d places object %d of %d", i, item.Object, len(m.Objects))
		case item.Transform == mesh.Transform{}:
			return fmt.Errorf("item %d has no transform", i)
		}
		placed[item.Object] = true
	}
	// PrusaSlicer refuses a file with an unused object.
	if i := slices.Index(placed, false); i >= 0 {
		return fmt.Errorf("no item places the object %q", m.Objects[i].Name)
	}
	return nil
}

func (m Model) xml() []byte {
	b := m.opening()
	if m.Title != "" {
		b = fmt.Appendf(b, "<metadata name=\"Title\">%s</metadata>\n", escape(m.Title))
	}
	b = fmt.Appendf(b, "<metadata name=\"Application\">%s</metadata>\n", escape(cmp.Or(m.Application, "Foxfire")))
	if m.Application != "" {
		b = append(b, "<metadata name=\"Description\">Written by Foxfire</metadata>\n"...)
	}
	b = append(b, "<resources>\n"...)
	for i, object := range m.Objects {
		if !m.Apart {
			b = m.appendMesh(b, i)
			continue
		}
		b = fmt.Appendf(b, "<object id=\"%d\" type=\"model\" name=\"%s\"%s>\n<components>\n", m.ObjectID(i), escape(object.Name), m.uuid("object", i))
		b = fmt.Appendf(b, "<component p:path=\"/%s\" objectid=\"%d\" transform=%q%s/>\n</components>\n</object>\n",
			meshPath(i), m.MeshID(i), formatTransform(mesh.Identity()), m.uuid("component", i))
	}
	b = fmt.Appendf(b, "</resources>\n<build%s>\n", m.uuid("build", 0))
	for i, item := range m.Items {
		b = fmt.Appendf(b, "<item objectid=\"%d\" transform=%q%s/>\n", m.ObjectID(item.Object), formatTransform(item.Transform), m.uuid("item", i))
	}
	return append(b, "</build>\n</model>\n"...)
}

func meshPath(i int) string { return fmt.Sprintf("3D/Objects/object_%d.model", i+1) }

func (m Model) meshXML(i int) []byte {
	b := m.appendMesh(append(m.opening(), "<resources>\n"...), i)
	return append(b, "</resources>\n<build/>\n</model>\n"...)
}

func (m Model) opening() []byte {
	b := fmt.Appendf([]byte(xml.Header), "<model unit=\"millimeter\" xml:lang=\"en-US\" xmlns=%q", coreNamespace)
	if m.Apart {
		b = fmt.Appendf(b, " xmlns:p=%q requiredextensions=\"p\"", productionNamespace)
	}
	if e := m.Extension; e != (Extension{}) {
		return fmt.Appendf(b, " xmlns:%s=%q>\n<metadata name=\"%[1]s:%[3]s\">1</metadata>\n", e.Prefix, e.Namespace, e.VersionTag)
	}
	return append(b, ">\n"...)
}

func (m Model) appendMesh(b []byte, i int) []byte {
	object := m.Objects[i]
	b = fmt.Appendf(b, "<object id=\"%d\" type=\"model\" name=\"%s\"%s>\n<mesh>\n<vertices>\n", m.MeshID(i), escape(object.Name), m.uuid("mesh", i))
	for _, v := range object.Mesh.Vertices {
		b = fmt.Appendf(b, "<vertex x=\"%s\" y=\"%s\" z=\"%s\"/>\n", number(v.X), number(v.Y), number(v.Z))
	}
	b = append(b, "</vertices>\n<triangles>\n"...)
	for _, t := range object.Mesh.Triangles {
		b = fmt.Appendf(b, "<triangle v1=\"%d\" v2=\"%d\" v3=\"%d\"/>\n", t[0], t[1], t[2])
	}
	return append(b, "</triangles>\n</mesh>\n</object>\n"...)
}

// uuid is the attribute that the production extension asks of every element.
// It comes from a hash, so that equal models give equal bytes.
func (m Model) uuid(element string, i int) string {
	if !m.Apart {
		return ""
	}
	h := sha256.Sum256(fmt.Append(nil, m.Title, element, i))
	h[6], h[8] = h[6]&0x0f|0x40, h[8]&0x3f|0x80
	return fmt.Sprintf(` p:UUID="%x-%x-%x-%x-%x"`, h[:4], h[4:6], h[6:8], h[8:10], h[10:16])
}

// formatTransform writes a column at a time, since 3MF multiplies row vectors.
func formatTransform(t mesh.Transform) string {
	numbers := make([]string, 12)
	for i := range numbers {
		numbers[i] = number(t[i%3][i/3])
	}
	return strings.Join(numbers, " ")
}

type relation struct{ id, target, kind string }

func relationsXML(relations []relation) []byte {
	b := []byte(xml.Header + "<Relationships xmlns=\"http://schemas.openxmlformats.org/package/2006/relationships\">\n")
	for _, r := range relations {
		b = fmt.Appendf(b, "<Relationship Id=%q Target=\"/%s\" Type=%q/>\n", r.id, escape(r.target), r.kind)
	}
	return append(b, "</Relationships>\n"...)
}

func contentTypesXML(paths []string) []byte {
	b := []byte(xml.Header + "<Types xmlns=\"http://schemas.openxmlformats.org/package/2006/content-types\">\n")
	declared := map[string]bool{"": true}
	for _, name := range paths {
		extension := strings.TrimPrefix(path.Ext(name), ".")
		if declared[extension] {
			continue
		}
		declared[extension] = true
		contentType, known := contentTypes[extension]
		if !known {
			contentType = "application/octet-stream"
		}
		b = fmt.Appendf(b, "<Default Extension=\"%s\" ContentType=%q/>\n", escape(extension), contentType)
	}
	return append(b, "</Types>\n"...)
}

func number(x float64) string {
	// Adding zero turns -0 into 0.
	return strconv.FormatFloat(x+0, 'f', -1, 64)
}

// entities are all named, because lib3mf 1.8 refuses the numeric ones that
// encoding/xml writes.
var entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

func escape(text string) string {
	return entities.Replace(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, text))
}
