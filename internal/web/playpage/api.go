package playpage

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"strconv"

	"github.com/skip2/go-qrcode"

	"github.com/foxfire-games/foxfire/internal/web/site"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

// maxLinkLength is the longest text of a QR code.
const maxLinkLength = 400

var errNoGame = site.Errorf(http.StatusBadRequest, `this request needs "game"`)

func (rt *routes) create(w http.ResponseWriter, r *http.Request) error {
	var request table.Request
	if err := site.ReadJSON(r, &request); err != nil {
		return err
	}
	owner := rt.site.IsOwner(r)
	if !owner && !rt.newTables.Allow(rt.site.Client(r)) {
		return site.Errorf(http.StatusTooManyRequests, "you have started many tables; wait ten seconds before the next")
	}
	if !owner && !rt.dailyTables.Allow(rt.site.Client(r)) {
		return site.Errorf(http.StatusTooManyRequests, "you have started very many tables today; wait three minutes before the next")
	}
	if err := rt.hall.CheckRival(r.Context(), request); err != nil {
		return withStatus(err)
	}
	ticket, err := rt.hall.Create(request, owner)
	if err != nil {
		return withStatus(err)
	}
	return site.JSON(w, ticket)
}

func (rt *routes) reissue(w http.ResponseWriter, r *http.Request) error {
	ticket, err := rt.hall.Reissue(r.Context(), r.PathValue("id"))
	if err != nil {
		return withStatus(err)
	}
	return site.JSON(w, ticket)
}

func (rt *routes) seats(w http.ResponseWriter, r *http.Request) error {
	var request struct {
		Keys []string `json:"keys"`
	}
	if err := site.ReadJSON(r, &request); err != nil {
		return err
	}
	place, seats, err := rt.hall.OpenHeld(r.Context(), r.PathValue("id"), request.Keys)
	if err != nil {
		return withStatus(err)
	}
	defer place.Close()
	return site.JSON(w, seats)
}

// origin lets an open page learn that the server was restarted for other visitors.
func (rt *routes) origin(w http.ResponseWriter, _ *http.Request) error {
	return site.JSON(w, map[string]string{"origin": rt.site.Access.Origin})
}

func (rt *routes) disown(w http.ResponseWriter, r *http.Request) error {
	return acknowledge(w, withStatus(rt.hall.Disown(r.Context(), r.PathValue("id"))))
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

func resign(w http.ResponseWriter, r *http.Request, place *table.Place) error {
	var request struct {
		Game int `json:"game"`
	}
	if err := site.ReadJSON(r, &request); err != nil {
		return err
	}
	if request.Game == 0 {
		return errNoGame
	}
	return acknowledge(w, place.Resign(request.Game))
}

// onOffer is the handler of an act on the offer of a rematch.
func onOffer(act func(place *table.Place, gameNumber, offer int) error) func(http.ResponseWriter, *http.Request, *table.Place) error {
	return func(w http.ResponseWriter, r *http.Request, place *table.Place) error {
		var request struct {
			Game  int `json:"game"`
			Offer int `json:"offer"`
		}
		if err := site.ReadJSON(r, &request); err != nil {
			return err
		}
		if request.Game == 0 {
			return errNoGame
		}
		return acknowledge(w, act(place, request.Game, request.Offer))
	}
}

func cancelInvitation(w http.ResponseWriter, _ *http.Request, place *table.Place) error {
	return acknowledge(w, place.CancelInvitation())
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
func (rt *routes) qrCode(w http.ResponseWriter, r *http.Request) error {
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
	var picture []byte
	err := rt.site.Brief.Do(r.Context(), func() (err error) {
		picture, err = qrcode.Encode(request.Link, qrcode.Medium, pixelsPerModule)
		return err
	})
	if err != nil {
		return err
	}
	return site.JSON(w, map[string]string{"image": "data:image/png;base64," + base64.StdEncoding.EncodeToString(picture)})
}
