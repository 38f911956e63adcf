package threemf_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/meshtest"
	"github.com/foxfire-games/foxfire/internal/print/mesh/threemf"
)

const (
	root  = "3D/3dmodel.model"
	rels  = "_rels/.rels"
	types = "[Content_Types].xml"
)

// unitCube is an object with id 1.
var unitCube = func() string {
	cube, s := meshtest.Cube(1), `<object id="1"><mesh><vertices>`
	for _, v := range cube.Vertices {
		s += fmt.Sprintf(`<vertex x="%.1f" y="%.1f" z="%.1f"/>`, v.X, v.Y, v.Z)
	}
	s += "</vertices>\n<triangles>"
	for _, t := range cube.Triangles {
		s += fmt.Sprintf(`<triangle v1="%d" v2="%d" v3="%d"/>`, t[0], t[1], t[2])
	}
	return s + "</triangles></mesh></object>"
}()

func model(attributes, objects, items string) string {
	return `<model xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02" ` +
		`xmlns:p="http://schemas.microsoft.com/3dmanufacturing/production/2015/06" ` +
		attributes + "><resources>" + objects + "</resources><build>" + items + "</build></model>"
}

func item(id int) string { return fmt.Sprintf(`<item objectid="%d"/>`, id) }

func group(id int, components string) string {
	return fmt.Sprintf(`<object id="%d"><components>%s</components></object>`, id, components)
}

func pointingAt(target string) string {
	return `<Relationships><Relationship Target="` + target + `" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>`
}

// archive zips names and contents over the usual files. Empty content leaves a file out.
func archive(pairs ...string) []byte {
	files := map[string]string{types: "<Types/>", rels: pointingAt("/" + root)}
	for i := 0; i < len(pairs); i += 2 {
		files[pairs[i]] = pairs[i+1]
	}
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for name, content := range files {
		if content != "" {
			entry, _ := w.Create(name)
			_, _ = entry.Write([]byte(content))
		}
	}
	_ = w.Close()
	return out.Bytes()
}

func TestReadsFilesAsTheyAreSaved(t *testing.T) {
	plain := model("", unitCube, item(1))
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`<?xml version="1.0" encoding="UTF-16"?>` + plain)
	for name, c := range map[string]struct {
		file     []byte
		from, to float64 // along x
		note     string
	}{
		"plain":                  {archive(root, plain), 0, 1, ""},
		"inches move too":        {archive(root, model(`unit="inch"`, unitCube, `<item objectid="1" transform="1 0 0 0 1 0 0 0 1 2 0 0"/>`)), 50.8, 76.2, ""},
		"metres":                 {archive(root, model(`unit="meter"`, unitCube, item(1))), 0, 1000, ""},
		"mirrored":               {archive(root, model("", unitCube, `<item objectid="1" transform="-1 0 0 0 1 0 0 0 1 0 0 0"/>`)), -1, 0, ""},
		"root model elsewhere":   {archive(rels, pointingAt("My%20Parts/A.model"), "my parts/a.model", plain), 0, 1, ""},
		"UTF-16":                 {archive(root, utf16), 0, 1, ""},
		"Latin-1":                {archive(root, `<?xml version="1.0" encoding="ISO-8859-1"?>`+model("note='\xe9'", unitCube, item(1))), 0, 1, ""},
		"decimal commas":         {archive(root, strings.ReplaceAll(plain, `.0"`, `,0"`)), 0, 1, ""},
		"unknown namespace":      {archive(root, model(`xmlns:q="urn:q"`, unitCube+`<q:vertex x="?"/>`, item(1))), 0, 1, ""},
		"unused object":          {archive(root, model("", unitCube+group(2, ""), item(1))), 0, 1, ""},
		"no relationships":       {archive(root, plain, rels, ""), 0, 1, "does not name its model"},
		"no content types":       {archive(root, plain, types, ""), 0, 1, "lacks [Content_Types].xml"},
		"an item is unprintable": {archive(root, model("", unitCube, item(1)+`<item objectid="1" printable="0"/>`)), 0, 1, "not printable"},
		// The component moves the cube to y = 5..6; the item then turns y onto -x.
		"component before item": {archive(root, model("",
			unitCube+group(2, `<component objectid="1" transform="1 0 0 0 1 0 0 0 1 0 5 0"/>`),
			`<item objectid="2" transform="0 1 0 -1 0 0 0 0 1 0 0 0"/>`)), -6, -5, ""},
		"a slicer's project": {archive(
			root, model(`requiredextensions="p"`, group(1, `<component p:path="/3D/Objects/a.model" objectid="1"/><component p:path="/3D/Objects/a.model" objectid="2"/>`), item(1)),
			"3D/Objects/a.model", model("", unitCube+strings.Replace(unitCube, `id="1"`, `id="2" type="other"`, 1), "")), 0, 1, "modifiers"},
	} {
		objects, notes, err := threemf.Decode(t.Context(), c.file)
		if err != nil || len(objects) != 1 {
			t.Errorf("%s: %d objects and error %v, want one object", name, len(objects), err)
			continue
		}
		m := objects[0].Mesh
		if box := m.Bounds(); math.Abs(box.Min.X-c.from)+math.Abs(box.Max.X-c.to) > 1e-9 || m.Soundness().Err() != nil {
			t.Errorf("%s: x from %v to %v and %v, want a sound cube from %v to %v", name, box.Min.X, box.Max.X, m.Soundness().Err(), c.from, c.to)
		}
		if got := strings.Join(notes, "; "); !strings.Contains(got, c.note) || (got == "") != (c.note == "") {
			t.Errorf("%s: notes %q, want %q", name, got, c.note)
		}
	}
}

func TestSaysWhyAFileCannotBeRead(t *testing.T) {
	plain := model("", unitCube, item(1))
	doublings := []string{unitCube}
	for id := 2; id <= 40; id++ {
		doublings = append(doublings, group(id, strings.Repeat(fmt.Sprintf(`<component objectid="%d"/>`, id-1), 2)))
	}
	var oversized bytes.Buffer
	w := zip.NewWriter(&oversized)
	_, _ = w.CreateRaw(&zip.FileHeader{Name: root, Method: zip.Deflate, UncompressedSize64: 3 << 30})
	_ = w.Close()
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"cut short":        {archive(root, plain)[:300], "cut short"},
		"another zip":      {archive(rels, "", "word/document.xml", "<a/>"), "no 3MF"},
		"missing model":    {archive(), `lacks "/3D/3dmodel.model"`},
		"broken XML":       {archive(root, plain[:len(plain)-30]), "3D/3dmodel.model, line 2: broken XML"},
		"empty build":      {archive(root, model("", unitCube, "")), "places none of its objects"},
		"empty object":     {archive(root, model("", group(1, ""), item(1))), "no triangles"},
		"made-up unit":     {archive(root, model(`unit="cubit"`, unitCube, item(1))), `"cubit"`},
		"bad index":        {archive(root, strings.Replace(plain, `v1="0"`, `v1="8"`, 1)), `line 2: a triangle has v1="8"`},
		"bad number":       {archive(root, strings.Replace(plain, `x="0.0"`, `x="NaN"`, 1)), `x="NaN"`},
		"short transform":  {archive(root, model("", unitCube, `<item objectid="1" transform="1 0 0"/>`)), "3 numbers"},
		"missing object":   {archive(root, model("", unitCube, item(7))), `no object "7"`},
		"repeated id":      {archive(root, model("", unitCube+unitCube, item(1))), "second object"},
		"contains itself":  {archive(root, model("", group(1, `<component objectid="1"/>`), item(1))), "contains itself"},
		"2^39 cubes":       {archive(root, model("", strings.Join(doublings, ""), item(40))), "more than 100000 objects"},
		"deep XML":         {archive(root, strings.Repeat("<a>", 100)), "nest more than 64"},
		"unpacks to 3 GB":  {oversized.Bytes(), "unpacks to 3072 MB"},
		"endless padding":  {archive(root, strings.Repeat(" ", 17<<20)+plain), "runs on"},
		"a stray triangle": {archive(root, model("", `<triangle/>`, "")), "outside any object"},
	} {
		if _, _, err := threemf.Decode(t.Context(), c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: error %v, want one with %q", name, err, c.want)
		}
	}
}

func TestTellsUnsupportedFromBroken(t *testing.T) {
	_, _, err := threemf.Decode(t.Context(), archive(root, model(`xmlns:b="urn:lattice" requiredextensions="p b"`, unitCube, item(1))))
	if got, _ := errors.AsType[threemf.UnsupportedError](err); got.Extension != "urn:lattice" {
		t.Errorf("error %v, want the lattice extension to be unsupported", err)
	}
}

// plate has two cubes that meet on an edge as one object, and a slab placed twice.
func plate() threemf.Model {
	pair, slab := mesh.Join(meshtest.Cube(1), meshtest.Box(1, 1, 0, 2, 2, 1)), meshtest.Box(0, 0, 0, 1.0/3, 2, 1e-4)
	return threemf.Model{
		Title:   "Pins & <needles>",
		Objects: []threemf.Object{{Name: `a "pair"`, Mesh: pair}, {Name: "slab", Mesh: slab}},
		Items: []threemf.Item{
			{Object: 0, Transform: mesh.Identity()},
			{Object: 1, Transform: mesh.Translation(r3.Vec{X: 10})},
			{Object: 1, Transform: mesh.Transform{{0, -1, 0, 20}, {1, 0, 0, 5}, {0, 0, 1, 0}}},
		},
		Extra: map[string][]byte{"Metadata/a.config": []byte("a = 1"), "Metadata/b.config": []byte("b = 2")},
	}
}

func encode(t testing.TB, m threemf.Model) []byte {
	t.Helper()
	data, err := threemf.Encode(m)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestReadsBackExactlyWhatItWrote(t *testing.T) {
	written := plate()
	data := encode(t, written)
	if !bytes.Equal(data, encode(t, written)) {
		t.Error("two encodings differ")
	}
	var want []threemf.Object
	for _, item := range written.Items {
		object := written.Objects[item.Object]
		want = append(want, threemf.Object{Name: object.Name, Mesh: object.Mesh.Transformed(item.Transform)})
	}
	got, notes, err := threemf.Decode(t.Context(), data)
	if diff := cmp.Diff(want, got); diff != "" || notes != nil || err != nil {
		t.Errorf("notes %v, error %v, and (-written +read):\n%s", notes, err, diff)
	}
	files, _ := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if extra, err := fs.ReadFile(files, "Metadata/b.config"); string(extra) != "b = 2" {
		t.Errorf("the extra file holds %q (%v)", extra, err)
	}
}

func TestRefusesToWriteWhatSlicersRefuse(t *testing.T) {
	for name, spoil := range map[string]func(*threemf.Model){
		"no items":       func(m *threemf.Model) { m.Items = nil },
		"unused object":  func(m *threemf.Model) { m.Items = m.Items[1:] },
		"missing object": func(m *threemf.Model) { m.Items[1].Object = 2 },
		"no transform":   func(m *threemf.Model) { m.Items[1].Transform = mesh.Transform{} },
	} {
		m := plate()
		spoil(&m)
		if _, err := threemf.Encode(m); err == nil {
			t.Errorf("%s: written", name)
		}
	}
}

func TestLib3MFAgrees(t *testing.T) {
	judge := meshtest.Lib3MF(t)
	open := meshtest.Cube(1)
	open.Triangles = open.Triangles[1:]
	for want, file := range map[string][]byte{
		"ok 2 36":                   encode(t, plate()),
		"not manifold and oriented": encode(t, threemf.Single("open", open)),
		"refused":                   archive(root, model("", unitCube, item(1)), types, ""),
	} {
		if got := judge(t, file); !strings.HasPrefix(got, want) {
			t.Errorf("lib3mf says %q, want %q", got, want)
		}
	}
}

// FuzzDecode tries each input both as an archive and as the model inside one.
func FuzzDecode(f *testing.F) {
	f.Add(encode(f, threemf.Single("cube", meshtest.Cube(1))))
	f.Add([]byte(model(`unit="inch"`, unitCube+group(2, `<component objectid="1" transform="1 0 0 0 1 0 0 0 1 0 5 0"/>`), item(2))))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [][]byte{data, archive(root, string(data))} {
			objects, _, err := threemf.Decode(t.Context(), file)
			if err == nil && len(objects) == 0 {
				t.Fatal("accepted a file with nothing in it")
			}
			for _, object := range objects {
				if volume := object.Mesh.Volume(); math.IsNaN(volume) || object.Mesh.Soundness().Triangles == 0 {
					t.Fatalf("accepted %v", object.Mesh)
				}
			}
		}
	})
}
