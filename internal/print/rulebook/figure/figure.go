// Package figure reads the part of SVG that a browser and our PDF writer draw
// alike: flat-coloured shapes and single lines of text. Anything else is an
// error that names the file and line. docs/rulebooks.md lists the subset.
package figure

import (
	"errors"
	"fmt"
	"strings"
)

// Limits far above any real figure. A few nested <use> can ask for billions of shapes.
const (
	maxDepth    = 64
	maxNesting  = 1000
	maxElements = 100_000
)

// A Figure is a picture that is known to keep to the subset.
type Figure struct {
	// X, Y, Width and Height are the view box.
	X, Y, Width, Height float64
	// Marks are what goes on paper, from back to front.
	Marks []Mark

	root *element
}

// A Mark is one shape, or one line of text that starts at the origin.
type Mark struct {
	Path Path
	Text string
	// Transform leads from the mark's coordinates to the view box's.
	Transform Matrix
	Style     Style
}

// A Library reads figures, and the files from which they borrow by <use>.
type Library struct {
	open  func(name string) (string, error)
	files map[string]*file
}

// NewLibrary returns a library that gets borrowed files from open.
func NewLibrary(open func(name string) (string, error)) *Library {
	return &Library{open: open, files: map[string]*file{}}
}

// Read checks one figure. Of a borrowed file, only the borrowed elements need
// keep to the subset.
func (l *Library) Read(name, source string) (*Figure, error) {
	f, err := parseFile(name, source)
	if err != nil {
		return nil, err
	}
	box, err := numbers(f.root.attribute("viewBox"))
	if f.root.name != "svg" || err != nil || len(box) != 4 || box[2] < 1 || box[3] < 1 {
		return nil, f.root.fault(errors.New(`a figure starts with <svg viewBox="X Y WIDTH HEIGHT">`))
	}
	w := walk{library: l}
	if err := w.visit(f.root, context{transform: identity, style: initialStyle, onPaper: true}); err != nil {
		return nil, err
	}
	return &Figure{X: box[0], Y: box[1], Width: box[2], Height: box[3], Marks: w.marks, root: f.root}, nil
}

// resolve finds the element that a <use> names.
func (l *Library) resolve(use *element) (*element, error) {
	href := use.attribute("href")
	name, id, _ := strings.Cut(href, "#")
	f := use.file
	if name != "" {
		if f = l.files[name]; f == nil {
			source, err := l.open(name)
			if err != nil {
				return nil, err
			}
			if f, err = parseFile(name, source); err != nil {
				return nil, err
			}
			l.files[name] = f
		}
	}
	if target := f.byID[id]; target != nil {
		return target, nil
	}
	return nil, fmt.Errorf("href %.60q names no element", href)
}
