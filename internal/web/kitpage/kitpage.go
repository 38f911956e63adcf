// Package kitpage is the lower half of a game's Print page: the choice of a
// printer, the two steps of calibration, and the kits to download.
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
	s.HandleOwner("GET /games/{game}/kit/download/{kind}", p.forGame(p.downloadLatest))
	s.HandleOwner("GET /games/{game}/kits/{id}", p.forGame(p.download))
	s.HandleOwner("GET /games/{game}/kits/{id}/{file...}", p.forGame(p.downloadPlate))
	s.HandleOwner("DELETE /api/games/{game}/kits/{id}", p.forGame(p.remove))
	s.HandleOwner("DELETE /api/games/{game}/kit/release", p.forGame(p.withdraw))
	s.HandleOwner("GET /api/printers", p.searchPrinters)
	s.HandleOwner("POST /api/printers", p.addPrinter)
	s.HandleOwner("GET /api/printers/choices", p.choices)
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

func (p *page) standing(w http.ResponseWriter, r *http.Request, g game.Game) error {
	return p.atBench(w, r, g, func(b *calibration.Bench) (calibration.Standing, error) { return b.Standing(r.Context()) })
}

func (p *page) save(w http.ResponseWriter, r *http.Request, g game.Game) error {
	var finding calibration.Finding
	if err := site.ReadJSON(r, &finding); err != nil {
		return err
	}
	return p.atBench(w, r, g, func(b *calibration.Bench) (calibration.Standing, error) {
		standing, err := b.Save(r.Context(), finding)
		// A release that has lost its pass stays withdrawn, even if the coupons pass again.
		s := p.shelf(g)
		if k, _ := s.published(); k.Withdrawn {
			err = errors.Join(err, s.unpublish(k))
		}
		return standing, err
	})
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
	if errors.Is(err, calibration.ErrStale) {
		return site.Errorf(http.StatusConflict, "%v", err)
	}
	if err != nil {
		return err
	}
	ids := map[string]string{}
	for _, kind := range kinds {
		request, err := p.request(r, g, kind, on, standing.Clearance)
		if err != nil {
			return err
		}
		ids[kind] = request.Key()
	}
	return site.JSON(w, map[string]any{
		"printer": kit.PrinterOf(on), "plan": bench.Plan, "titles": bench.Plan.Titles, "standing": standing,
		"range": []float64{fit.MinClearance, fit.MaxClearance}, "seen": bench.Seal(standing), "kit_ids": ids,
		"own_code": on.HasCode && (on.Code.Author == printer.Maker || on.Code.Author == printer.VouchingMaker),
	})
}
