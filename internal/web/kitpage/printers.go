package kitpage

import (
	"errors"
	"net/http"

	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/internal/web/site"
)

func (p *page) catalogue() printer.Catalogue { return printer.Catalogue{Data: p.DataDir} }

// printer takes only a name, so that no request can make the server read a path.
func (p *page) printer(r *http.Request) (*printer.Printer, error) {
	on, err := p.catalogue().Named(r.URL.Query().Get("printer"))
	if err != nil {
		return nil, site.Errorf(http.StatusUnprocessableEntity, "%v", err)
	}
	return on, nil
}

func (p *page) searchPrinters(w http.ResponseWriter, r *http.Request) error {
	return site.JSON(w, map[string]any{"printers": append([]printer.Entry{}, p.catalogue().Search(r.URL.Query().Get("q"))...)})
}

// choices gives a printer's nozzles, filaments and processes, even while it
// cannot be used until one is chosen.
func (p *page) choices(w http.ResponseWriter, r *http.Request) error {
	choices, err := p.catalogue().Choices(r.URL.Query().Get("printer"))
	if err != nil && !errors.Is(err, printer.ErrChoose) {
		return site.Errorf(http.StatusUnprocessableEntity, "%v", err)
	}
	return site.JSON(w, choices)
}

// addPrinter falls back on the bed's size, if that is all that can be read.
func (p *page) addPrinter(w http.ResponseWriter, r *http.Request) error {
	file, err := site.ReadUpload(w, r, printer.MaxBundleSize)
	if err != nil {
		return err
	}
	id, err := p.catalogue().Add(r.URL.Query().Get("name"), file)
	if unusable, ok := errors.AsType[*printer.UnusableError](err); ok {
		if err = unusable.Cause; unusable.Bed != "" {
			return site.JSON(w, map[string]string{"id": unusable.Bed, "problem": err.Error()})
		}
	}
	if err != nil {
		return site.Errorf(http.StatusUnprocessableEntity, "%v", err)
	}
	return site.JSON(w, map[string]string{"id": id})
}
