// Package threemf writes 3MF, and reads it as slicers and CAD programs save it.
//
// It covers the geometry of the Core Specification, and the production
// extension's models in several files. Colours and settings are not read.
package threemf

import (
	"archive/zip"
	"bytes"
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
	Title   string
	Objects []Object
	// Items are what is printed. An object may be placed many times.
	Items []Item
	// Extra holds further files by their path in the zip, such as a slicer's settings.
	Extra map[string][]byte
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

	contentTypesPath = "[Content_Types].xml"
	relationsPath    = "_rels/.rels"
	modelPath        = "3D/3dmodel.model"
)

var contentTypes = map[string]string{
	"model": "application/vnd.ms-package.3dmanufacturing-3dmodel+xml",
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
	files[relationsPath] = []byte(relationsXML)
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
	b := fmt.Appendf([]byte(xml.Header), "<model unit=\"millimeter\" xml:lang=\"en-US\" xmlns=%q>\n", coreNamespace)
	if m.Title != "" {
		b = fmt.Appendf(b, "<metadata name=\"Title\">%s</metadata>\n", escape(m.Title))
	}
	b = append(b, "<metadata name=\"Application\">Foxfire</metadata>\n<resources>\n"...)
	for i, object := range m.Objects {
		b = fmt.Appendf(b, "<object id=\"%d\" type=\"model\" name=\"%s\">\n<mesh>\n<vertices>\n", i+1, escape(object.Name))
		for _, v := range object.Mesh.Vertices {
			b = fmt.Appendf(b, "<vertex x=\"%s\" y=\"%s\" z=\"%s\"/>\n", number(v.X), number(v.Y), number(v.Z))
		}
		b = append(b, "</vertices>\n<triangles>\n"...)
		for _, t := range object.Mesh.Triangles {
			b = fmt.Appendf(b, "<triangle v1=\"%d\" v2=\"%d\" v3=\"%d\"/>\n", t[0], t[1], t[2])
		}
		b = append(b, "</triangles>\n</mesh>\n</object>\n"...)
	}
	b = append(b, "</resources>\n<build>\n"...)
	for _, item := range m.Items {
		b = fmt.Appendf(b, "<item objectid=\"%d\" transform=%q/>\n", item.Object+1, formatTransform(item.Transform))
	}
	return append(b, "</build>\n</model>\n"...)
}

// formatTransform writes a column at a time, since 3MF multiplies row vectors.
func formatTransform(t mesh.Transform) string {
	numbers := make([]string, 12)
	for i := range numbers {
		numbers[i] = number(t[i%3][i/3])
	}
	return strings.Join(numbers, " ")
}

const relationsXML = xml.Header + `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="model" Target="/` + modelPath + `" Type="` + modelRelation + `"/>
</Relationships>
`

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
