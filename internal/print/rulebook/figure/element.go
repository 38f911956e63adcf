package figure

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
)

type file struct {
	name string
	root *element
	byID map[string]*element
}

type element struct {
	file       *file
	line       int
	name       string
	attributes []xml.Attr
	children   []*element
	text       string
	// target is what a <use> draws, once a walk has reached it.
	target *element
}

func (e *element) attribute(name string) string {
	for _, a := range e.attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (e *element) where() string { return fmt.Sprintf("%s:%d: <%.40s>", e.file.name, e.line, e.name) }

func (e *element) fault(err error) error { return fmt.Errorf("%s: %w", e.where(), err) }

func parseFile(name, source string) (*file, error) {
	f := &file{name: name, byID: map[string]*element{}}
	decoder := xml.NewDecoder(strings.NewReader(source))
	// The source is text already, whatever encoding it names.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	open := []*element{{}}
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) > maxNesting {
				return nil, fmt.Errorf("%s:%d: elements may nest %d deep at most", name, line, maxNesting)
			}
			e := &element{file: f, line: line, name: token.Name.Local}
			for _, a := range token.Attr {
				if a.Name.Local == "id" {
					f.byID[a.Value] = e
				} else if a.Name.Local != "xmlns" && a.Name.Space != "xmlns" {
					e.attributes = append(e.attributes, a)
				}
			}
			parent.children = append(parent.children, e)
			open = append(open, e)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			parent.text += string(token)
		}
	}
	if len(open[0].children) != 1 {
		return nil, fmt.Errorf("%s: it must be one <svg> element", name)
	}
	f.root = open[0].children[0]
	return f, nil
}
