package play

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/skip2/go-qrcode"

	"github.com/foxfire-games/foxfire/internal/site"
	"github.com/foxfire-games/foxfire/internal/table"
)

const (
	// maxListed is how many tables a visitor may ask about at once.
	maxListed = 100
	// maxLinkLength is the longest text of a QR code.
	maxLinkLength = 400
)

func (rt *routes) create(w http.ResponseWriter, r *http.Request) error {
	var request table.Request
	if err := site.ReadJSON(r, &request); err != nil {
		return err
	}
	owner := rt.site.IsOwner(r)
	if !owner && !rt.newTables.Allow(rt.site.Client(r)) {
		return site.Errorf(http.StatusTooManyRequests, "you have started many tables; wait ten seconds before the next")
	}
	ticket, err := rt.hall.Create(request, owner)
	if err != nil {
		return withStatus(err)
	}
	return site.JSON(w, ticket)
}

// A listed table carries the keys that it was asked about with, if any.
type listed struct {
	table.Summary
	Keys []string `json:"keys"`
}

// list describes the tables that the sender has tickets to, and the owner's own.
// Tickets that no longer open anything are left out.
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
	tables := []listed{}
	add := func(place *table.Place, keys []string) {
		defer place.Close()
		tables = append(tables, listed{place.Summary(), keys})
	}
	for _, ticket := range request.Tickets {
		if len(ticket.Keys) == 0 || ticket.Keys[0] == "" {
			continue
		}
		if place, err := rt.hall.Open(ticket.ID, ticket.Keys[0]); err == nil {
			add(place, ticket.Keys)
		}
	}
	var owned []string
	if rt.site.IsOwner(r) {
		var err error
		if owned, err = rt.hall.Owned(maxListed); err != nil {
			return err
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
	return site.JSON(w, tables)
}

func (rt *routes) reissue(w http.ResponseWriter, r *http.Request) error {
	ticket, err := rt.hall.Reissue(r.PathValue("id"))
	if err != nil {
		return withStatus(err)
	}
	return site.JSON(w, ticket)
}

func (rt *routes) disown(w http.ResponseWriter, r *http.Request) error {
	return acknowledge(w, withStatus(rt.hall.Disown(r.PathValue("id"))))
}

func acknowledge(w http.ResponseWriter, err error) error {
	if err != nil {
		return err
	}
	return site.JSON(w, struct{}{})
}

func snapshot(w http.ResponseWriter, _ *http.Request, place *table.Place) error {
	return site.JSON(w, place.Snapshot())
}

func move(w http.ResponseWriter, r *http.Request, place *table.Place) error {
	var request struct {
		Game   int    `json:"game"`
		Number int    `json:"number"`
		Move   string `json:"move"`
	}
	if err := site.ReadJSON(r, &request); err != nil {
		return err
	}
	if request.Game == 0 || request.Number == 0 || request.Move == "" {
		return site.Errorf(http.StatusBadRequest, `a move needs "game", "number" and "move"`)
	}
	return acknowledge(w, place.Move(request.Game, request.Number, request.Move))
}

// inGame is the handler of an act that needs only its game's number.
func inGame(act func(*table.Place, int) error) func(http.ResponseWriter, *http.Request, *table.Place) error {
	return func(w http.ResponseWriter, r *http.Request, place *table.Place) error {
		var request struct {
			Game int `json:"game"`
		}
		if err := site.ReadJSON(r, &request); err != nil {
			return err
		}
		return acknowledge(w, act(place, request.Game))
	}
}

func invite(w http.ResponseWriter, r *http.Request, place *table.Place) error {
	invitation, err := place.Invitation(site.Bearer(r))
	if err != nil {
		return err
	}
	return site.JSON(w, map[string]string{"invitation": invitation})
}

func accept(w http.ResponseWriter, r *http.Request, place *table.Place) error {
	var request struct {
		Name  string `json:"name"`
		Nonce string `json:"nonce"`
	}
	if err := site.ReadJSON(r, &request); err != nil {
		return err
	}
	ticket, err := place.Accept(site.Bearer(r), request.Name, request.Nonce)
	if err != nil {
		return err
	}
	return site.JSON(w, ticket)
}

func download(w http.ResponseWriter, r *http.Request, place *table.Place) error {
	number, err := strconv.Atoi(r.PathValue("number"))
	if err != nil {
		return site.Errorf(http.StatusNotFound, "a table's games are numbered from 1")
	}
	record, err := place.Record(number)
	if err != nil {
		return err
	}
	summary := place.Summary()
	site.Attach(w, fmt.Sprintf("%s-%s-%d.jsonl", summary.Name, summary.Updated.Format("2006-01-02"), number))
	return site.JSON(w, record)
}

// qrCode takes its link in the body, since a link may hold a key.
func qrCode(w http.ResponseWriter, r *http.Request) error {
	var request struct {
		Link string `json:"link"`
	}
	if err := site.ReadJSON(r, &request); err != nil {
		return err
	}
	if request.Link == "" || len(request.Link) > maxLinkLength {
		return site.Errorf(http.StatusBadRequest, "a link is 1 to %d bytes long", maxLinkLength)
	}
	const pixelsPerModule = -4 // The library takes a negative size to mean this.
	picture, err := qrcode.Encode(request.Link, qrcode.Medium, pixelsPerModule)
	if err != nil {
		return err
	}
	return site.JSON(w, map[string]string{"image": "data:image/png;base64," + base64.StdEncoding.EncodeToString(picture)})
}
