package solid

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"unicode/utf8"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// Text returns one line of text in Liberation Sans Bold, which reads from above
// and runs from z = bottom up to z = top. The height is that of a capital. The line is
// centred on the z axis, as a row of capitals would be, so that words of one
// height share a baseline. Strokes are about a sixth of the height, so for a
// 0.4 mm nozzle raised capitals should be at least 6 high, and figures 7.5.
func Text(text string, height, bottom, top float64) Shape {
	return Lettering{}.Text(text, height, bottom, top)
}

// A Lettering is a way to set text. The zero value is that of [Text].
type Lettering struct {
	// Font is a TrueType or OpenType file.
	Font []byte
	// Spacing is added between letters. Sunk text needs some, or the walls
	// between its letters are too thin to print.
	Spacing float64
}

const (
	maxLetters = 500
	// em is the size at which glyphs are loaded, in the font package's units.
	em = fixed.Int26_6(1 << 14)
	// curveError is how far a flat may stray from a letter's curve, as a share of the em.
	curveError = 0.006
)

// Text is [Text] in this lettering.
func (l Lettering) Text(text string, height, bottom, top float64) Shape {
	if !(height > 0) {
		return failed("text: the height (%g) must be positive", height)
	}
	if count := utf8.RuneCountInString(text); count > maxLetters {
		return failed("text: %d letters, over the limit of %d", count, maxLetters)
	}
	shape, err := l.set(norm.NFC.String(text), height, bottom, top)
	if err != nil {
		return failed("text %q: %w", text, err)
	}
	return shape.Named("text " + text)
}

func (l Lettering) set(text string, height, bottom, top float64) (Shape, error) {
	if l.Font == nil {
		l.Font = liberationsansbold.TTF
	}
	face, err := sfnt.Parse(l.Font)
	if err != nil {
		return Shape{}, err
	}
	metrics, err := face.Metrics(nil, em, font.HintingNone)
	if err != nil {
		return Shape{}, err
	}
	// The font package gives old fonts' capitals a negative height.
	scale := height / math.Abs(float64(metrics.CapHeight))

	var letters []Shape
	var previous sfnt.GlyphIndex
	pen, left, right := 0.0, math.Inf(1), math.Inf(-1)
	for _, char := range text {
		glyph, err := face.GlyphIndex(nil, char)
		if err != nil || glyph == 0 || char < ' ' {
			return Shape{}, fmt.Errorf("the font cannot draw %q", char)
		}
		segments, err := face.LoadGlyph(nil, glyph, em, nil)
		if err != nil {
			return Shape{}, fmt.Errorf("%q: %w", char, err)
		}
		advance, err := face.GlyphAdvance(nil, glyph, em, font.HintingNone)
		if err != nil {
			return Shape{}, fmt.Errorf("%q: %w", char, err)
		}
		// Most pairs have no kerning, which is reported as an error.
		if kern, err := face.Kern(nil, previous, glyph, em, font.HintingNone); err == nil {
			pen += scale * float64(kern)
		}
		if len(segments) > 0 {
			ink := segments.Bounds()
			left, right = min(left, pen+scale*float64(ink.Min.X)), max(right, pen+scale*float64(ink.Max.X))
			letters = append(letters, letter(contours(segments), scale, bottom, top).Move(pen, 0, 0))
		}
		pen, previous = pen+scale*float64(advance)+l.Spacing, glyph
	}
	if len(letters) == 0 {
		return Shape{}, nil
	}
	return Union(letters...).Move(-(left+right)/2, -height/2, 0), nil
}

// letter fills a glyph's contours from the largest to the smallest. One that
// runs against the largest is a hole.
func letter(contours []Outline, scale, bottom, top float64) (shape Shape) {
	slices.SortStableFunc(contours, func(a, b Outline) int { return cmp.Compare(math.Abs(b.area()), math.Abs(a.area())) })
	for _, contour := range contours {
		switch prism, way := Extrude(contour.Scale(scale, scale), bottom, top), contour.area()*contours[0].area(); {
		case way > 0:
			shape = Union(shape, prism)
		case way < 0:
			shape = shape.Minus(prism)
		}
	}
	return shape
}

// contours flattens a glyph's curves, and turns its y axis upward.
func contours(segments sfnt.Segments) (all []Outline) {
	var pen Vec
	for _, segment := range segments {
		controls := []Vec{pen}
		for _, p := range segment.Args[:max(1, int(segment.Op))] {
			controls = append(controls, V(float64(p.X), -float64(p.Y), 0))
		}
		if segment.Op == sfnt.SegmentOpMoveTo {
			all = append(all, nil)
		}
		bend := 0.0
		for i := 2; i < len(controls); i++ {
			bend = max(bend, controls[i].Add(controls[i-2]).Sub(controls[i-1].Scale(2)).Len())
		}
		// With n flats, a Bézier curve of degree d strays by at most d(d-1) bend / 8n².
		degree := float64(len(controls) - 1)
		flats := max(1, math.Ceil(math.Sqrt(degree*(degree-1)*bend/(8*curveError*float64(em)))))
		for step := 1.0; step <= flats; step++ {
			pen = bezier(controls, step/flats)
			all[len(all)-1] = append(all[len(all)-1], P(pen.X, pen.Y))
		}
	}
	return all
}

// bezier returns a point of a curve, by de Casteljau's method.
func bezier(controls []Vec, t float64) Vec {
	points := slices.Clone(controls)
	for n := len(points) - 1; n > 0; n-- {
		for i := range n {
			points[i] = points[i].Scale(1 - t).Add(points[i+1].Scale(t))
		}
	}
	return points[0]
}
