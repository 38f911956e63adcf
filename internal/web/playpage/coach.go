package playpage

import (
	"net/http"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/review"
	"github.com/foxfire-games/foxfire/internal/web/site"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

// maxHabitGames is how many of a visitor's games their habits are read from.
const maxHabitGames = 1000

// hint is made from the seat's view, so it can hold nothing that the page was
// not already told.
func (rt *routes) hint(w http.ResponseWriter, r *http.Request, place *table.Place) error {
	variant := place.Variant()
	view, legal, err := place.Decision()
	if err != nil {
		return err
	}
	var hint *review.Hint
	err = rt.site.Heavy.Do(r.Context(), func() (err error) {
		hint, err = review.HintFor(r.Context(), variant, rt.site.Roster().Models, view, legal)
		return err
	})
	if err != nil {
		return err
	}
	return site.JSON(w, hint)
}

// habits reads the visitor's finished games under one set of options. It leaves
// out those on a shared device, where either seat may be somebody else.
func (rt *routes) habits(w http.ResponseWriter, r *http.Request) error {
	g, err := rt.site.Game(r)
	if err != nil {
		return err
	}
	var request struct {
		Tickets []table.Ticket `json:"tickets"`
		Set     match.Set      `json:"set"`
	}
	if err := site.ReadJSON(r, &request); err != nil {
		return err
	}
	variant, err := match.NewVariant(g, request.Set)
	if err != nil {
		return site.Errorf(http.StatusBadRequest, "%w", err)
	}
	var habits *review.Habits
	// The games are gathered inside the gate, so that requests which wait hold none.
	err = rt.site.Heavy.Do(r.Context(), func() error {
		var views []game.View
		err := rt.visit(r, request.Tickets, func(place *table.Place, keys []string) {
			if place.Variant().String() == variant.String() && place.Setup().Mode != table.OnOneDevice && len(keys) < 2 {
				views = append(views, place.FinishedViews(maxHabitGames-len(views))...)
			}
		})
		if err != nil {
			return err
		}
		habits, err = review.HabitsIn(r.Context(), variant, "You", views)
		return err
	})
	if err != nil {
		return err
	}
	return site.JSON(w, map[string]any{"habits": habits})
}
