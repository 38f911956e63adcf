// Package client plays at a server's tables over HTTP, as the page does. Tests
// and the stress tool use it.
package client

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

// A Client is one visitor to a server.
type Client struct {
	URL string
	// HTTP is [http.DefaultClient] if nil.
	HTTP *http.Client
	// Header is added to every request.
	Header http.Header
}

// An Error is a server's refusal.
type Error struct {
	Status  int    `json:"status"`
	Message string `json:"error"`
}

func (e *Error) Error() string { return fmt.Sprintf("%d %s", e.Status, e.Message) }

// Call sends a request, and decodes the answer unless into is nil. A body of
// bytes is sent as it is, and any other as JSON.
func (c Client) Call(ctx context.Context, method, path, token string, body, into any) (err error) {
	data, raw := body.([]byte)
	if !raw && body != nil {
		if data, err = json.Marshal(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.URL+path, bytes.NewReader(data))
	if err != nil {
		return err
	}
	maps.Copy(request.Header, c.Header)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := cmp.Or(c.HTTP, http.DefaultClient).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if data, err = io.ReadAll(response.Body); err != nil {
		return err
	}
	if response.StatusCode >= http.StatusBadRequest {
		refusal := &Error{Status: response.StatusCode}
		if json.Unmarshal(data, refusal) != nil {
			refusal.Message = string(data)
		}
		return refusal
	}
	if into == nil {
		return nil
	}
	return json.Unmarshal(data, into)
}

// Create makes a table, and returns a place for each key of its ticket.
func (c Client) Create(ctx context.Context, request table.Request) ([]Place, error) {
	var ticket table.Ticket
	err := c.Call(ctx, http.MethodPost, "/api/tables", "", request, &ticket)
	var places []Place
	for _, key := range ticket.Keys {
		places = append(places, Place{c, ticket.ID, key})
	}
	return places, err
}

// Pair makes a table by link, and has a guest accept. The host is in seat 0.
func Pair(ctx context.Context, host, guest Client, gameName string) (places [2]Place, err error) {
	created, err := host.Create(ctx, table.Request{Game: gameName, Mode: table.ByLink, Seat: new(game.Seat(0))})
	if err != nil {
		return places, err
	}
	invited, err := created[0].Invite(ctx)
	if err != nil {
		return places, err
	}
	invited.Client = guest
	seated, err := invited.Accept(ctx, "", rand.Text())
	return [2]Place{created[0], seated}, err
}

// A Place is a table and a key to it, which is empty for a spectator.
type Place struct {
	Client  Client
	ID, Key string
}

// Get reads one of the table's routes, such as "" or "/records/1".
func (p Place) Get(ctx context.Context, route string, into any) error {
	return p.Client.Call(ctx, http.MethodGet, "/api/tables/"+p.ID+route, p.Key, nil, into)
}

// Post sends to one of the table's routes.
func (p Place) Post(ctx context.Context, route string, body, into any) error {
	return p.Client.Call(ctx, http.MethodPost, "/api/tables/"+p.ID+route, p.Key, body, into)
}

// Invite returns the place that the host's invitation gives.
func (p Place) Invite(ctx context.Context) (Place, error) {
	var answer struct{ Invitation string }
	err := p.Post(ctx, "/invitation", nil, &answer)
	return Place{p.Client, p.ID, answer.Invitation}, err
}

// Accept turns an invitation into the guest's place.
func (p Place) Accept(ctx context.Context, name, nonce string) (Place, error) {
	var ticket table.Ticket
	if err := p.Post(ctx, "/accept", map[string]string{"name": name, "nonce": nonce}, &ticket); err != nil {
		return Place{}, err
	}
	return Place{p.Client, p.ID, ticket.Keys[0]}, nil
}

// Move sends the seat's numbered move in the numbered game.
func (p Place) Move(ctx context.Context, gameNumber, number int, move string) error {
	return p.Post(ctx, "/moves", map[string]any{"game": gameNumber, "number": number, "move": move}, nil)
}

// Resign gives up the numbered game.
func (p Place) Resign(ctx context.Context, gameNumber int) error {
	return p.Post(ctx, "/resign", map[string]int{"game": gameNumber}, nil)
}

// Rematch asks for a game after the numbered one.
func (p Place) Rematch(ctx context.Context, gameNumber int) error {
	return p.Post(ctx, "/rematch", map[string]int{"game": gameNumber}, nil)
}

// EndOffer declines or withdraws the offer of a rematch after the numbered game.
func (p Place) EndOffer(ctx context.Context, gameNumber int) error {
	return p.Post(ctx, "/no-rematch", map[string]int{"game": gameNumber}, nil)
}

// A Feed is a place's live connection.
type Feed struct{ conn *websocket.Conn }

// Watch connects to the table.
func (p Place) Watch(ctx context.Context) (*Feed, error) {
	options := &websocket.DialOptions{HTTPClient: p.Client.HTTP, HTTPHeader: p.Client.Header}
	conn, response, err := websocket.Dial(ctx, p.Client.URL+"/api/tables/"+p.ID+"/live", options) //nolint:bodyclose // Dial closes it.
	if err != nil && response != nil {
		return nil, &Error{response.StatusCode, err.Error()}
	} else if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	return &Feed{conn}, wsjson.Write(ctx, conn, map[string]string{"key": p.Key})
}

// Next returns the next snapshot as it was sent.
func (f *Feed) Next(ctx context.Context) ([]byte, error) {
	for {
		_, data, err := f.conn.Read(ctx)
		if refusal := new(Error); bytes.HasPrefix(data, []byte(`{"error"`)) && json.Unmarshal(data, refusal) == nil {
			return nil, refusal
		}
		if err != nil || string(data) != "{}" {
			return data, err
		}
	}
}

// Close drops the connection.
func (f *Feed) Close() { _ = f.conn.CloseNow() }
