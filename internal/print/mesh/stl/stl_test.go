package stl_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/meshtest"
	"github.com/foxfire-games/foxfire/internal/print/mesh/stl"
)

// block has a volume of 20 x 10 x 2.5 = 500.
var block = meshtest.Box(0, 0, 0, 20, 10, 2.5)

func text(name string, m *mesh.Mesh) string {
	var s strings.Builder
	for i := range m.Triangles {
		s.WriteString(" facet normal 0 0 0\n  outer loop\n")
		for _, p := range m.Triangle(i) {
			fmt.Fprintf(&s, "   vertex %g %g %g\n", p.X, p.Y, p.Z)
		}
		s.WriteString("  endloop\n endfacet\n")
	}
	return "solid " + name + "\n" + s.String() + "endsolid " + name + "\n"
}

func patched(offset int, patch []byte) string {
	data := stl.Encode(block)
	copy(data[offset:], patch)
	return string(data)
}

func withCount(n uint32) string {
	return patched(80, binary.LittleEndian.AppendUint32(nil, n))
}

func TestReadsFilesAsTheyAreSaved(t *testing.T) {
	plain, packed := text("block", block), string(stl.Encode(block))
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	for name, c := range map[string]struct{ file, note string }{
		"binary":               {packed, ""},
		"binary titled solid":  {patched(0, []byte("solid block facet normal")), ""},
		"count too low":        {withCount(3), "promises 3 triangles"},
		"count of zero":        {withCount(0), "promises 0 triangles"},
		"count of 4 billion":   {withCount(math.MaxUint32), "holds 12"},
		"stray bytes":          {packed + "\r\n", "2 stray bytes"},
		"solid and stray":      {patched(0, []byte("solid")) + "\n", "1 stray bytes"},
		"text":                 {plain, ""},
		"CRLF":                 {strings.ReplaceAll(plain, "\n", "\r\n"), ""},
		"CR":                   {strings.ReplaceAll(plain, "\n", "\r"), ""},
		"one line":             {strings.ReplaceAll(plain, "\n", " "), ""},
		"upper case":           {strings.ToUpper(plain), ""},
		"byte-order mark":      {"\ufeff" + plain, ""},
		"UTF-16":               {utf16, ""},
		"exponents":            {strings.ReplaceAll(plain, " 20 ", " 2.0E+001 "), ""},
		"decimal commas":       {strings.ReplaceAll(plain, "2.5", "2,5"), ""},
		"broken normals":       {strings.ReplaceAll(plain, "normal 0 0 0", "normal -1.#IND nan nan"), ""},
		"no normals":           {strings.ReplaceAll(plain, "normal 0 0 0", ""), ""},
		"no name":              {text("", block), ""},
		"keywords in the name": {text("facet of a vertex", block), ""},
		"long accented name":   {text(strings.Repeat("pi", 70)+"èce", block), ""},
		"no endsolid":          {strings.TrimSuffix(plain, "endsolid block\n"), "endsolid"},
		"two solids":           {text("a", meshtest.Box(0, 0, 0, 10, 10, 2.5)) + text("b", meshtest.Box(20, 0, 0, 30, 10, 2.5)), ""},
	} {
		m, notes, err := stl.Decode([]byte(c.file))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		if !m.Soundness().BoundsSolid() || math.Abs(m.Volume()-500) > 1e-9 {
			t.Errorf("%s: volume %v and %v, want a solid of 500", name, m.Volume(), m.Soundness().Err())
		}
		if got := strings.Join(notes, "; "); !strings.Contains(got, c.note) || (got == "") != (c.note == "") {
			t.Errorf("%s: notes %q, want %q", name, got, c.note)
		}
	}
}

func TestSaysWhyAFileCannotBeRead(t *testing.T) {
	plain, packed := text("block", block), string(stl.Encode(block))
	for name, c := range map[string]struct{ file, want string }{
		"empty":                {"", "empty"},
		"blank":                {" \n", "no triangles"},
		"binary, no triangles": {string(stl.Encode(&mesh.Mesh{})), "no triangles"},
		"text, no triangles":   {text("a", &mesh.Mesh{}), "no triangles"},
		"cut in the header":    {packed[:60], "cut short"},
		"cut after the header": {packed[:84], "cut short"},
		"cut in a record":      {packed[:len(packed)-7], "promises 12 triangles, and there is room for 11"},
		"cut between records":  {packed[:len(packed)-50], "cut short"},
		"cut, titled solid":    {patched(0, []byte("solid"))[:300], "cut short"},
		"cut in a facet":       {plain[:strings.LastIndex(plain, "vertex")+3], "cut short"},
		"cut between facets":   {plain[:strings.LastIndex(plain, " facet")], "cut short"},
		"binary NaN":           {patched(96, []byte{0, 0, 0xc0, 0x7f}), "triangle 1 has an impossible corner"},
		"text NaN":             {strings.Replace(plain, "vertex 20", "vertex NaN", 1), `line 5: found "NaN"`},
		"four corners":         {strings.Replace(strings.ReplaceAll(plain, "\n", "\r\n"), "endloop", "vertex 1 1 1", 1), `line 7: found "vertex"`},
		"another format":       {"v 0 0 0\nv 1 0 0\n", "text but no STL"},
		"endless word":         {"solid " + strings.Repeat("a", 1<<17), "runs on"},
	} {
		if _, _, err := stl.Decode([]byte(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: error %v, want one with %q", name, err, c.want)
		}
	}
}

func TestWeldsOnlyEqualCorners(t *testing.T) {
	readBack := func(gap float64) mesh.Soundness {
		m, _, err := stl.Decode(stl.Encode(mesh.Join(meshtest.Cube(10), meshtest.Box(10+gap, 10, 0, 20, 20, 10))))
		if err != nil {
			t.Fatal(err)
		}
		return m.Soundness()
	}
	if s := readBack(0.0001); !s.Watertight() || s.Bodies != 2 {
		t.Errorf("cubes 0.0001 mm apart: %+v, want two watertight bodies", s)
	}
	if s := readBack(1e-9); s.Crowded.Count != 1 {
		t.Errorf("cubes that rounding joins on an edge: %+v, want one crowded edge", s)
	}
}

func TestWritesOutwardNormalsUnderASafeTitle(t *testing.T) {
	data := stl.Encode(block)
	if bytes.HasPrefix(data, []byte("solid")) || len(data) != 84+50*12 {
		t.Errorf("%d bytes starting %q, want 684 that do not start with solid", len(data), data[:5])
	}
	var normal [3]float32
	if _, err := binary.Decode(data[84:], binary.LittleEndian, &normal); err != nil || normal != [3]float32{0, 0, -1} {
		t.Errorf("the bottom's normal is %v (%v), want straight down", normal, err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(stl.Encode(block))
	f.Add([]byte(text("block", block)))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, _, err := stl.Decode(data)
		if err != nil {
			return
		}
		if len(m.Triangles) == 0 || slices.ContainsFunc(m.Vertices, func(p r3.Vec) bool { return !mesh.InRange(p) }) {
			t.Fatalf("accepted %v", m)
		}
		if again, _, err := stl.Decode(stl.Encode(m)); err != nil || len(again.Triangles) != len(m.Triangles) {
			t.Fatalf("%d triangles did not survive being written: %v", len(m.Triangles), err)
		}
	})
}

func TestADMeshAgrees(t *testing.T) {
	if got := meshtest.ADMesh(t, stl.Encode(block)); got.Parts != 1 || math.Abs(got.Volume-500) > 1e-3 || got.Repairs != nil {
		t.Errorf("a sound block: %+v, want one part of 500 and no repairs", got)
	}
	open := &mesh.Mesh{Vertices: block.Vertices, Triangles: block.Triangles[1:]}
	if got := meshtest.ADMesh(t, stl.Encode(open)); got.Repairs == nil {
		t.Errorf("an open block: %+v, want repairs", got)
	}
}
