package kitpage

import (
	"context"
	"errors"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/kit"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/internal/web/jobs"
	"github.com/foxfire-games/foxfire/internal/web/site"
	"github.com/foxfire-games/foxfire/verdict"
)

// coupons is the kind of kit that is neither a whole draft nor a release.
const coupons = "coupons"

// path is where the latest kit of a kind is kept.
func (p *page) path(g game.Game, kind string) string {
	return filepath.Join(p.DataDir, "kits", g.Info().Name+"-"+kind+".zip")
}

func kindOf(r *http.Request) (string, error) {
	kind := r.PathValue("kind")
	if kind != coupons && kind != kit.Draft && kind != kit.Release {
		return "", site.Errorf(http.StatusNotFound, "a kit is coupons, draft or release")
	}
	return kind, nil
}

// released opens the game's released kit, or returns nil.
func (p *page) released(g game.Game) *kit.Stored {
	stored, err := kit.Open(p.path(g, kit.Release))
	if err != nil {
		return nil
	}
	if !stored.IsRelease() || stored.Game != g.Info().Name {
		_ = stored.Close()
		return nil
	}
	return stored
}

func (p *page) overview(w http.ResponseWriter, r *http.Request, g game.Game) error {
	answer := map[string]any{"owner": p.IsOwner(r)}
	if stored := p.released(g); stored != nil {
		defer stored.Close()
		answer["released_mm"] = stored.Clearance
	}
	if p.IsOwner(r) {
		answer["printers"], answer["folder"] = printer.Names(p.DataDir), printer.Folder(p.DataDir)
	}
	return site.JSON(w, answer)
}

// releasedParts gives anyone the files of a release that say nothing of the
// owner's printer.
func (p *page) releasedParts(w http.ResponseWriter, r *http.Request, g game.Game) error {
	stored := p.released(g)
	if stored == nil {
		return site.Errorf(http.StatusNotFound, "%s has no released kit here", g.Info().Title)
	}
	defer stored.Close()
	var archive []byte
	err := p.Heavy.Do(r.Context(), func() (err error) {
		archive, err = stored.PartFiles()
		return err
	})
	if err != nil {
		return err
	}
	site.Attach(w, g.Info().Name+"-parts.zip")
	w.Header().Set("Content-Type", "application/zip")
	_, _ = w.Write(archive)
	return nil
}

func (p *page) build(w http.ResponseWriter, r *http.Request, g game.Game) error {
	kind, err := kindOf(r)
	if err != nil {
		return err
	}
	request := kit.Request{Data: p.DataDir, Slicer: kit.AutoSlicer, Seed: kit.DefaultSeed, CouponsOnly: kind == coupons, Release: kind == kit.Release}
	if request.Printer, err = p.printer(r); err != nil {
		return err
	}
	if request.Variant, err = match.NewVariant(g, nil); err != nil {
		return err
	}
	topic := "kit/" + g.Info().Name + "/" + kind
	job := jobs.Job{
		Key: topic + " " + request.Printer.Name, Topic: topic, Input: map[string]string{"printer": request.Printer.Name},
		Title: "a kit of " + g.Info().Title, Page: "/games/" + g.Info().Name + "/print#kit",
	}
	return p.StartJob(w, job, func(ctx context.Context, report progress.Func) (any, error) {
		request.Progress = report
		made, err := kit.Build(ctx, request)
		if err != nil {
			return nil, err
		}
		report("zipping", 0, 0)
		result := map[string]any{
			"printer": made.Printer.Title, "clearance_mm": made.Clearance,
			"absent": made.Sliced.Absent, "failed": append([]verdict.Check{}, verdict.Failed(made.Checks())...),
		}
		if cost := made.Set(); cost != nil {
			result["set"] = cost.String()
		}
		return result, made.Write(p.path(g, kind))
	})
}

func (p *page) download(w http.ResponseWriter, r *http.Request, g game.Game) error {
	kind, err := kindOf(r)
	if err != nil {
		return err
	}
	path := p.path(g, kind)
	if _, err := os.Stat(path); err != nil {
		return site.Errorf(http.StatusNotFound, "that kit has not been made yet")
	}
	site.Attach(w, filepath.Base(path))
	http.ServeFile(w, r, path)
	return nil
}

func (p *page) withdraw(w http.ResponseWriter, r *http.Request, g game.Game) error {
	if err := os.Remove(p.path(g, kit.Release)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return p.overview(w, r, g)
}
