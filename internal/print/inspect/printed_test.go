package inspect_test

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/inspect"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/meshtest"
	"github.com/foxfire-games/foxfire/internal/print/mesh/threemf"
	"github.com/foxfire-games/foxfire/verdict"
)

func sample(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// copies is a 3MF of one mesh, with a slicer's description of its parts if one is given.
func copies(t *testing.T, m *mesh.Mesh, prusaParts string, at ...mesh.Transform) []byte {
	t.Helper()
	model := threemf.Model{Objects: []threemf.Object{{Mesh: m}}}
	for _, transform := range at {
		model.Items = append(model.Items, threemf.Item{Transform: transform})
	}
	if prusaParts != "" {
		model.Extra = map[string][]byte{"Metadata/Slic3r_PE_model.config": []byte(`<config><object id="1">` + prusaParts + `</object></config>`)}
	}
	file, err := threemf.Encode(model)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

const (
	firstBox       = `<volume firstid="0" lastid="11"/>`
	secondBox      = `<volume firstid="12" lastid="23"/>`
	secondNegative = `<volume firstid="12" lastid="23"><metadata type="volume" key="volume_type" value="NegativeVolume"/></volume>`
)

func TestMeasuresWhatWouldBePrinted(t *testing.T) {
	cube, still, aside := meshtest.Cube(10), mesh.Identity(), mesh.Translation(r3.Vec{X: 4, Y: 5})
	pair := mesh.Join(cube, cube.Transformed(aside))
	holed := mesh.Join(cube, meshtest.Box(2, 2, 5, 8, 8, 15))
	holed.Triangles[23] = holed.Triangles[22]
	var turns []mesh.Transform
	for i := range 250 {
		sin, cos := math.Sincos(float64(i))
		turns = append(turns, mesh.Transform{{cos, -sin, 0, float64(i) * 10}, {sin, cos, 0, 0}, {0, 0, 1, 0}})
	}
	for name, c := range map[string]struct {
		file           []byte
		volume, height float64
		fails, detail  string
	}{
		"a negative volume":    {sample(t, "prusa-negative.3mf"), 8000 - 1000, 20, "", ""},
		"a support blocker":    {sample(t, "prusa-blocker.3mf"), 8000, 20, "file-format", "modifiers were left out"},
		"a negative part":      {sample(t, "bambu-negative.3mf"), 8000 - 19.4*19.4*15, 20, "thinnest-wall", "0.30 mm"},
		"overlapping shells":   {sample(t, "overlap.stl"), 14000, 20, "crossing-faces", "first at ("},
		"a lattice":            {sample(t, "beams-optional.3mf"), 8000, 20, "file-format", "beam lattices were left out"},
		"99,000 in one place":  {sample(t, "items99k.3mf"), 150 * 150 * 150, 150, "file-format", "counted once"},
		"overlapping parts":    {copies(t, pair, firstBox+secondBox, still), 2000 - 300, 10, "", ""},
		"overlapping objects":  {copies(t, cube, "", still, aside), 2000 - 300, 10, "file-format", "overlap by 300 mm³"},
		"each copy is cut":     {copies(t, pair, firstBox+secondNegative, still, mesh.Transform{{-2, 0, 0, 50}, {0, 1, 0, 0}, {0, 0, 1, 0}}), 3 * 700, 10, "", ""},
		"cut in two":           {copies(t, mesh.Join(cube, meshtest.Box(4, 0, 0, 6, 10, 10)), firstBox+secondNegative, still), 800, 10, "one-body", "2 separate"},
		"an open negative":     {copies(t, holed, firstBox+secondNegative, still), 1000, 10, "file-format", "nothing was united or cut"},
		"many different turns": {copies(t, meshtest.Cube(5), "", turns...), 250 * 125, 5, "file-format", "only the first 200"},
	} {
		report, err := inspect.File(t.Context(), bytes.NewReader(c.file), strict)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		var fails, details []string
		for _, check := range verdict.Failed(report.Checks) {
			fails, details = append(fails, check.Name), append(details, check.Detail)
		}
		if math.Abs(report.Volume-c.volume) > 0.01 || report.Size[2] != c.height || strings.Join(fails, " ") != c.fails || !strings.Contains(strings.Join(details, "\n"), c.detail) {
			t.Errorf("%s: %g mm³, %g mm tall, fails %q: %q; want %g, %g, %q and %q", name, report.Volume, report.Size[2], fails, details, c.volume, c.height, c.fails, c.detail)
		}
	}
}

func TestNamesWhatIsWrongWithASurface(t *testing.T) {
	for name, want := range map[string]string{"inverted-beside.stl": "winding", "self-crossing.stl": "crossing-faces"} {
		report, err := inspect.File(t.Context(), bytes.NewReader(sample(t, name)), strict)
		if err != nil || !slices.ContainsFunc(verdict.Failed(report.Checks), func(c verdict.Check) bool { return c.Name == want && strings.Contains(c.Detail, "first at") }) {
			t.Errorf("%s: %+v, %v; want %s to fail, with a place", name, report, err, want)
		}
	}
}

func TestSolidIsOneSoundBodyOrSaysWhyNot(t *testing.T) {
	if m, err := inspect.Solid(t.Context(), bytes.NewReader(sample(t, "overlap.stl"))); err != nil || m.Soundness().Err() != nil || math.Abs(m.Volume()-14000) > 0.01 {
		t.Errorf("overlapping cubes: %v", err)
	}
	cube, still := meshtest.Cube(10), mesh.Identity()
	for want, file := range map[string][]byte{
		"a sliced job":          sample(t, "sliced-only.3mf"),
		"beam lattices":         sample(t, "beams-optional.3mf"),
		"inside-out shell":      sample(t, "inverted-beside.stl"),
		"has 2 objects":         copies(t, cube, "", still, still),
		"crossing faces":        sample(t, "self-crossing.stl"),
		"nothing is left":       copies(t, mesh.Join(cube, cube), firstBox+secondNegative, still),
		"and its object has 12": copies(t, cube, secondBox, still),
	} {
		if _, err := inspect.Solid(t.Context(), bytes.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
