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

// hint is made from the seat's snapshot, so it can hold nothing that the page
// was not already told.
func (rt *routes) hint(w http.ResponseWriter, r *http.Request, place *table.Place) error {
	snapshot, variant := place.Snapshot(), place.Variant()
	switch err := review.CheckCoached(variant.Game); {
	case snapshot.Seat == nil:
		return site.Errorf(http.StatusForbidden, "only a player can ask for a hint, through their own seat link")
	case snapshot.Mode != table.AgainstBot:
		return site.Errorf(http.StatusForbidden, "there are no hints between people; review the game once it is over")
	case err != nil:
		return site.Errorf(http.StatusNotFound, "%w", err)
	case len(snapshot.Legal) == 0:
		return site.Errorf(http.StatusConflict, "you have no move to make")
	}
	legal := make([]game.Move, len(snapshot.Legal))
	for i, name := range snapshot.Legal {
		legal[i], _ = variant.Named(name)
	}
	var hint *review.Hint
	err := rt.site.Heavy.Do(r.Context(), func() (err error) {
		hint, err = review.HintFor(r.Context(), variant, snapshot.View.(game.View), legal)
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
	var views []game.View
	err = rt.visit(r, request.Tickets, func(place *table.Place, _ []string) {
		if place.Variant().String() == variant.String() && place.Summary().Mode != table.OnOneDevice {
			views = append(views, place.FinishedViews(maxHabitGames-len(views))...)
		}
	})
	if err != nil {
		return err
	}
	var habits *review.Habits
	err = rt.site.Heavy.Do(r.Context(), func() (err error) {
		habits, err = review.HabitsIn(r.Context(), variant, "You", views)
		return err
	})
	if err != nil {
		return err
	}
	return site.JSON(w, map[string]any{"habits": habits})
}
