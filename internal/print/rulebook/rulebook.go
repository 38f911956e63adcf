// Package rulebook makes a game's PDF rulebooks. Package book reads the source,
// package figure its drawings, and package pdf sets the pages.
package rulebook

import (
	"fmt"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/book"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/pdf"
)

// Has reports whether a game has a rulebook.
func Has(g game.Game) bool {
	_, ok := g.(game.RulebookSource)
	return ok
}

// A File is a rulebook on one size of paper.
type File struct {
	Name string
	Data []byte
}

// PDF returns a variant's rulebook. A draft is marked on every page as one to
// keep private.
func PDF(v *match.Variant, paper pdf.Paper, draft bool) (File, error) {
	b, err := book.Open(v)
	if err != nil {
		return File{}, err
	}
	data, err := pdf.Write(b, paper, draft)
	if err != nil {
		return File{}, fmt.Errorf("the rulebook of %s: %w", v, err)
	}
	name := b.Edition.FileStem(v.Info.Name)
	return File{Name: fmt.Sprintf("%s-rules-%s.pdf", name, strings.ToLower(paper.Name)), Data: data}, nil
}

// PDFs returns the rulebook on every size of paper, or nothing if the game has none.
func PDFs(v *match.Variant, draft bool) ([]File, error) {
	if !Has(v.Game) {
		return nil, nil
	}
	var files []File
	for _, paper := range pdf.Papers {
		file, err := PDF(v, paper, draft)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}
