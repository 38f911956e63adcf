// Package scad writes a shape as OpenSCAD text, for makers to remix and as a
// second opinion on the mesher.
package scad

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/internal/print/recipe"
	"github.com/foxfire-games/foxfire/solid"
)

// Encode returns a program that makes the shape, headed by the title as a
// comment. Each named shape becomes a module.
func Encode(shape solid.Shape, title string) ([]byte, error) {
	root, err := recipe.Shape(shape).Root()
	if err != nil {
		return nil, err
	}
	p := program{bodies: map[string]string{}, written: map[*recipe.Node]string{}}
	main := p.statement(root)

	var text strings.Builder
	for _, line := range strings.FieldsFunc(title, func(r rune) bool { return r == '\n' || r == '\r' }) {
		fmt.Fprintf(&text, "// %s\n", line)
	}
	fmt.Fprintf(&text, "// Lengths are in millimetres.\n\n%s\n", main)
	for _, name := range slices.Backward(p.modules) { // the whole before its details
		fmt.Fprintf(&text, "\nmodule %s() {\n%s\n}\n", name, indent(p.bodies[name]))
	}
	if p.usesConvex {
		text.WriteString(convexModule)
	}
	return []byte(text.String()), nil
}

const convexModule = `
// The smallest convex solid that holds the points.
module convex(points) {
  hull() polyhedron(points, [for (i = [2 : len(points) - 1]) [i - 2, i - 1, i]]);
}
`

type program struct {
	modules    []string // names, in the order they were finished
	bodies     map[string]string
	written    map[*recipe.Node]string
	usesConvex bool
}

// statement returns the text for n, or nothing if n is plainly empty: OpenSCAD
// skips an empty operand where it should count.
func (p *program) statement(n *recipe.Node) string {
	text, ok := p.written[n]
	if !ok {
		text = p.write(n)
		p.written[n] = text
	}
	return text
}

func (p *program) write(n *recipe.Node) string {
	switch n.Kind {
	case recipe.Extrude, recipe.Revolve:
		return primitive(n, recipe.Identity())
	case recipe.Convex:
		p.usesConvex = true
		return convex(n.Points)
	case recipe.Ready:
		return polyhedron(n)
	case recipe.Named:
		return p.module(n.Name, p.statement(n.Children[0]))
	case recipe.Place:
		place := recipe.Identity()
		for ; n.Kind == recipe.Place; n = n.Children[0] {
			place = n.Matrix.Then(place)
		}
		if n.Kind == recipe.Extrude || n.Kind == recipe.Revolve {
			return primitive(n, place)
		}
		if body := p.statement(n); body != "" {
			return placement(place) + body
		}
		return ""
	}
	return p.operation(n)
}

var operators = map[recipe.Kind]string{
	recipe.Union: "union", recipe.Difference: "difference", recipe.Intersection: "intersection", recipe.Hull: "hull",
}

func (p *program) operation(n *recipe.Node) string {
	var operands []string
	for i, child := range n.Children {
		if text := p.statement(child); text != "" {
			operands = append(operands, text)
		} else if n.Kind == recipe.Intersection || n.Kind == recipe.Difference && i == 0 {
			return ""
		}
	}
	if len(operands) == 0 || len(operands) == 1 && n.Kind != recipe.Hull {
		return strings.Join(operands, "")
	}
	return operators[n.Kind] + "() {\n" + indent(strings.Join(operands, "\n")) + "\n}"
}

var (
	notIdentifier = regexp.MustCompile(`[^a-z0-9]+`)

	// reserved are the words that a module must not hide.
	reserved = strings.Fields(`assert children circle color convex cube cylinder difference each echo else false for
		function group hull if import include intersection intersection_for let linear_extrude minkowski mirror module
		multmatrix offset polygon polyhedron projection render resize rotate rotate_extrude scale sphere square surface
		text translate true undef union use`)
)

// module returns a call to a module with that body. Different bodies that share
// a label are told apart by a number.
func (p *program) module(label, body string) string {
	if body == "" {
		return ""
	}
	base := strings.Trim(notIdentifier.ReplaceAllString(strings.ToLower(label), "_"), "_")
	if base == "" || base[0] <= '9' || slices.Contains(reserved, base) {
		base = "shape_" + base
	}
	name := base
	for i := 2; p.bodies[name] != body; i++ {
		if p.bodies[name] == "" {
			p.bodies[name] = body
			p.modules = append(p.modules, name)
			break
		}
		name = fmt.Sprintf("%s_%d", base, i)
	}
	return name + "();"
}

func indent(text string) string { return "  " + strings.ReplaceAll(text, "\n", "\n  ") }
