package figure

import (
	"fmt"
	"html"
	"strings"
)

// A Sheet writes figures into one web page, without what is for paper alone.
// It writes only what [Library.Read] has checked, so its markup holds no
// script, style or outside address.
type Sheet struct {
	ids  map[*element]string
	defs strings.Builder
}

// Inside returns the markup that goes within a figure's <svg> element.
func (s *Sheet) Inside(f *Figure) string {
	var markup strings.Builder
	s.write(&markup, f.root, "")
	return markup.String()
}

// Defs returns the markup of all that the figures so far take by <use>. The page
// must have it once, within a <defs> element.
func (s *Sheet) Defs() string { return s.defs.String() }

func (s *Sheet) write(out *strings.Builder, e *element, id string) {
	if !e.isDrawn() || e.attribute("class") == paperOnly {
		return
	}
	name := e.name
	if name == "svg" {
		name = "g"
	}
	out.WriteString("<" + name)
	if id != "" {
		fmt.Fprintf(out, ` id="%s"`, id)
	}
	for _, a := range e.attributes {
		switch a.Name.Local {
		case "viewBox", "class":
		case "href":
			fmt.Fprintf(out, ` href="#%s"`, s.define(e.target))
		default:
			fmt.Fprintf(out, ` %s="%s"`, a.Name.Local, html.EscapeString(a.Value))
		}
	}
	out.WriteString(">")
	if name == "text" {
		out.WriteString(html.EscapeString(e.text))
	}
	for _, child := range e.children {
		s.write(out, child, "")
	}
	out.WriteString("</" + name + ">")
}

func (s *Sheet) define(e *element) string {
	if id, ok := s.ids[e]; ok {
		return id
	}
	if s.ids == nil {
		s.ids = map[*element]string{}
	}
	id := fmt.Sprint("drawing-", len(s.ids))
	s.ids[e] = id
	var markup strings.Builder
	s.write(&markup, e, id)
	s.defs.WriteString(markup.String())
	return id
}
