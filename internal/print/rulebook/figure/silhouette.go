package figure

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// A Blot is the inside of a path, or the line along it.
type Blot struct {
	Path Path
	// Width is the line's, or 0 for the inside.
	Width   float64
	EvenOdd bool
	// Colour is black for a paint that is not flat.
	Colour Colour
	// Where names the file, line and element.
	Where string
}

// White reports whether it is paper, which hides what is behind it. Any other colour is ink.
func (b Blot) White() bool { return slices.Min(b.Colour[:]) >= 0xf0 }

// Silhouette returns the shapes of an SVG file, from back to front and in millimetres. It takes
// what drawing programs save, which is more than a figure may use, and refuses only what has no
// outline, such as text.
func Silhouette(name, source string) ([]Blot, error) {
	f, err := parseFile(name, source)
	if err != nil {
		return nil, err
	} else if f.root.name != "svg" {
		return nil, f.root.fault(errors.New("a drawing starts with <svg>"))
	}
	t := tracer{library: NewLibrary(func(string) (string, error) { return "", errors.New("a drawing is one file") }), sheet: map[string]string{}}
	t.readSheets(f.root)
	// A size that cannot be read, such as 100%, leaves a unit as a pixel.
	scale := millimetres["px"]
	if t.box, _ = numbers(f.root.attribute("viewBox")); len(t.box) == 4 && t.box[2] > 0 {
		if width, err := length(f.root.attribute("width")); err == nil && width > 0 {
			scale *= width / t.box[2]
		}
	}
	t.page = Matrix{scale, 0, 0, scale}
	err = t.visit(f.root, t.page, properties{"fill": "black", "stroke": "none", "stroke-width": "1"}, 0)
	return t.blots, err
}

type tracer struct {
	library *Library
	// sheet holds the declarations of each selector.
	sheet   map[string]string
	box     []float64
	page    Matrix
	visited int
	blots   []Blot
}

// properties are an element's styles, with those that it inherits.
type properties map[string]string

var (
	cssRule    = regexp.MustCompile(`([^{}]+)\{([^{}]*)\}`)
	cssComment = regexp.MustCompile(`(?s)/\*.*?\*/`)
)

func (t *tracer) readSheets(e *element) {
	if e.name == "style" {
		for _, rule := range cssRule.FindAllStringSubmatch(cssComment.ReplaceAllString(e.text, ""), -1) {
			for selector := range strings.SplitSeq(rule[1], ",") {
				t.sheet[strings.TrimSpace(selector)] += rule[2] + ";"
			}
		}
	}
	for _, child := range e.children {
		t.readSheets(child)
	}
}

var styles = strings.Fields("fill fill-rule fill-opacity stroke stroke-width stroke-opacity opacity display visibility clip-path mask")

func (t *tracer) propertiesOf(e *element, inherited properties) properties {
	own := maps.Clone(inherited)
	delete(own, "clip-path")
	declarations := []string{t.sheet[e.name]}
	for class := range strings.FieldsSeq(e.attribute("class")) {
		declarations = append(declarations, t.sheet["."+class])
	}
	set := func(name, value string) {
		if name, value = strings.TrimSpace(name), strings.TrimSpace(value); slices.Contains(styles, name) && value != "inherit" {
			own[name] = value
		}
	}
	for _, a := range e.attributes {
		set(a.Name.Local, a.Value)
	}
	for declaration := range strings.SplitSeq(strings.Join(declarations, "")+e.attribute("style"), ";") {
		name, value, _ := strings.Cut(declaration, ":")
		set(name, value)
	}
	return own
}

func (p properties) isZero(name string) bool {
	n, err := number(p[name])
	return err == nil && n == 0
}

func (t *tracer) visit(e *element, m Matrix, inherited properties, depth int) error {
	_, isShape := shapeLengths[e.name]
	isGroup := e.name == "svg" && depth == 0 || slices.Contains([]string{"g", "a", "switch"}, e.name)
	p := t.propertiesOf(e, inherited)
	switch t.visited++; {
	case t.visited > maxElements || depth > maxDepth:
		return e.fault(fmt.Errorf("a drawing has at most %d elements, nested %d deep, and none may use itself", maxElements, maxDepth))
	case p["display"] == "none" || p.isZero("opacity"):
		return nil
	case e.name == "text" || e.name == "flowRoot":
		return e.fault(errors.New("text has no outline of its own; convert it to a path in the drawing program"))
	case e.name == "image":
		return e.fault(errors.New("a picture has no outline; trace it to a path in the drawing program"))
	case e.name == "svg" && depth > 0:
		return e.fault(errors.New("one drawing lies inside another; ungroup it"))
	case !isShape && !isGroup && e.name != "use":
		return nil
	}
	own, err := parseTransform(e.attribute("transform"))
	if err != nil {
		return e.fault(err)
	}
	if m = m.after(own); cmp.Or(p["mask"], "none") != "none" || t.clips(e, p["clip-path"], m) {
		return e.fault(errors.New("it is clipped or masked; release that, or cut the shape itself, in the drawing program"))
	}
	inside := e.children
	if !isGroup {
		if inside, err = t.draw(e, &m, p); err != nil {
			return e.fault(err)
		}
	}
	for _, child := range inside {
		if err := t.visit(child, m, p, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// clips reports whether a clip path may hide anything. Many programs add one that is just the page.
func (t *tracer) clips(e *element, reference string, m Matrix) bool {
	if cmp.Or(reference, "none") == "none" {
		return false
	}
	clip := e.file.byID[strings.Trim(strings.TrimPrefix(reference, "url"), `(#)'"`)]
	if clip == nil || len(clip.children) != 1 || clip.children[0].name != "rect" || len(t.box) != 4 || m != t.page {
		return true
	}
	l, err := lengthsOf(clip.children[0])
	return err != nil || l["width"] < t.box[2] || l["height"] < t.box[3]
}

// shapeLengths lists each shape, with the lengths that it takes.
var shapeLengths = map[string][]string{
	"path": nil, "polygon": nil, "polyline": nil, "use": geometry["use"], "rect": {"x", "y", "width", "height", "rx", "ry"},
	"circle": geometry["circle"], "ellipse": geometry["ellipse"], "line": geometry["line"],
}

func lengthsOf(e *element) (map[string]float64, error) {
	lengths := map[string]float64{}
	for _, name := range shapeLengths[e.name] {
		text := e.attribute(name)
		n, err := length(text)
		switch {
		case text == "100%":
			n = maxNumber / 10 // It is a background.
		case text != "" && err != nil:
			return nil, fmt.Errorf("%s=%.40q: %w", name, text, err)
		}
		lengths[name] = n
	}
	lengths["rx"] = cmp.Or(lengths["rx"], lengths["ry"])
	return lengths, nil
}

// draw adds a shape's blots, or returns what a <use> stands for.
func (t *tracer) draw(e *element, m *Matrix, p properties) ([]*element, error) {
	lengths, err := lengthsOf(e)
	if err != nil {
		return nil, err
	}
	*m = m.after(translation(lengths["x"], lengths["y"]))
	var path Path
	switch e.name {
	case "use":
		target, err := t.library.resolve(e)
		if err == nil && target.name == "symbol" {
			return target.children, nil
		}
		return []*element{target}, err
	case "path":
		path, err = parsePath(e.attribute("d"))
	case "polygon":
		path, err = parsePath("M" + e.attribute("points") + "Z")
	case "polyline":
		path, err = parsePath("M" + e.attribute("points"))
	default:
		path = outline(e.name, lengths)
	}
	if err != nil || p["visibility"] == "hidden" {
		return nil, err
	}
	for _, step := range path {
		for i, point := range step.Points {
			step.Points[i] = m.apply(point)
		}
	}
	blot := Blot{Path: path, EvenOdd: p["fill-rule"] == "evenodd", Where: e.where()}
	t.paint(blot, p, "fill")
	width, err := length(p["stroke-width"])
	if blot.Width = width * m.scale(); blot.Width > 0 {
		t.paint(blot, p, "stroke")
	}
	return nil, err
}

func (t *tracer) paint(blot Blot, p properties, property string) {
	paint := strings.ToLower(strings.ReplaceAll(p[property], " ", ""))
	if paint == "none" || paint == "transparent" || p.isZero(property+"-opacity") {
		return
	}
	if named, ok := colornames.Map[paint]; ok {
		blot.Colour = Colour{named.R, named.G, named.B}
	} else if list, ok := strings.CutPrefix(paint, "rgb("); ok {
		levels, _ := numbers(strings.NewReplacer(")", "", "%", "").Replace(list))
		for i, level := range levels[:min(3, len(levels))] {
			if strings.Contains(list, "%") {
				level *= 2.55
			}
			blot.Colour[i] = uint8(min(255, max(0, level+0.5)))
		}
	} else {
		blot.Colour, _ = parseColour(paint)
	}
	t.blots = append(t.blots, blot)
}

var millimetres = map[string]float64{"": 25.4 / 96, "px": 25.4 / 96, "pt": 25.4 / 72, "pc": 25.4 / 6, "mm": 1, "cm": 10, "in": 25.4}

// length is in pixels.
func length(text string) (float64, error) {
	text = strings.TrimSpace(text)
	digits := numberPattern.FindString(text)
	n, err := strconv.ParseFloat(digits, 64)
	unit, known := millimetres[text[len(digits):]]
	if err != nil || !known || max(n, -n) > maxNumber {
		return 0, errors.New("use a number, with px, pt, pc, mm, cm, in or no unit")
	}
	return n * unit / millimetres["px"], nil
}
