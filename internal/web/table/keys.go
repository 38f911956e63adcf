package table

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
)

// A Role is what a key makes its holder. A spectator has no key, and the role "".
type Role string

const (
	roleHost    Role = "host"
	roleGuest   Role = "guest"
	roleInvited Role = "invited"
)

// minNonceLength is that of 128 bits in base 32.
const minNonceLength = 26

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

// Disown takes a table off the owner's list.
func (h *Hall) Disown(id string) error {
	if err := h.storage.Disown(id); err != nil {
		return h.unsaved(err)
	}
	return nil
}

// Invitation returns the key with which a guest may take the empty seat. The
// host's key, which opened this place, always gives the same one.
func (p *Place) Invitation(hostKey string) (string, error) {
	t := p.lock()
	defer t.mu.Unlock()
	switch {
	case p.role != roleHost:
		return "", refuse(Forbidden, "only the host can invite")
	case !t.series.waiting():
		return "", refuse(Stale, "both seats are taken")
	}
	invitation := derive(hostKey, "invitation")
	if t.saved.Keys[hash(invitation)] == roleInvited {
		return invitation, nil
	}
	return invitation, t.save(nil, Keys{hash(invitation): roleInvited})
}

// Accept takes the empty seat with the invitation that opened this place. The
// nonce is the guest's own secret: a guest who missed the answer sends it
// again, and gets the same ticket.
func (p *Place) Accept(invitation, name, nonce string) (Ticket, error) {
	t := p.lock()
	defer t.mu.Unlock()
	key := derive(invitation, "guest "+nonce)
	ticket := Ticket{ID: t.id, Keys: []string{key}}
	switch {
	case p.role != roleInvited:
		return Ticket{}, refuse(Forbidden, "taking a seat needs the invitation")
	case len(nonce) < minNonceLength:
		return Ticket{}, refuse(Invalid, "the nonce must be at least %d random characters", minNonceLength)
	case t.saved.Keys[hash(key)] == roleGuest:
		return ticket, nil
	case !t.series.waiting():
		return Ticket{}, refuse(Stale, "%s has already accepted this invitation", t.series.guestName)
	}
	name, err := cleanName(name, "Guest")
	if err != nil {
		return Ticket{}, err
	}
	join := Event{Kind: eventJoin, Seat: t.series.current().seatOf(roleGuest), Text: name}
	return ticket, t.commit(join, Keys{hash(key): roleGuest})
}
