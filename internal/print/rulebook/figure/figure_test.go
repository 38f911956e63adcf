package figure

import (
	"fmt"
	"io/fs"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

const borrowed = `<svg>
  <linearGradient id="sky"/>
  <g id="dot"><circle r="2" fill="currentColor"/></g>
</svg>`

func read(inside string) (*Figure, error) {
	return NewLibrary(func(name string) (string, error) {
		if name != "pieces.svg" {
			return "", fs.ErrNotExist
		}
		return borrowed, nil
	}).Read("f.svg", "<svg viewBox='0 0 10 10'>\n"+inside+"</svg>")
}

func mustRead(t *testing.T, inside string) *Figure {
	t.Helper()
	f, err := read(inside)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

var nearly = cmpopts.EquateApprox(0, 1e-9)

func TestShorthandPathsEqualTheirLongForms(t *testing.T) {
	for short, long := range map[string]string{
		"m1 2 3 4h-1v.5.5z l1-1":   "M1 2 L4 6 L3 6 L3 6.5 L3 7 Z L2 1",
		"M0 0c1 0 2 1 2 2s1 2 2 2": "M0 0 C1 0 2 1 2 2 C2 3 3 4 4 4",
		"M0 0Q3 3 6 0T12 0":        "M0 0 C2 2 4 2 6 0 C8 -2 10 -2 12 0",
		"M0 0L1 1S2 2 3 1":         "M0 0 L1 1 C1 1 2 2 3 1",
		"M0,0a0 5 0 011e1 0":       "M0 0 L10 0",
	} {
		got, err := parsePath(short)
		if err != nil {
			t.Fatalf("%q: %v", short, err)
		}
		want, _ := parsePath(long)
		if diff := cmp.Diff(want, got, nearly); diff != "" {
			t.Errorf("%q is not %q:\n%s", short, long, diff)
		}
	}
}

func TestArcsFollowTheirCircles(t *testing.T) {
	for _, c := range []struct {
		arc      string
		centre   Point
		quarters int
	}{
		{"A5 5 0 0 1 5 5", Point{0, 5}, 1},
		{"A5 5 0 0 0 5 5", Point{5, 0}, 1},
		{"A5 5 0 1 1 5 5", Point{5, 0}, 3},
		{"A5 5 70 1 0 5 5", Point{0, 5}, 3},
		{"A1 1 0 0 1 10 0", Point{5, 0}, 2}, // The radius grows to span the chord.
	} {
		path, err := parsePath("M0 0" + c.arc)
		if err != nil || len(path) != 1+c.quarters {
			t.Fatalf("%s gave %d steps and %v, want %d curves", c.arc, len(path), err, c.quarters)
		}
		var from Point
		for _, step := range path[1:] {
			p := step.Points
			middle := Point{(from.X + 3*p[0].X + 3*p[1].X + p[2].X) / 8, (from.Y + 3*p[0].Y + 3*p[1].Y + p[2].Y) / 8}
			if radius := math.Hypot(middle.X-c.centre.X, middle.Y-c.centre.Y); math.Abs(radius-5) > 1e-6 {
				t.Errorf("%s passes %g from %v, want 5", c.arc, radius, c.centre)
			}
			from = p[2]
		}
	}
}

func TestMarksInheritPlaceAndPaint(t *testing.T) {
	f := mustRead(t, `<g transform="translate(10) rotate(90) scale(2)" color="#f80" opacity=".5">
		<use href="pieces.svg#dot" x="1" opacity=".5"/></g>`)
	mark := f.Marks[0]
	if diff := cmp.Diff(Point{10, 2}, mark.Transform.apply(Point{}), nearly); diff != "" {
		t.Errorf("the dot is misplaced:\n%s", diff)
	}
	if colour, _ := mark.Style.Fill(); colour != (Colour{0xff, 0x88, 0}) || mark.Style.Opacity != 0.25 {
		t.Errorf("the dot is %v at opacity %g, want #ff8800 at 0.25", colour, mark.Style.Opacity)
	}
}

func TestEachMediumGetsItsOwnElements(t *testing.T) {
	f := mustRead(t, `<text class="paper">ink</text><g class="screen"><text>a &lt;b&gt;</text></g>
		<use href="pieces.svg#dot"/><use href="pieces.svg#dot"/>`)
	if len(f.Marks) != 3 || f.Marks[0].Text != "ink" {
		t.Errorf("paper gets %+v, want the word ink and two dots", f.Marks)
	}
	var sheet Sheet
	const want = `<g><g><text>a &lt;b&gt;</text></g><use href="#drawing-0"></use><use href="#drawing-0"></use></g>`
	if got := sheet.Inside(f); got != want || strings.Count(sheet.Defs(), "<circle") != 1 {
		t.Errorf("the screen gets %s with %s, want %s with one circle", got, sheet.Defs(), want)
	}
}

func doubling(times int) string {
	var groups strings.Builder
	for i := range times {
		fmt.Fprintf(&groups, `<g id="g%d"><use href="#g%d"/><use href="#g%[2]d"/></g>`, i+1, i)
	}
	return fmt.Sprintf(`<defs><g id="g0"/>%s</defs><use href="#g%d"/>`, &groups, times)
}

var refusals = map[string]string{
	`<image href="a.png"/>`:                "f.svg:2: <image>: a figure is made of g, use",
	`<g class="screen"><script/></g>`:      "<script>: a figure is made of",
	`<rect style="fill:red"/>`:             `style="fill:red": a figure cannot use that attribute`,
	`<rect fill="url(#sky)"/>`:             "use #rgb, #rrggbb, currentColor or none",
	`<rect width="50%"/>`:                  "with no unit",
	`<path stroke-dasharray="0 0"/>`:       "lengths of dashes",
	`<g transform="twist(3)"/>`:            "use translate(x y)",
	`<path d="L1 1"/>`:                     "a path starts with M",
	`<path d="M1 1Z2"/>`:                   "a command must follow Z",
	`<path d="M1 1C1 2"/>`:                 "expected a plain number",
	`<text>a<tspan>b</tspan></text>`:       "only <g> may hold",
	`<use href="#nothing"/>`:               `href "#nothing" names no element`,
	`<use href="other.svg#dot"/>`:          "does not exist",
	`<use href="pieces.svg#sky"/>`:         "pieces.svg:2: <linearGradient>",
	`<g id="loop"><use href="#loop"/></g>`: "none may use itself",
	`<g transform="scale(1e6) scale(9)"/>`: "more than a million",
	`<g>`:                                  "XML syntax error on line 2",
	doubling(25):                           "at most 100000 elements",
}

func TestWhatIsOutsideTheSubsetIsNamed(t *testing.T) {
	for inside, want := range refusals {
		if _, err := read(inside); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s gave %v, want %q", inside, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for inside := range refusals {
		if len(inside) < 100 {
			f.Add(inside)
		}
	}
	f.Add(`<g transform="rotate(3 1 1)"><path d="M0 0a1 2 30 104 4s1 1 2 2t1 1z"/><use href="pieces.svg#dot"/></g><rect width="3" height="2" rx="9"/>`)
	f.Fuzz(func(t *testing.T, inside string) {
		figure, err := read(inside)
		if err != nil {
			return
		}
		for _, mark := range figure.Marks {
			if numbers := fmt.Sprint(mark.Path, mark.Transform); strings.ContainsAny(numbers, "NI") {
				t.Fatalf("a mark is not finite: %s", numbers)
			}
		}
		var sheet Sheet
		markup := sheet.Inside(figure)
		if _, err := read(markup + "<defs>" + sheet.Defs() + "</defs>"); err != nil && !strings.Contains(err.Error(), "nest") {
			t.Fatalf("the page's markup is outside the subset: %v", err)
		}
	})
}
