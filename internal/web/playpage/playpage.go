// Package playpage is the part of the site where games are played: the home page,
// each game's Play tab, the page around a table, and the routes behind them,
// which docs/http.md lists.
package playpage

import (
	"embed"
	"errors"
	"net/http"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/web/site"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

//go:embed static *.html
var files embed.FS

// How fast one visitor's address may make tables.
const (
	tablesPerSecond = 1.0 / 10
	tableBurst      = 30
	// tablesPerDay keeps one address from filling the server before its tables expire.
	tablesPerDay = 500
)

type routes struct {
	site                   *site.Site
	hall                   *table.Hall
	newTables, dailyTables *site.Limiter
	live                   *connections
}

// Add puts the hall's tables on the site.
func Add(s *site.Site, hall *table.Hall) {
	rt := &routes{
		site: s, hall: hall,
		newTables: site.NewLimiter(tablesPerSecond, tableBurst), live: newConnections(),
		dailyTables: site.NewLimiter(tablesPerDay/(24*time.Hour).Seconds(), tablesPerDay),
	}
	s.OnClose(rt.live.close)

	s.Files("/static/play/", site.Sub(files, "static"))
	for _, g := range s.Games {
		if source, ok := g.(game.TableSource); ok {
			s.Files(tableFolder(g), source.Table())
		}
	}

	s.Handle("GET /{$}", rt.homePage)
	s.AddTab(site.Tab{Label: "Play", Page: rt.setupPage})
	s.Handle("GET /tables/{id}", rt.tablePage)
	s.Handle("GET /watch/{id}", rt.tablePage)
	s.Handle("GET /join/{id}", rt.joinPage)

	s.Handle("POST /api/tables", rt.create)
	s.Handle("POST /api/tables/list", rt.list)
	s.Handle("POST /api/tables/{id}/seats", rt.seats)
	s.Handle("GET /api/tables/{id}", rt.at(snapshot))
	s.Handle("GET /api/tables/{id}/live", rt.serveLive)
	s.Handle("POST /api/tables/{id}/moves", rt.at(move))
	s.Handle("POST /api/tables/{id}/resign", rt.at(resign))
	s.Handle("POST /api/tables/{id}/rematch", rt.at(onOffer((*table.Place).Rematch)))
	s.Handle("POST /api/tables/{id}/no-rematch", rt.at(onOffer((*table.Place).EndOffer)))
	s.Handle("POST /api/tables/{id}/invitation", rt.at(invite))
	s.Handle("POST /api/tables/{id}/cancel", rt.at(cancelInvitation))
	s.Handle("POST /api/tables/{id}/accept", rt.at(accept))
	s.Handle("GET /api/tables/{id}/records/{number}", rt.at(download))
	s.Handle("GET /api/tables/{id}/hint", rt.at(rt.hint))
	s.Handle("POST /api/games/{game}/habits", rt.habits)
	s.HandleOwner("POST /api/tables/{id}/keys", rt.reissue)
	s.HandleOwner("POST /api/tables/{id}/disown", rt.disown)
	s.Handle("GET /api/origin", rt.origin)
	s.Handle("POST /api/qr", rt.qrCode)
}

// at opens the place that a request's table and key give, for one handler.
func (rt *routes) at(h func(http.ResponseWriter, *http.Request, *table.Place) error) site.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		place, err := rt.hall.Open(r.Context(), r.PathValue("id"), site.Bearer(r))
		if err != nil {
			return withStatus(err)
		}
		defer place.Close()
		return withStatus(h(w, r, place))
	}
}

var statusOf = map[table.Cause]int{
	table.Invalid:     http.StatusBadRequest,
	table.Missing:     http.StatusNotFound,
	table.Forbidden:   http.StatusForbidden,
	table.Stale:       http.StatusConflict,
	table.Unavailable: http.StatusServiceUnavailable,
}

// withStatus readies a table's refusal to be shown, and passes on anything else.
func withStatus(err error) error {
	if refusal, ok := errors.AsType[*table.Refusal](err); ok {
		return site.Errorf(statusOf[refusal.Cause], "%w", refusal)
	}
	return err
}
