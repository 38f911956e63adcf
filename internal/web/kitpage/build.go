package kitpage

import (
	"context"
	"net/http"
	"slices"
	"strconv"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/calibration"
	"github.com/foxfire-games/foxfire/internal/print/kit"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/internal/web/jobs"
	"github.com/foxfire-games/foxfire/internal/web/site"
)

func kindOf(r *http.Request) (string, error) {
	kind := r.PathValue("kind")
	if !slices.Contains(kinds, kind) {
		return "", site.Errorf(http.StatusNotFound, "a kit is coupons, draft or release")
	}
	return kind, nil
}

// request asks for a kit with the rules in an address.
func (p *page) request(r *http.Request, g game.Game, kind string, on *printer.Printer, clearance float64) (request kit.Request, err error) {
	request = kit.Request{
		Printer: on, Clearance: clearance, Data: p.DataDir, Slicer: kit.AutoSlicer, Seed: kit.DefaultSeed,
		CouponsOnly: kind == coupons, Release: kind == kit.Release, PlatesAnyway: kind != kit.Release,
	}
	if request.CouponsOnly { // they have no rulebook
		request.Variant, err = match.NewVariant(g, nil)
	} else {
		request.Variant, err = site.Variant(r, g)
	}
	return request, err
}

// clearance is the one that the page showed, or else the printer's as it now
// stands. A job keeps it, whatever is saved while the job waits or runs.
func (p *page) clearance(r *http.Request, g game.Game, on *printer.Printer) (float64, error) {
	text := r.URL.Query().Get("clearance")
	if text == "" {
		bench, err := calibration.Open(p.DataDir, g, on)
		if err != nil {
			return 0, err
		}
		mm, _ := bench.Clearance()
		return mm, nil
	}
	mm, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, site.Errorf(http.StatusBadRequest, "a clearance is in millimetres, like 0.25")
	}
	if err := partset.CheckClearance(mm); err != nil {
		return 0, site.Errorf(http.StatusBadRequest, "%w", err)
	}
	return mm, nil
}

func (p *page) build(w http.ResponseWriter, r *http.Request, g game.Game) error {
	kind, err := kindOf(r)
	if err != nil {
		return err
	}
	on, err := p.printer(r)
	if err != nil {
		return err
	}
	clearance, err := p.clearance(r, g, on)
	if err != nil {
		return err
	}
	request, err := p.request(r, g, kind, on, clearance)
	if err != nil {
		return err
	}
	topic := "kit/" + g.Info().Name + "/" + kind
	job := jobs.Job{
		Key: topic + " " + request.Key(), Topic: topic,
		Input: map[string]any{"id": request.Key(), "printer": on.Name, "title": on.Title, "clearance_mm": clearance},
		Title: "a kit of " + g.Info().Title, Page: "/games/" + g.Info().Name + "/print#kit",
	}
	return p.StartJob(w, job, func(ctx context.Context, report progress.Func) (any, error) {
		request.Progress = report
		made, err := kit.Build(ctx, request)
		if err != nil {
			return nil, err
		}
		report("zipping", 0, 0)
		return p.shelf(g).put(made)
	})
}
