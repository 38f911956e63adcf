package kitpage

import (
	"fmt"
	"net/http"
	"path"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/print/calibration"
	"github.com/foxfire-games/foxfire/internal/print/kit"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/internal/web/site"
)

func (p *page) shelf(g game.Game) shelf { return shelf{p.DataDir, g.Info().Name} }

func (p *page) overview(w http.ResponseWriter, r *http.Request, g game.Game) error {
	answer := map[string]any{"owner": p.IsOwner(r)}
	if k, ok := p.shelf(g).published(); ok {
		answer["released_mm"], answer["released_id"], answer["released_older"] = k.Clearance, k.ID, k.Older
		answer["released_preset"] = k.Preset
	}
	if p.IsOwner(r) {
		answer["printers"], answer["folder"] = printer.Names(p.DataDir), printer.Folder(p.DataDir)
		answer["kits"], answer["editions"] = p.shelf(g).list(), append([]game.Preset{}, g.Info().Presets...)
		if last := calibration.Latest(p.DataDir, g.Info().Name); last != nil {
			answer["last_printer"] = last.PrinterID()
		}
	}
	return site.JSON(w, answer)
}

// releasedParts gives anyone the files of a release that say nothing of the
// owner's printer.
func (p *page) releasedParts(w http.ResponseWriter, r *http.Request, g game.Game) error {
	k, ok := p.shelf(g).published()
	if !ok {
		return site.Errorf(http.StatusNotFound, "%s has no released kit here", g.Info().Title)
	}
	if shown := r.URL.Query().Get("id"); shown != "" && shown != k.ID {
		return site.Errorf(http.StatusGone, "another release has taken the place of that one; reload the Print page")
	}
	archive, err := p.extract(r, k, (*kit.Stored).PartFiles)
	if err != nil {
		return err
	}
	site.Attach(w, fmt.Sprintf("%s-parts-%.2fmm.zip", g.Info().Name, k.Clearance))
	w.Header().Set("Content-Type", "application/zip")
	_, _ = w.Write(archive)
	return nil
}

func (p *page) extract(r *http.Request, k shelved, what func(*kit.Stored) ([]byte, error)) (data []byte, err error) {
	err = p.Heavy.Do(r.Context(), func() error {
		stored, err := kit.Open(k.path)
		if err != nil {
			return err
		}
		defer stored.Close()
		data, err = what(stored)
		return err
	})
	return data, err
}

// named returns the kit in a request's address.
func (p *page) named(r *http.Request, g game.Game) (shelved, error) {
	switch copies := p.shelf(g).copies(r.PathValue("id")); {
	case len(copies) == 0:
		return shelved{}, site.Errorf(http.StatusNotFound, "that kit has been deleted, or was never made")
	case copies[0].Withdrawn:
		return shelved{}, site.Errorf(http.StatusGone, "that release is withdrawn, because its pass no longer stands")
	default:
		return copies[0], nil
	}
}

func serveZip(w http.ResponseWriter, r *http.Request, k shelved) {
	site.Attach(w, k.File)
	http.ServeFile(w, r, k.path)
}

func (p *page) download(w http.ResponseWriter, r *http.Request, g game.Game) error {
	k, err := p.named(r, g)
	if err == nil {
		serveZip(w, r, k)
	}
	return err
}

func (p *page) downloadLatest(w http.ResponseWriter, r *http.Request, g game.Game) error {
	kind, err := kindOf(r)
	if err != nil {
		return err
	}
	for _, k := range p.shelf(g).list() {
		if k.Kind == kind && !k.Withdrawn {
			serveZip(w, r, k)
			return nil
		}
	}
	return site.Errorf(http.StatusNotFound, "that kit has not been made yet")
}

var plateTypes = map[string]string{".png": "image/png", ".3mf": "model/3mf", ".gcode": "text/x.gcode"}

// downloadPlate serves one file of a plate, so that a first print needs no unzipping.
func (p *page) downloadPlate(w http.ResponseWriter, r *http.Request, g game.Game) error {
	k, err := p.named(r, g)
	if err != nil {
		return err
	}
	name := r.PathValue("file")
	mediaType := plateTypes[path.Ext(name)]
	if mediaType == "" || !slices.ContainsFunc(k.Plates, func(p shelvedPlate) bool {
		return slices.Contains([]string{p.Path, p.Bambu, p.GCode, p.Thumbnail}, name)
	}) {
		return site.Errorf(http.StatusNotFound, "no plate of that kit has such a file")
	}
	stored, err := kit.Open(k.path)
	if err != nil {
		return err
	}
	defer stored.Close()
	data, err := stored.File(name)
	if err != nil {
		return err
	}
	if mediaType != "image/png" {
		site.Attach(w, fmt.Sprintf("%s-%.2fmm-%s", g.Info().Name, k.Clearance, path.Base(name)))
	}
	w.Header().Set("Content-Type", mediaType)
	_, _ = w.Write(data)
	return nil
}

func (p *page) remove(w http.ResponseWriter, r *http.Request, g game.Game) error {
	if err := p.shelf(g).remove(r.PathValue("id")); err != nil {
		return err
	}
	return p.overview(w, r, g)
}

func (p *page) withdraw(w http.ResponseWriter, r *http.Request, g game.Game) error {
	s := p.shelf(g)
	if k, ok := s.read(s.plain(kit.Release)); ok {
		if err := s.remove(k.ID); err != nil {
			return err
		}
	}
	return p.overview(w, r, g)
}
