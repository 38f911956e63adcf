package figure

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// geometry lists each element of the subset, with the lengths that it takes.
var geometry = map[string][]string{
	"svg": nil, "g": nil, "path": nil,
	"use":     {"x", "y"},
	"text":    {"x", "y"},
	"rect":    {"x", "y", "width", "height", "rx"},
	"circle":  {"cx", "cy", "r"},
	"ellipse": {"cx", "cy", "rx", "ry"},
	"line":    {"x1", "y1", "x2", "y2"},
}

// readElsewhere is the one attribute of an element that is neither a length nor a style.
var readElsewhere = map[string]string{"svg": "viewBox", "path": "d", "use": "href"}

// The classes that keep an element to one medium.
const (
	paperOnly  = "paper"
	screenOnly = "screen"
)

// A walk checks every element that a figure draws, and gathers those for paper.
type walk struct {
	library *Library
	visited int
	marks   []Mark
}

// A context is what an element inherits.
type context struct {
	transform Matrix
	style     Style
	onPaper   bool
	depth     int
}

func (e *element) isDrawn() bool { return e.name != "defs" && e.name != "title" && e.name != "desc" }

func (w *walk) visit(e *element, c context) error {
	if !e.isDrawn() {
		return nil
	}
	inside, err := w.enter(e, &c)
	if err != nil {
		return e.fault(err)
	}
	for _, child := range inside {
		if err := w.visit(child, c); err != nil {
			return err
		}
	}
	return nil
}

// enter draws an element, and returns those that are to be drawn within it.
func (w *walk) enter(e *element, c *context) ([]*element, error) {
	w.visited++
	c.depth++
	_, known := geometry[e.name]
	switch {
	case w.visited > maxElements:
		return nil, fmt.Errorf("a figure may draw at most %d elements", maxElements)
	case c.depth > maxDepth:
		return nil, fmt.Errorf("elements may nest %d deep at most, and none may use itself", maxDepth)
	case !known, e.name == "svg" && c.depth > 1:
		return nil, errors.New("a figure is made of g, use, path, rect, circle, ellipse, line and text")
	case e.name != "svg" && e.name != "g" && slices.ContainsFunc(e.children, (*element).isDrawn):
		return nil, errors.New("only <g> may hold other elements")
	}
	lengths, err := c.apply(e)
	if err != nil {
		return nil, err
	}
	c.transform = c.transform.after(translation(lengths["x"], lengths["y"]))
	if slices.ContainsFunc(c.transform[:], func(n float64) bool { return !(math.Abs(n) <= maxNumber) }) {
		return nil, errors.New("it is moved or scaled by more than a million")
	}
	mark := Mark{Transform: c.transform, Style: c.style}
	switch e.name {
	case "svg", "g":
		return e.children, nil
	case "use":
		e.target, err = w.library.resolve(e)
		return []*element{e.target}, err
	case "text":
		mark.Text = strings.Join(strings.Fields(e.text), " ")
	case "path":
		mark.Path, err = parsePath(e.attribute("d"))
	default:
		mark.Path = outline(e.name, lengths)
	}
	if c.onPaper && (mark.Text != "" || len(mark.Path) > 0) {
		w.marks = append(w.marks, mark)
	}
	return nil, err
}

// apply takes in an element's attributes, and returns its lengths.
func (c *context) apply(e *element) (map[string]float64, error) {
	lengths := map[string]float64{}
	for _, a := range e.attributes {
		var err error
		switch name := a.Name.Local; {
		case name == readElsewhere[e.name]:
		case slices.Contains(geometry[e.name], name):
			lengths[name], err = number(a.Value)
		case name == "transform" && e.name != "svg":
			var m Matrix
			m, err = parseTransform(a.Value)
			c.transform = c.transform.after(m)
		case name == "class":
			_, err = oneOf(a.Value, paperOnly, screenOnly)
			c.onPaper = c.onPaper && a.Value != screenOnly
		default:
			err = c.style.set(name, a.Value)
		}
		if err != nil {
			return nil, fmt.Errorf("%s=%.40q: %w", a.Name.Local, a.Value, err)
		}
	}
	return lengths, nil
}

// outline returns a basic shape as a path. A rectangle's corner is at the origin.
func outline(shape string, l map[string]float64) Path {
	switch shape {
	case "line":
		return Path{{Move, []Point{{l["x1"], l["y1"]}}}, {Line, []Point{{l["x2"], l["y2"]}}}}
	case "circle":
		return roundedBox(l["cx"]-l["r"], l["cy"]-l["r"], 2*l["r"], 2*l["r"], l["r"], l["r"])
	case "ellipse":
		return roundedBox(l["cx"]-l["rx"], l["cy"]-l["ry"], 2*l["rx"], 2*l["ry"], l["rx"], l["ry"])
	default:
		return roundedBox(0, 0, l["width"], l["height"], min(l["rx"], l["width"]/2), min(l["rx"], l["height"]/2))
	}
}

func roundedBox(x, y, width, height, rx, ry float64) Path {
	if width <= 0 || height <= 0 {
		return nil
	}
	right, bottom := x+width, y+height
	var p pen
	p.add(Move, Point{x + rx, y})
	for _, corner := range [][2]Point{
		{{right - rx, y}, {right, y + ry}}, {{right, bottom - ry}, {right - rx, bottom}},
		{{x + rx, bottom}, {x, bottom - ry}}, {{x, y + ry}, {x + rx, y}},
	} {
		p.add(Line, corner[0])
		p.arc(Point{rx, ry}, 0, false, true, corner[1])
	}
	p.add(Close)
	return p.path
}
