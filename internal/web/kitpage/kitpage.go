// Package kitpage is the lower half of a game's Print page: the two steps of
// calibration, and the kit to download.
//
// All of it is the owner's, but for the part files of a released kit.
package kitpage

import (
	"embed"
	"errors"
	"net/http"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/print/calibration"
	"github.com/foxfire-games/foxfire/internal/print/kit"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/internal/web/site"
)

//go:embed static
var static embed.FS

type page struct{ *site.Site }

// Add adds the routes. The Print page loads /static/kit/kit.js, which fills #kit.
func Add(s *site.Site) {
	p := &page{s}
	s.Files("/static/kit/", site.Sub(static, "static"))
	s.Handle("GET /api/games/{game}/kit", p.forGame(p.overview))
	s.Handle("GET /games/{game}/kit/parts.zip", p.forGame(p.releasedParts))
	s.HandleOwner("GET /api/games/{game}/calibration", p.forGame(p.standing))
	s.HandleOwner("POST /api/games/{game}/calibration", p.forGame(p.save))
	s.HandleOwner("POST /api/games/{game}/kit/{kind}", p.forGame(p.build))
	s.HandleOwner("GET /games/{game}/kit/download/{kind}", p.forGame(p.download))
	s.HandleOwner("DELETE /api/games/{game}/kit/release", p.forGame(p.withdraw))
}

func (p *page) forGame(h func(http.ResponseWriter, *http.Request, game.Game) error) site.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		g, err := p.Game(r)
		if err != nil {
			return err
		}
		if _, printable := g.(fit.Printable); !printable {
			return site.Errorf(http.StatusNotFound, "%s has %v", g.Info().Title, partset.ErrNoParts)
		}
		return h(w, r, g)
	}
}

// printer takes only a name, so that no request can make the server read a path.
func (p *page) printer(r *http.Request) (*printer.Printer, error) {
	on, err := printer.Named(p.DataDir, r.URL.Query().Get("printer"))
	if err != nil {
		return nil, site.Errorf(http.StatusUnprocessableEntity, "%v", err)
	}
	return on, nil
}

func (p *page) standing(w http.ResponseWriter, r *http.Request, g game.Game) error {
	return p.atBench(w, r, g, func(b *calibration.Bench) (calibration.Standing, error) { return b.Standing(r.Context()) })
}

func (p *page) save(w http.ResponseWriter, r *http.Request, g game.Game) error {
	var finding calibration.Finding
	if err := site.ReadJSON(r, &finding); err != nil {
		return err
	}
	return p.atBench(w, r, g, func(b *calibration.Bench) (calibration.Standing, error) { return b.Save(r.Context(), finding) })
}

// atBench answers with where the calibration stands after the work.
func (p *page) atBench(w http.ResponseWriter, r *http.Request, g game.Game, work func(*calibration.Bench) (calibration.Standing, error)) error {
	on, err := p.printer(r)
	if err != nil {
		return err
	}
	bench, err := calibration.Open(p.DataDir, g, on)
	if err != nil {
		return err
	}
	var standing calibration.Standing
	err = p.Heavy.Do(r.Context(), func() (err error) {
		standing, err = work(bench)
		return err
	})
	if _, mistaken := errors.AsType[calibration.Mistake](err); mistaken || errors.Is(err, calibration.ErrNoRung) {
		return site.Errorf(http.StatusUnprocessableEntity, "%v", err)
	}
	if err != nil {
		return err
	}
	return site.JSON(w, map[string]any{
		"printer": kit.PrinterOf(on), "plan": bench.Plan, "titles": bench.Plan.Titles, "standing": standing,
		"range": []float64{fit.MinClearance, fit.MaxClearance},
	})
}
