package script_test

import (
	"errors"
	"fmt"
	"go/types"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/csg"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/stl"
	"github.com/foxfire-games/foxfire/internal/print/mesh/threemf"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/print/rulebook"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/pdf"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// workshop is a folder with files for a script's parts.
func workshop(t *testing.T) string {
	t.Helper()
	brick, err := csg.Mesh(t.Context(), solid.Box(solid.V(50, 50, 7), solid.V(60, 70, 37)))
	if err != nil {
		t.Fatal(err)
	}
	project, err := threemf.Encode(threemf.Single("brick", brick))
	if err != nil {
		t.Fatal(err)
	}
	dir := filepath.Join(t.TempDir(), "game")
	for name, data := range map[string][]byte{
		"brick.stl": stl.Encode(brick), "cad/Brick.3MF": project, "../outside.stl": stl.Encode(brick),
		"open.stl":  stl.Encode(&mesh.Mesh{Vertices: brick.Vertices, Triangles: brick.Triangles[1:]}),
		"frame.svg": []byte(`<svg viewBox="0 0 9 9"><path fill-rule="evenodd" d="M0 0H4V4H0ZM1 1H3V3H1Z"/></svg>`),
		"words.svg": []byte("<svg>\n<text>Hi</text></svg>"), "font.ttf": []byte("not a font"),
	} {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, data, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// build meshes the parts that one line makes, which is the script's fourth.
func build(t *testing.T, dir, line string) (*partset.Set, error) {
	t.Helper()
	path := filepath.Join(dir, "game.star")
	if err := os.WriteFile(path, []byte("def play():\n    tie()\ndef parts(clearance):\n    "+line+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	return partset.Build(t.Context(), open(t, path, nil).Game, 0.25)
}

func TestAScriptMakesTheShapeThatItDescribes(t *testing.T) {
	dir := workshop(t)
	for shape, want := range map[string][2]float64{ // volume and height
		`solid.box((0, 0, 0), [10, 10, 4 * clearance])`:                                                                  {100, 1},
		`solid.extrude(solid.rect(10, 10), 0, 2) - solid.extrude([(0, 0), (2, 0), (0, 2)], 1, 2)`:                        {198, 2},
		`solid.cylinder(5, 0, 2, sides = 4) & solid.box((0, 0, 0), (9, 9, 9))`:                                           {25, 2},
		`solid.union([solid.box((0, 0, 0), (2, 2, 2)).move(x = n) for n in range(3)])`:                                   {16, 2},
		`solid.convex(solid.rect(6, 6).at(0), (0, 0, 5))`:                                                                {60, 5},
		`solid.extrude(solid.outline((0, 0), solid.arc((0, 0), 4, 0, 90, steps = 1)), 0, 1)`:                             {8, 1},
		`solid.box((0, 0, 0), (1, 2, 3)).transform(solid.rotate_x(90).then(solid.scale(z = 2)))`:                         {12, 4},
		`solid.box((0, 0, 0), solid.v(1, 0, 0).cross((0, 2, 0)).add((3, solid.p(1, 4).y, 0)))`:                           {24, 2},
		`solid.drawing("frame.svg", width = 20).extrude(0, 2)`:                                                           {600, 2},
		`solid.extrude(solid.drawing("frame.svg", width = 20).outlines()[0].offset(clearance), 0, 2)`:                    {840.5, 2},
		`solid.mesh("brick.stl").move(z = 1) + solid.box((-9, -20, 0), (9, 20, 2)) - solid.box((0, 0, 30), (9, 19, 40))`: {7190, 31},
		`solid.mesh("brick.stl") & solid.box((0, 0, 0), (9, 19, 4))`:                                                     {200, 4},
		`solid.mesh("brick.stl")`:                                 {6000, 30},
		`solid.mesh("cad\\Brick.3MF").rotate_x(90).scale(x = -2)`: {12000, 20},
	} {
		set, err := build(t, dir, `Part("it", `+shape+`)`)
		if err != nil {
			t.Errorf("%s: %v", shape, err)
		} else if m := set.Parts[0].Mesh; math.Abs(m.Volume()-want[0]) > 0.01 || math.Abs(m.Bounds().Max.Z-want[1]) > 1e-4 {
			t.Errorf("%s: got %.2f mm³ and %.2f high, want %v", shape, m.Volume(), m.Bounds().Max.Z, want)
		}
	}
}

func TestAPartTakesWhatAKitNeeds(t *testing.T) {
	set, err := build(t, workshop(t), `Part("a", solid.mesh("brick.stl"), 3, "Dark Green", coupon = True, seam = "rear", brim = 4, change_at = 1.2, change_to = "#FFEE00")`)
	if err != nil {
		t.Fatal(err)
	}
	got := set.Parts[0].Part
	want := fit.Part{
		Name: "a", Title: "a", Shape: got.Shape, Quantity: 3, Colour: fit.Colour{Name: "dark-green", Hex: "#006400"}, Role: fit.Coupon,
		Slicing: fit.Slicing{Seam: fit.RearSeam, Brim: 4}, Change: fit.FilamentChange{Height: 1.2, Colour: fit.Colour{Name: "ffee00", Hex: "#ffee00"}},
	}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAMistakeInAPartGivesItsLineAndCause(t *testing.T) {
	dir := workshop(t)
	cases := map[string]string{
		`solid.cylinder(-1, 0, 2)`:                    "impossible radii",
		`solid.cylinder("5", 0, 2)`:                   `cylinder: for radius, got "5", want a number`,
		`solid.box((0, 0), (1, 1, 1))`:                "want a point, as (x, y, z)",
		`solid.union(solid.circle(2))`:                "want a shape",
		`solid.circle(2, sides = 1000000000)`:         "no outline has these sizes",
		`solid.cilinder(1, 0, 2)`:                     "did you mean .cylinder",
		`Part("My Part", solid.sphere(1))`:            "lower-case letters",
		`Part("a", solid.sphere(1), colour = "bleu")`: `a colour is written as in`,
		`solid.mesh("open.stl")`:                      "open.stl: ",
		`solid.hull(solid.mesh("brick.stl"))`:         "brick.stl is a ready mesh",
		`solid.mesh("missing.stl")`:                   "missing.stl: there is no such file",
		`solid.mesh("../outside.stl")`:                "the script's own folder",
		`solid.mesh("game.star")`:                     "must end in .stl or .3mf",
		`solid.drawing("words.svg")`:                  "words.svg:2: <text>",
		`solid.text("A", 9, 0, 1, font = "font.ttf")`: "font.ttf: ",
		`ask(0)`: "belongs in play()",
		`while solid.mesh("brick.stl"): [0 for _ in range(999)]`: "over 5,000,000 steps",
	}
	if os.Symlink("../outside.stl", filepath.Join(dir, "link.stl")) == nil {
		cases[`solid.mesh("link.stl")`] = "escapes"
	}
	for line, want := range cases {
		_, err := build(t, dir, line)
		if mistake, ok := errors.AsType[*match.Mistake](err); !ok || mistake.Line != 4 || !strings.Contains(mistake.Cause, want) {
			t.Errorf("%s: got %v, want %q at line 4", line, err, want)
		}
	}
	if _, err := load(`logo = solid.drawing("logo.svg")`); err == nil || !strings.Contains(err.Error(), "only within parts()") {
		t.Errorf("the rules could read a file: %v", err)
	}
}

func TestAScriptHasAllOfSolid(t *testing.T) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedTypes}, "../../solid")
	if err != nil {
		t.Fatal(err)
	}
	samples := map[string]string{"Shape": "solid.sphere(1)", "Outline": "solid.rect(1, 1)", "Transform": "solid.move()", "Vec": "solid.v(0, 0, 0)"}
	var lines []string
	want := func(owner, name string) {
		if snake := strings.ToLower(regexp.MustCompile(`\B[A-Z]`).ReplaceAllString(name, "_$0")); snake != "err" {
			lines = append(lines, owner+"."+snake)
		}
	}
	scope := loaded[0].Types.Scope()
	for _, name := range scope.Names() {
		if _, ok := scope.Lookup(name).(*types.Func); ok && scope.Lookup(name).Exported() {
			want("solid", name)
		} else if sample, ok := samples[name]; ok {
			for method := range scope.Lookup(name).Type().(*types.Named).Methods() {
				if method.Exported() {
					want(sample, method.Name())
				}
			}
		}
	}
	if _, err := load(strings.Join(lines, "\n") + "\ndef play():\n    tie()\n"); err != nil || len(lines) < 40 {
		t.Errorf("of %d names: %v", len(lines), err)
	}
}

func TestTheShippedScriptsPartsPassTheirChecks(t *testing.T) {
	for _, path := range []string{"../../examples/hare-run.star", "../scaffold/starter.star"} {
		set, err := partset.Build(t.Context(), open(t, path, nil).Game, fit.DefaultClearance)
		if err != nil {
			t.Fatal(err)
		}
		report, err := set.Measure(t.Context())
		for _, check := range report.Checks {
			if check.Verdict != verdict.Pass {
				t.Errorf("%s: %+v", path, check)
			}
		}
		if err != nil || len(report.Checks) == 0 {
			t.Errorf("%s: got %d checks and %v", path, len(report.Checks), err)
		}
	}
}

// The script is frozen, and so are these figures.
func TestVersion1OfTheLanguageMakesThePartsThatItDid(t *testing.T) {
	set, err := partset.Build(t.Context(), open(t, "testdata/language1.star", nil).Game, fit.DefaultClearance)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, p := range set.Parts {
		centre := p.Mesh.Centroid()
		got = append(got, fmt.Sprintf("%d %s %s %v: %.1f mm³ at %.2f %.2f %.2f", p.Quantity, p.Colour.Hex, p.Name, p.Role, p.Mesh.Volume(), centre.X, math.Abs(centre.Y), centre.Z))
	}
	want := []string{
		"2 #006400 slab piece: 2590.9 mm³ at 1.01 0.20 1.95", "1 #c9c4b4 pawn coupon: 599.8 mm³ at 0.06 0.00 4.17", "1 #c9c4b4 fan piece: 168.2 mm³ at 0.99 6.95 1.00",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARulebookTakesTextAsPeopleWriteItAndDrawingsBesideTheScript(t *testing.T) {
	path := filepath.Join(workshop(t), "game.star")
	for text, want := range map[string]string{
		"# Duel\n    ## Rules\n    Win.\n\n    ![A frame](frame.svg)": "<nil>",
		"![A logo](logo.svg)":                    "logo.svg: there is no such file",
		"- a\n      - b\n\n    #### Small print": "game.star:7",
		"A ★":                                    "no '★'",
	} {
		save(t, path, "def play():\n    tie()\nRulebook('''\n    "+text+"\n''')")
		if _, err := rulebook.PDF(open(t, path, nil), pdf.Papers[0], false); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
