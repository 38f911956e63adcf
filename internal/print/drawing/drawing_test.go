package drawing_test

import (
	"math"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/internal/print/csg"
	"github.com/foxfire-games/foxfire/internal/print/drawing"
)

// page is a drawing whose unit is the millimetre.
func page(inside string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" width="4cm" height="4cm" viewBox="0 0 40 40">` + "\n" + inside + `</svg>`
}

const (
	outer, inner, backward = "M0 0H20V20H0Z", "M5 5H15V15H5Z", "M5 5V15H15V5Z"

	inkscape = `<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="210mm" height="297mm" viewBox="0 0 210 297" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:sodipodi="s">
<sodipodi:namedview pagecolor="#ffffff"><inkscape:grid/></sodipodi:namedview><defs><linearGradient id="a"/></defs><metadata>x</metadata>
<g inkscape:groupmode="layer" transform="translate(-3,9)"><rect style="fill:url(#a);stroke:none;stroke-width:0.26px" width="20" height="10"/></g>
<g style="display:none"><text>notes</text></g></svg>`

	illustrator = `<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd">
<svg width="72pt" viewBox="0 0 25.4 25.4"><style type="text/css">/* a */ .st0,.st2{fill:#FFFFFF;} .st1{fill:none;}</style>
<polygon points="0,0 20,0 20,20 0,20"/><rect class="st0" x="5" y="5" width="5" height="5"/><rect class="st1" width="25" height="25"/></svg>`
)

var drawings = map[string]struct {
	source string
	area   float64
}{
	"a hole":             {page(`<path d="` + outer + backward + `"/>`), 300},
	"no hole":            {page(`<path d="` + outer + inner + `"/>`), 400},
	"an even-odd hole":   {page(`<path fill-rule="evenodd" d="` + outer + inner + `"/>`), 300},
	"an island":          {page(`<path d="` + outer + backward + `M8 8H12V12H8Z"/>`), 316},
	"overlaps":           {page(`<path d="` + outer + `M10 10H30V30H10Z"/>`), 700},
	"a background":       {page(`<rect width="100%" height="100%" fill="white"/><circle r="10" fill="red"/>`), 100 * math.Pi},
	"a line":             {page(`<path d="M0 0H20" fill="none" stroke="#000" stroke-width="2"/>`), 40 + math.Pi},
	"a scaled copy":      {page(`<defs><path id="a" d="` + outer + `"/></defs><use href="#a" transform="scale(.5) skewX(30)"/>`), 100},
	"clipped to a page":  {page(`<g clip-path="url(#c)"><path d="` + outer + `"/></g><clipPath id="c"><rect width="40" height="40"/></clipPath>`), 400},
	"pixels":             {`<svg><rect width="96" height="96"/></svg>`, 25.4 * 25.4},
	"as Inkscape saves":  {inkscape, 200},
	"as Illustrator may": {illustrator, 375},
}

func TestADrawingGivesTheSolidUnderItsInk(t *testing.T) {
	for name, tc := range drawings {
		d, err := drawing.Read("logo.svg", strings.NewReader(tc.source), 0)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		m, err := csg.Mesh(t.Context(), d.Extrude(0, 1))
		if err != nil || !m.Soundness().BoundsSolid() || math.Abs(m.Volume()/tc.area-1) > 0.005 {
			t.Errorf("%s: got an area of %.1f (%v), want %.1f", name, m.Volume(), err, tc.area)
		}
	}
}

func TestADrawingIsCentredScaledAndNotMirrored(t *testing.T) {
	// An L, as it is seen on the screen.
	d, err := drawing.Read("l.svg", strings.NewReader(page(`<path d="M10 10h2v18h8v2h-10z"/>`)), 5)
	if err != nil {
		t.Fatal(err)
	}
	m, _ := csg.Mesh(t.Context(), d.Extrude(0, 1))
	if box, centre := m.Bounds(), m.Centroid(); box.Max.X != 2.5 || box.Min.Y != -5 || centre.X >= 0 || centre.Y >= 0 {
		t.Errorf("it spans %v with its weight at %v, want 5 by 10 and heavy at the lower left", box, centre)
	}
}

func TestABrokenDrawingIsRefusedByName(t *testing.T) {
	for source, want := range map[string]string{
		page(`<path d="M0 0L9 9V0L0 9Z"/>`):                                 "logo.svg:2: <path>: ",
		page(`<path fill-rule="evenodd" d="` + outer + `M9 9H30V30H9Z"/>`):  "two of its outlines cross",
		page(`<text>Hi</text>`):                                             "logo.svg:2: <text>: text has no outline",
		page(`<image href="a.png"/>`):                                       "trace it",
		page(`<path d="` + outer + `" mask="url(#m)"/>`):                    "clipped or masked",
		page(`<path d="` + outer + `" fill="#fff"/>`):                       "logo.svg: nothing is drawn",
		page(`<path d="M0 0 X"/>`):                                          "logo.svg:2: <path>: a path starts with M",
		page(`<g id="a"><use href="#a"/></g>`):                              "none may use itself",
		page(`<use href="other.svg#a"/>`):                                   "a drawing is one file",
		page(strings.Repeat(`<path d="`+outer+`"/>`, 5000)):                 "over 20000 corners",
		strings.TrimSuffix(page(`<path d="`+outer+`"/>`), "</svg>") + "</g": "logo.svg: XML syntax error on line 2",
		"\x89PNG": "logo.svg: ",
	} {
		if _, err := drawing.Read("logo.svg", strings.NewReader(source), 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.200s: got %v, want %q", source, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, tc := range drawings {
		f.Add(tc.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		if d, err := drawing.Read("logo.svg", strings.NewReader(source), 20); err == nil && !(math.Abs(d.Width-20) < 1e-6) {
			t.Errorf("it is %g wide, want 20", d.Width)
		} else if err != nil && !strings.HasPrefix(err.Error(), "logo.svg") {
			t.Errorf("the error %q does not name the file", err)
		}
	})
}
