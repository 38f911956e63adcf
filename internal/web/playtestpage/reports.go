package playtestpage

import (
	"errors"
	"io/fs"
	"mime"
	"net/http"
	"path"

	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/internal/web/site"
)

var errNoReport = site.Errorf(http.StatusNotFound, "there is no such report; it may have been deleted")

func (t *tab) listReports(w http.ResponseWriter, r *http.Request) error {
	g, err := t.site.Game(r)
	if err != nil {
		return err
	}
	entries, err := t.shelf.list(g.Info().Name)
	if err != nil {
		return err
	}
	return site.JSON(w, entries)
}

func (t *tab) serveReport(w http.ResponseWriter, r *http.Request) error {
	name := r.PathValue("file")
	if name != playtest.ReportHTML && name != playtest.ReportJSON {
		return errNoReport
	}
	l, data, err := t.shelf.read(r.PathValue("id"), name)
	if errors.Is(err, fs.ErrNotExist) {
		return errNoReport
	} else if err != nil {
		return err
	}
	w.Header().Set("Content-Disposition", mime.FormatMediaType("inline", map[string]string{"filename": l.fileName(path.Ext(name))}))
	if name == playtest.ReportHTML {
		site.Document(w, data)
		return nil
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(data)
	return nil
}

func (t *tab) deleteReport(w http.ResponseWriter, r *http.Request) error {
	if err := t.shelf.remove(r.PathValue("id")); err != nil {
		return err
	}
	return site.JSON(w, struct{}{})
}
