// Package book reads a game's rulebook into the one form from which both the
// Rules page and the PDF are made.
package book

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/figure"
)

// Column is the width of a column of text, in a figure's units.
const Column = 600

// The files that a rulebook has by name.
const (
	textFile   = "rules.md"
	bannerFile = "banner.svg"
)

// ErrNone is the error for a game that is not a [game.RulebookSource].
var ErrNone = errors.New("no rulebook")

// A Book is the rules of one variant.
type Book struct {
	Title, Summary string
	Edition        match.Edition
	// Banner, if there is one, heads the first page.
	Banner   *figure.Figure
	Sections []Section
}

// A Section runs from one "##" heading to the next. The first may have no title.
type Section struct {
	Title, ID string
	// Physical marks what matters only with the printed pieces in hand.
	Physical bool
	// OwnPage starts a new sheet of paper.
	OwnPage bool
	Blocks  []Block
}

// A Block is one of the things that a section is made of: one field is set.
type Block struct {
	Heading   Text
	Paragraph Text
	Note      Text
	List      *List
	Table     *Table
	// Pictures stand in a row.
	Pictures []Picture
}

// Aside reports whether the block is a lone picture, narrow enough to stand
// beside the text that follows it.
func (b Block) Aside() bool { return len(b.Pictures) == 1 && b.Pictures[0].Width <= Column/2 }

// Text is a run of words.
type Text []Span

func (t Text) String() string {
	var plain strings.Builder
	for _, span := range t {
		plain.WriteString(span.Words)
	}
	return plain.String()
}

// A Span is words in one style, or a small picture among the words.
type Span struct {
	Words              string
	Bold, Italic, Code bool
	Picture            *Picture
}

// A Picture is a figure where the text shows it.
type Picture struct {
	*figure.Figure
	// Description is for those who cannot see it.
	Description, Caption string
}

// A List is of bullets, or of steps numbered from Start.
type List struct {
	Numbered bool
	Start    int
	Items    []Text
}

// A Table has a row of headings.
type Table struct {
	Head []Cell
	Rows [][]Cell
}

// A Cell is a table's text with its alignment: "left", "center" or "right".
type Cell struct {
	Text  Text
	Align string
}

// IsForm reports whether the table is to be filled in, as its last column is empty.
func (t *Table) IsForm() bool {
	for _, row := range t.Rows {
		if len(row[len(row)-1].Text) > 0 {
			return false
		}
	}
	return true
}

// Open reads the rulebook of a variant.
func Open(v *match.Variant) (*Book, error) {
	author, ok := v.Game.(game.RulebookSource)
	if !ok {
		return nil, fmt.Errorf("%s has %w", v.Info.Title, ErrNone)
	}
	b := &Book{Title: v.Info.Title, Summary: v.Info.Summary, Edition: v.Edition()}
	rulebook, err := author.Rulebook(v.Settings)
	if err == nil {
		err = b.read(v.Game, rulebook)
	}
	if err != nil {
		return nil, fmt.Errorf("the rulebook of %s: %w", v, err)
	}
	return b, nil
}

func (b *Book) read(g game.Game, rulebook game.Rulebook) error {
	s, err := newSource(g, rulebook)
	if err != nil {
		return err
	}
	markdown, err := s.execute(textFile, rulebook.Data)
	if err != nil {
		return err
	}
	if b.Sections, err = parseMarkdown(markdown, placeIn(g), s.figure); err != nil {
		return err
	}
	if _, missing := fs.Stat(rulebook.Files, bannerFile); missing == nil {
		b.Banner, err = s.figure(bannerFile)
	}
	return err
}

// placeIn finds where a line of a game's rulebook was written.
func placeIn(g game.Game) func(line string) string {
	return func(line string) string {
		script, ok := g.(match.Revisable)
		if !ok {
			return textFile
		} else if before, _, found := strings.Cut(script.Source(), line); found && line != "" {
			return fmt.Sprintf("%s:%d", script.File(), 1+strings.Count(before, "\n"))
		}
		return "the Rulebook in " + script.File()
	}
}
