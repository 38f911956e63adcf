package table

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"slices"
)

// A Role is what a key makes its holder. A spectator has no key, and the role "".
type Role string

const (
	roleHost    Role = "host"
	roleGuest   Role = "guest"
	roleInvited Role = "invited"
)

// Seats holds a key to each seat that somebody has one for, or else "".
type Seats struct {
	Host  string `json:"host"`
	Guest string `json:"guest"`
}

// Keys lists them as a ticket does.
func (s Seats) Keys() []string {
	return slices.DeleteFunc([]string{s.Host, s.Guest}, func(key string) bool { return key == "" })
}

var errWrongKey = refuse(Forbidden, "this link does not fit the table; check that it was copied whole")

// OpenHeld sorts out the keys that one browser holds to a table, and returns the
// host's place if it has that seat, or else the guest's. The caller must close it.
func (h *Hall) OpenHeld(ctx context.Context, id string, keys []string) (*Place, Seats, error) {
	var seats Seats
	if len(keys) == 0 {
		return nil, seats, errWrongKey
	}
	place, err := h.enter(ctx, id, func(t *table) (Role, error) {
		held := map[Role]string{}
		for _, key := range slices.Backward(keys) {
			held[t.saved.Keys[hash(key)]] = key
		}
		switch seats = (Seats{held[roleHost], held[roleGuest]}); {
		case seats.Host != "":
			return roleHost, nil
		case seats.Guest != "":
			return roleGuest, nil
		}
		return "", errWrongKey
	})
	return place, seats, err
}

// hash needs no salt or stretching, since a key is 128 random bits.
func hash(key string) Hash { return sha256.Sum256([]byte(key)) }

// derive makes one key from another, one way. The server can thus answer a
// repeated request with the same key, though it has stored only a hash.
func derive(key, purpose string) string {
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(purpose))
	return base32.StdEncoding.EncodeToString(mac.Sum(nil))[:26]
}

func newTicket(id, mode string) (Ticket, Keys) {
	roles := []Role{roleHost}
	if mode == OnOneDevice {
		roles = append(roles, roleGuest)
	}
	ticket, keys := Ticket{ID: id}, Keys{}
	for _, role := range roles {
		key := rand.Text()
		ticket.Keys, keys[hash(key)] = append(ticket.Keys, key), role
	}
	return ticket, keys
}

// Reissue gives the server's owner a new ticket to a table of their own, for a
// browser that has none. Earlier tickets stay good.
func (h *Hall) Reissue(ctx context.Context, id string) (Ticket, error) {
	p, err := h.OpenOwned(ctx, id)
	if err != nil {
		return Ticket{}, err
	}
	defer p.Close()
	t := p.lock()
	defer t.mu.Unlock()
	ticket, keys := newTicket(id, t.saved.Mode)
	if err := t.save(nil, keys); err != nil {
		return Ticket{}, err
	}
	return ticket, nil
}

// Disown takes a table off the owner's list, and cancels any invitation to it.
func (h *Hall) Disown(ctx context.Context, id string) error {
	// A table that does not open has no invitation that works.
	if p, err := h.OpenOwned(ctx, id); err == nil {
		defer p.Close()
		if p.Summary().Waiting {
			if err := p.CancelInvitation(); err != nil {
				return err
			}
		}
	}
	if err := h.storage.Disown(id); err != nil {
		return h.unsaved(err)
	}
	return nil
}
