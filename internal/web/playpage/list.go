package playpage

import (
	"errors"
	"net/http"
	"slices"

	"github.com/foxfire-games/foxfire/internal/web/jobs"
	"github.com/foxfire-games/foxfire/internal/web/site"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

// maxListed is how many tables a visitor may ask about at once.
const maxListed = 100

// A listed table carries the keys that it was asked about with, if any.
type listed struct {
	table.Summary
	Keys []string `json:"keys"`
}

func (rt *routes) list(w http.ResponseWriter, r *http.Request) error {
	var request struct {
		Tickets []table.Ticket `json:"tickets"`
	}
	if err := site.ReadJSON(r, &request); err != nil {
		return err
	}
	tables := []listed{}
	err := rt.visit(r, request.Tickets, func(place *table.Place, keys []string) {
		tables = append(tables, listed{place.Summary(), keys})
	})
	if err != nil {
		return err
	}
	slices.SortStableFunc(tables, func(a, b listed) int { return b.Updated.Compare(a.Updated) })
	return site.JSON(w, tables)
}

// visit opens each of a visitor's tables in turn: those of the tickets, and then
// the owner's. It leaves out any that does not open.
func (rt *routes) visit(r *http.Request, tickets []table.Ticket, see func(place *table.Place, keys []string)) error {
	if len(tickets) > maxListed {
		return site.Errorf(http.StatusBadRequest, "ask about at most %d tables at once", maxListed)
	}
	opened := map[string]bool{}
	enter := func(id string, place *table.Place, keys []string) {
		defer place.Close()
		opened[id] = true
		see(place, keys)
	}
	return rt.site.Brief.Do(r.Context(), func() error {
		for _, ticket := range tickets {
			if len(ticket.Keys) == 0 || ticket.Keys[0] == "" {
				continue
			}
			if place, err := rt.hall.Open(r.Context(), ticket.ID, ticket.Keys[0]); err == nil {
				enter(ticket.ID, place, ticket.Keys)
			} else if errors.Is(err, jobs.ErrBusy) {
				return err
			}
		}
		if !rt.site.IsOwner(r) {
			return nil
		}
		owned, err := rt.hall.Owned(maxListed)
		for _, id := range owned {
			if opened[id] {
				continue
			}
			if place, err := rt.hall.OpenOwned(r.Context(), id); err == nil {
				enter(id, place, []string{})
			} else if errors.Is(err, jobs.ErrBusy) {
				return err
			}
		}
		return err
	})
}
