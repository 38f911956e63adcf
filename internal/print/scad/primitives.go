package scad

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/foxfire-games/foxfire/internal/print/recipe"
)

// primitive writes a placed extrusion or revolve. OpenSCAD's own start at the
// origin, so most need a shift, which joins the placement if that is one too.
func primitive(n *recipe.Node, place recipe.Matrix) string {
	write := extrusion
	if n.Kind == recipe.Revolve {
		write = revolution
	}
	text, start := write(n)
	if outer := placement(place); outer != shift(place.Apply([3]float64{})) {
		return outer + shift(start) + text
	}
	return shift(place.Apply(start)) + text
}

// extrusion writes a box as a cube, and anything else as a polygon.
func extrusion(n *recipe.Node) (text string, start [3]float64) {
	height := n.Top - n.Bottom
	if o := n.Outline; len(o) == 4 {
		a, b := o[0], o[2]
		if a[0] != b[0] && a[1] != b[1] && slices.Contains(o, [2]float64{a[0], b[1]}) && slices.Contains(o, [2]float64{b[0], a[1]}) {
			size := vector(math.Abs(b[0]-a[0]), math.Abs(b[1]-a[1]), height)
			return "cube(" + size + ");", [3]float64{min(a[0], b[0]), min(a[1], b[1]), n.Bottom}
		}
	}
	return "linear_extrude(" + number(height) + ") " + polygon(n.Outline), [3]float64{2: n.Bottom}
}

// revolution writes a cylinder or a cone as one, and anything else as a profile.
func revolution(n *recipe.Node) (text string, start [3]float64) {
	widest, onAxis := map[float64]float64{}, 0 // by height
	for _, p := range n.Outline {
		widest[p[1]] = max(widest[p[1]], p[0])
		if p[0] == 0 {
			onAxis++
		}
	}
	if len(widest) == 2 && onAxis == 2 {
		bottom, top := math.Inf(1), math.Inf(-1)
		for z := range widest {
			bottom, top = min(bottom, z), max(top, z)
		}
		radii := "r = " + number(widest[top])
		if widest[bottom] != widest[top] {
			radii = "r1 = " + number(widest[bottom]) + ", r2 = " + number(widest[top])
		}
		return fmt.Sprintf("cylinder(h = %s, %s, $fn = %d);", number(top-bottom), radii, n.Sides), [3]float64{2: bottom}
	}
	text = fmt.Sprintf("rotate_extrude($fn = %d) %s", n.Sides, polygon(n.Outline))
	if n.Sides%2 == 1 { // OpenSCAD puts its first corner on -x.
		text = "rotate([0, 0, 180]) " + text
	}
	return text, start
}

func polygon(outline [][2]float64) string {
	var corners []string
	for _, p := range outline {
		corners = append(corners, vector(p[:]...))
	}
	return "polygon(" + list(corners...) + ");"
}

func convex(points [][3]float64) string {
	var distinct []string
	seen := map[string]bool{}
	for _, p := range points {
		if text := vector(p[:]...); !seen[text] {
			seen[text], distinct = true, append(distinct, text)
		}
	}
	return "convex(" + list(distinct...) + ");"
}

// polyhedron writes a mesh. OpenSCAD's faces run clockwise.
func polyhedron(n *recipe.Node) string {
	var points, faces []string
	for _, p := range n.Points {
		points = append(points, vector(p[:]...))
	}
	for _, t := range n.Triangles {
		faces = append(faces, fmt.Sprintf("[%d, %d, %d]", t[0], t[2], t[1]))
	}
	return "polyhedron(" + list(points...) + ", " + list(faces...) + ");"
}

// placement writes a map as a scale, a rotation and a shift, if it is those.
func placement(m recipe.Matrix) string {
	var scale [3]float64
	for j := range scale {
		scale[j] = math.Sqrt(dotColumns(m, j, j))
	}
	if math.Abs(dotColumns(m, 0, 1))+math.Abs(dotColumns(m, 1, 2))+math.Abs(dotColumns(m, 2, 0)) > 1e-12 {
		return "multmatrix(" + list(vector(m[0][:]...), vector(m[1][:]...), vector(m[2][:]...)) + ") "
	}
	if m.Mirrors() { // Blame the axis that is most nearly reversed.
		diagonal := []float64{m[0][0] / scale[0], m[1][1] / scale[1], m[2][2] / scale[2]}
		scale[slices.Index(diagonal, slices.Min(diagonal))] *= -1
	}
	r := func(i, j int) float64 { return m[i][j] / scale[j] }
	level := math.Hypot(r(0, 0), r(1, 0))
	x, y, z := math.Atan2(r(2, 1), r(2, 2)), math.Atan2(-r(2, 0), level), math.Atan2(r(1, 0), r(0, 0))
	if level < 1e-9 { // The turns about x and z share an axis.
		x, z = math.Atan2(-r(1, 2), r(1, 1)), 0
	}
	const degrees = 180 / math.Pi
	return shift(m.Apply([3]float64{})) +
		modifier("rotate", vector(x*degrees, y*degrees, z*degrees), "[0, 0, 0]") +
		modifier("scale", vector(scale[:]...), "[1, 1, 1]")
}

func dotColumns(m recipe.Matrix, a, b int) float64 {
	return m[0][a]*m[0][b] + m[1][a]*m[1][b] + m[2][a]*m[2][b]
}

func shift(by [3]float64) string { return modifier("translate", vector(by[:]...), "[0, 0, 0]") }

func modifier(name, argument, idle string) string {
	if argument == idle {
		return ""
	}
	return name + "(" + argument + ") "
}

// list writes items in brackets, over several lines if they are many.
func list(items ...string) string {
	const width = 80
	lines := []string{""}
	for _, item := range items {
		text := item + ", "
		if len(lines[len(lines)-1])+len(text) > width {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += text
	}
	for i := range lines {
		lines[i] = strings.TrimSuffix(lines[i], ", ")
	}
	if len(lines) == 1 {
		return "[" + lines[0] + "]"
	}
	return "[\n" + indent(strings.Join(lines, ",\n")) + "\n]"
}

func vector(numbers ...float64) string {
	texts := make([]string, len(numbers))
	for i, x := range numbers {
		texts[i] = number(x)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

// number writes x to six decimal places at most.
func number(x float64) string {
	if x = math.Round(x*1e6) / 1e6; x == 0 {
		return "0" // and never -0
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}
