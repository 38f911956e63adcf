// Package rulespage is the Rules page of any game with a rulebook, and the
// downloads of that rulebook. Both take options in the address, as ?set.NAME=VALUE.
package rulespage

import (
	"embed"
	"html/template"
	"io"
	"net/http"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/rulebook"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/book"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/figure"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/pdf"
	"github.com/foxfire-games/foxfire/internal/web/site"
)

//go:embed static page.html
var files embed.FS

// verbatim shows what was typeset inside the gate.
var verbatim = template.Must(template.New("").Parse("{{.}}"))

// Add gives a site its Rules tab.
func Add(s *site.Site) {
	s.Files("/static/rules/", site.Sub(files, "static"))
	s.AddTab(site.Tab{Slug: "rules", Label: "Rules", For: rulebook.Has, Page: func(r *http.Request, g game.Game) (site.Page, error) {
		var markup strings.Builder
		err := s.Brief.Do(r.Context(), func() error { return typeset(&markup, r, g) })
		return site.Page{Template: verbatim, Data: template.HTML(markup.String()), Styles: []string{"/static/rules/rules.css"}}, err
	}})
	s.Handle("GET /games/{game}/rules/{file}", func(w http.ResponseWriter, r *http.Request) error {
		return servePDF(s, w, r)
	})
}

type content struct {
	*book.Book
	Game string
	// General and Physical divide the sections, so that how to handle the printed
	// pieces does not stand between a newcomer and the game.
	General, Physical []book.Section
	Downloads         []download
	// Editions are the standard rules and the presets, if there are any.
	Editions []edition
	Fields   template.HTML
	PlayURL  string
}

type edition struct {
	Name, Help, URL string
	Current         bool
}

type download struct{ Paper, URL string }

// typeset writes the content of the Rules page.
func typeset(w io.Writer, r *http.Request, g game.Game) error {
	v, err := site.Variant(r, g)
	if err != nil {
		return err
	}
	b, err := book.Open(v)
	if err != nil {
		return err
	}
	fields, err := site.OptionFields(v)
	if err != nil {
		return err
	}
	c := content{Book: b, Game: v.Info.Name, Downloads: downloads(v), Editions: editions(v), Fields: fields, PlayURL: site.VariantURL(v, "")}
	for _, section := range b.Sections {
		if section.Physical {
			c.Physical = append(c.Physical, section)
		} else {
			c.General = append(c.General, section)
		}
	}
	// The template is made afresh, because its figures share one sheet.
	var sheet figure.Sheet
	layout, err := template.New("page.html").Funcs(template.FuncMap{
		"inside": func(f *figure.Figure) template.HTML { return template.HTML(sheet.Inside(f)) },
		"defs":   func() template.HTML { return template.HTML(sheet.Defs()) },
	}).ParseFS(files, "page.html")
	if err != nil {
		return err
	}
	return layout.Execute(w, c)
}

// URL is the address of the rules of a variant, or "" if its game has none.
func URL(v *match.Variant) string {
	if !rulebook.Has(v.Game) {
		return ""
	}
	return site.VariantURL(v, "rules")
}

func editions(v *match.Variant) (all []edition) {
	for _, preset := range site.Editions(v.Info) {
		address, current := "/games/"+v.Info.Name+"/rules", v.Edition().Standard()
		if preset.Set != nil {
			address, current = address+"?set.preset="+preset.Name, preset.Name == v.Preset()
		}
		all = append(all, edition{match.Edition{Preset: preset.Name}.Label(), preset.Help, address, current})
	}
	return all
}

func downloads(v *match.Variant) (all []download) {
	for _, paper := range pdf.Papers {
		all = append(all, download{paper.Name, site.VariantURL(v, "rules/"+strings.ToLower(paper.Name)+".pdf")})
	}
	return all
}

func servePDF(s *site.Site, w http.ResponseWriter, r *http.Request) error {
	g, err := s.Game(r)
	if err != nil {
		return err
	}
	if !rulebook.Has(g) {
		return site.Errorf(http.StatusNotFound, "%s has %w", g.Info().Title, book.ErrNone)
	}
	paper, err := pdf.FindPaper(strings.TrimSuffix(r.PathValue("file"), ".pdf"))
	if err != nil {
		return site.Errorf(http.StatusNotFound, "%w", err)
	}
	v, err := site.Variant(r, g)
	if err != nil {
		return err
	}
	var file rulebook.File
	if err := s.Heavy.Do(r.Context(), func() (err error) {
		file, err = rulebook.PDF(v, paper, false)
		return err
	}); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/pdf")
	site.Attach(w, file.Name)
	_, _ = w.Write(file.Data)
	return nil
}
