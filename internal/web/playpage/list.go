package playpage

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/foxfire-games/foxfire/internal/web/site"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

// maxListed is how many tables a visitor may ask about at once.
const maxListed = 100

// A listed table carries a key to each seat that the tickets hold, the host's first.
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
		if summary := place.Summary(); !summary.Cancelled {
			tables = append(tables, listed{summary, keys})
		}
	})
	if err != nil {
		return err
	}
	slices.SortStableFunc(tables, func(a, b listed) int { return b.Updated.Compare(a.Updated) })
	return site.JSON(w, tables)
}

// visit opens each of a visitor's tables once: those of the tickets, and then the
// owner's. It leaves out any that is gone, or that its tickets do not fit.
func (rt *routes) visit(r *http.Request, tickets []table.Ticket, see func(place *table.Place, keys []string)) error {
	if len(tickets) > maxListed {
		return site.Errorf(http.StatusBadRequest, "ask about at most %d tables at once", maxListed)
	}
	var ids []string
	held := map[string][]string{}
	hold := func(id string, keys ...string) {
		if _, known := held[id]; !known {
			ids = append(ids, id)
		}
		held[id] = append(held[id], keys...)
	}
	for _, ticket := range tickets {
		hold(ticket.ID, ticket.Keys...)
	}
	return rt.site.Brief.Do(r.Context(), func() (err error) {
		var owned []string
		if rt.site.IsOwner(r) {
			if owned, err = rt.hall.Owned(maxListed); err != nil {
				return err
			}
		}
		for _, id := range owned {
			hold(id)
		}
		for _, id := range ids {
			err := rt.visitOne(r.Context(), id, held[id], slices.Contains(owned, id), see)
			if err != nil && !isRefusal(err) {
				return err
			}
		}
		return nil
	})
}

func (rt *routes) visitOne(ctx context.Context, id string, keys []string, owned bool, see func(place *table.Place, keys []string)) error {
	place, seats, err := rt.hall.OpenHeld(ctx, id, keys)
	if isRefusal(err) && owned {
		place, err = rt.hall.OpenOwned(ctx, id)
	}
	if err != nil {
		return err
	}
	defer place.Close()
	see(place, seats.Keys())
	return nil
}

func isRefusal(err error) bool {
	_, refused := errors.AsType[*table.Refusal](err)
	return refused
}
