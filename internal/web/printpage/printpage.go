// Package printpage is the Print page of any game with parts: a 3D view of each
// part and scene, the fit results, and downloads.
//
// A mesh is as good as a part's file, and those are not for visitors until a kit
// is released. So on a hosted server only the owner gets meshes. Visitors get
// pictures, as does a browser without WebGL.
package printpage

import (
	"embed"
	"html/template"
	"math"
	"net/http"
	"strconv"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/web/jobs"
	"github.com/foxfire-games/foxfire/internal/web/kitpage"
	"github.com/foxfire-games/foxfire/internal/web/site"
)

//go:embed static page.html
var files embed.FS

var pageTemplate = template.Must(template.ParseFS(files, "page.html"))

// The page's own files, and then those of whatever fills its #kit.
var (
	styles  = []string{"/static/print/print.css", "/static/kit/kit.css"}
	scripts = []string{"/static/print/print.js", "/static/kit/kit.js"}
)

type page struct {
	*site.Site
	sets     *memo[*partset.Set]
	reports  *memo[report]
	views    *memo[view]
	pictures *memo[[]byte]
}

// Add gives a site its Print tab.
func Add(s *site.Site) {
	// Measuring takes seconds. With a gate of its own, it holds up no view or download.
	measuring := jobs.NewGate(1, 4)
	p := &page{
		Site:     s,
		sets:     newMemo[*partset.Set](s.Heavy, 4),
		reports:  newMemo[report](measuring, 128),
		views:    newMemo[view](s.Heavy, 8),
		pictures: newMemo[[]byte](s.Heavy, 64),
	}
	s.Files("/static/print/", site.Sub(files, "static"))
	s.AddTab(site.Tab{Slug: "print", Label: "Print", For: isPrintable, Page: p.page})

	const at = "GET /api/games/{game}/print/{clearance}"
	s.Handle(at+"/parts", p.withSet(p.serveParts))
	s.Handle(at+"/fit", p.withSet(p.serveFit))
	s.Handle(at+"/pictures/{kind}/{name}", p.withSet(p.servePicture))
	s.HandleOwner(at+"/views/{kind}/{name}", p.withSet(p.serveView))
	s.HandleOwner(at+"/files/{file}", p.withSet(p.serveFile))
	kitpage.Add(s)
}

func isPrintable(g game.Game) bool {
	_, ok := g.(fit.Printable)
	return ok
}

func (p *page) page(r *http.Request, g game.Game) (site.Page, error) {
	return site.Page{Template: pageTemplate, Styles: styles, Scripts: scripts, Data: struct {
		Game              string
		Owner             bool
		Min, Default, Max float64
	}{g.Info().Name, p.IsOwner(r), fit.MinClearance, fit.DefaultClearance, fit.MaxClearance}}, nil
}

// withSet hands a handler the parts for the game and clearance in its address.
func (p *page) withSet(h func(http.ResponseWriter, *http.Request, *partset.Set) error) site.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		g, err := p.Game(r)
		if err != nil {
			return err
		}
		if !isPrintable(g) {
			return site.Errorf(http.StatusNotFound, "%s has %w", g.Info().Title, partset.ErrNoParts)
		}
		clearance, err := parseClearance(r.PathValue("clearance"))
		if err != nil {
			return err
		}
		set, err := p.sets.get(r.Context(), keyOf(g, clearance, ""), func() (*partset.Set, error) {
			return partset.Build(r.Context(), g, clearance)
		})
		if err != nil {
			return err
		}
		return h(w, r, set)
	}
}

// parseClearance takes whole hundredths only, so that there are few sets to build.
func parseClearance(text string) (float64, error) {
	clearance, err := strconv.ParseFloat(text, 64)
	if err != nil || math.Round(clearance*100)/100 != clearance {
		return 0, site.Errorf(http.StatusBadRequest, "a clearance is in millimetres, to two places, like 0.25")
	}
	if err := partset.CheckClearance(clearance); err != nil {
		return 0, site.Errorf(http.StatusBadRequest, "%w", err)
	}
	return clearance, nil
}
