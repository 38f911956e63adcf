package play

import (
	"net/http"
	"slices"

	"github.com/foxfire-games/foxfire/internal/site"
	"github.com/foxfire-games/foxfire/internal/table"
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
	if len(request.Tickets) > maxListed {
		return site.Errorf(http.StatusBadRequest, "ask about at most %d tables at once", maxListed)
	}
	var tables []listed
	err := rt.listing.Do(r.Context(), func() (err error) {
		var owned []string
		if rt.site.IsOwner(r) {
			owned, err = rt.hall.Owned(maxListed)
		}
		tables = rt.summarize(request.Tickets, owned)
		return err
	})
	if err != nil {
		return err
	}
	return site.JSON(w, tables)
}

// summarize puts the latest table first, and leaves out any that does not open.
func (rt *routes) summarize(tickets []table.Ticket, owned []string) []listed {
	tables := []listed{}
	add := func(place *table.Place, keys []string) {
		defer place.Close()
		tables = append(tables, listed{place.Summary(), keys})
	}
	for _, ticket := range tickets {
		if len(ticket.Keys) == 0 || ticket.Keys[0] == "" {
			continue
		}
		if place, err := rt.hall.Open(ticket.ID, ticket.Keys[0]); err == nil {
			add(place, ticket.Keys)
		}
	}
	for _, id := range owned {
		if slices.ContainsFunc(tables, func(t listed) bool { return t.ID == id }) {
			continue
		}
		if place, err := rt.hall.OpenOwned(id); err == nil {
			add(place, []string{})
		}
	}
	slices.SortStableFunc(tables, func(a, b listed) int { return b.Updated.Compare(a.Updated) })
	return tables
}
