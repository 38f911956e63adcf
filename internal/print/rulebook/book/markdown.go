package book

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/foxfire-games/foxfire/internal/print/rulebook/figure"
)

var markdownParser = goldmark.New(
	goldmark.WithExtensions(extension.Table),
	goldmark.WithParserOptions(parser.WithAutoHeadingID(), parser.WithHeadingAttribute()),
).Parser()

// A reader turns Markdown's tree into sections. It keeps the first fault of each block.
type reader struct {
	source []byte
	// place names the file that a line is in.
	place  func(line string) string
	figure func(address string) (*figure.Figure, error)
	err    error
}

func parseMarkdown(markdown string, place func(string) string, figures func(string) (*figure.Figure, error)) ([]Section, error) {
	const mostFaults = 8
	r := &reader{source: []byte(markdown), place: place, figure: figures}
	var sections []Section
	var faults []error
	for node := markdownParser.Parse(text.NewReader(r.source)).FirstChild(); node != nil && len(faults) < mostFaults; node = node.NextSibling() {
		if heading, ok := node.(*ast.Heading); ok && heading.Level == 2 {
			sections = append(sections, r.section(heading))
		} else if len(sections) == 0 {
			sections = []Section{{Blocks: []Block{r.block(node)}}}
		} else {
			last := &sections[len(sections)-1]
			last.Blocks = append(last.Blocks, r.block(node))
		}
		if r.err != nil {
			faults, r.err = append(faults, r.err), nil
		}
	}
	if len(sections) == 0 {
		return nil, errors.New(place("") + " is empty")
	}
	return sections, errors.Join(faults...)
}

// fail quotes the line, as a template's output is not numbered like its file.
func (r *reader) fail(node ast.Node, err error) {
	if r.err != nil {
		return
	}
	for node.Pos() < 0 && node.Parent() != nil {
		node = node.Parent()
	}
	line, _, _ := bytes.Cut(r.source[min(max(0, node.Pos()), len(r.source)):], []byte("\n"))
	r.err = fmt.Errorf("%s, at %.50q: %w", r.place(string(line)), line, err)
}

func (r *reader) section(heading *ast.Heading) Section {
	attribute := func(name string) string {
		value, _ := heading.AttributeString(name)
		words, _ := value.([]byte)
		return string(words)
	}
	s := Section{Title: r.text(heading, Span{}).String(), ID: attribute("id")}
	for class := range strings.FieldsSeq(attribute("class")) {
		switch class {
		case "physical":
			s.Physical = true
		case "page":
			s.OwnPage = true
		default:
			r.fail(heading, errors.New("a section may be marked .physical or .page"))
		}
	}
	return s
}

func (r *reader) block(node ast.Node) Block {
	switch node := node.(type) {
	case *ast.Heading:
		if node.Level != 3 {
			r.fail(node, errors.New("headings are ## and ###; the title comes from the game"))
		}
		return Block{Heading: r.text(node, Span{})}
	case *ast.Paragraph:
		return paragraph(r.text(node, Span{}))
	case *ast.Blockquote:
		return Block{Note: r.onlyParagraph(node)}
	case *ast.List:
		list := &List{Numbered: node.IsOrdered(), Start: node.Start}
		for item := node.FirstChild(); item != nil; item = item.NextSibling() {
			list.Items = append(list.Items, r.onlyParagraph(item))
		}
		return Block{List: list}
	case *tables.Table:
		table := &Table{Head: r.cells(node.FirstChild())}
		for row := node.FirstChild().NextSibling(); row != nil; row = row.NextSibling() {
			table.Rows = append(table.Rows, r.cells(row))
		}
		return Block{Table: table}
	}
	r.fail(node, fmt.Errorf("a rulebook has headings, paragraphs, lists, tables, quotes and images, but no %v", node.Kind()))
	return Block{}
}

// paragraph makes a row of pictures from text that has no words.
func paragraph(t Text) Block {
	if strings.TrimSpace(t.String()) != "" {
		return Block{Paragraph: t}
	}
	var row Block
	for _, span := range t {
		if span.Picture != nil {
			row.Pictures = append(row.Pictures, *span.Picture)
		}
	}
	return row
}

func (r *reader) onlyParagraph(node ast.Node) Text {
	child := node.FirstChild()
	if node.ChildCount() != 1 || child.Kind() != ast.KindParagraph && child.Kind() != ast.KindTextBlock {
		r.fail(node, errors.New("a quote, or an item of a list, is one paragraph, with no list inside it"))
		return nil
	}
	return r.text(child, Span{})
}

func (r *reader) cells(row ast.Node) (cells []Cell) {
	for node := row.FirstChild(); node != nil; node = node.NextSibling() {
		cell := Cell{Text: r.text(node, Span{}), Align: "left"}
		if align := node.(*tables.TableCell).Alignment; align != tables.AlignNone {
			cell.Align = align.String()
		}
		cells = append(cells, cell)
	}
	return cells
}

// text reads what is inside a node, in the style that it inherits.
func (r *reader) text(parent ast.Node, style Span) (t Text) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		span := style
		switch node := node.(type) {
		case *ast.Text:
			if span.Words = string(node.Value(r.source)); !span.Code {
				span.Words = unescape(node.Value(r.source))
			}
			if node.SoftLineBreak() || node.HardLineBreak() {
				span.Words += " "
			}
			t = append(t, span)
		case *ast.Emphasis:
			span.Bold, span.Italic = span.Bold || node.Level == 2, span.Italic || node.Level == 1
			t = append(t, r.text(node, span)...)
		case *ast.CodeSpan:
			span.Code = true
			t = append(t, r.text(node, span)...)
		case *ast.Image:
			t = append(t, Span{Picture: r.picture(node)})
		default:
			r.fail(node, fmt.Errorf("text may have emphasis, code and images, but no %v", node.Kind()))
		}
	}
	return t
}

func (r *reader) picture(image *ast.Image) *Picture {
	p := &Picture{Description: r.text(image, Span{}).String(), Caption: unescape(image.Title)}
	var err error
	switch p.Figure, err = r.figure(string(image.Destination)); {
	case err != nil:
		r.fail(image, err)
	case p.Description == "":
		r.fail(image, errors.New("an image needs a description between its brackets"))
	case p.Width > Column:
		r.fail(image, fmt.Errorf("a figure may be %d units wide, not %g", Column, p.Width))
	}
	return p
}

func unescape(raw []byte) string {
	return string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(raw))))
}
