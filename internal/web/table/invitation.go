package table

// minNonceLength is that of 128 bits in base 32.
const minNonceLength = 26

var errCancelled = refuse(Stale, "this invitation was cancelled")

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
	case t.series.cancelled:
		return "", errCancelled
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
	case t.series.cancelled:
		return Ticket{}, errCancelled
	}
	name, err := cleanName(name, "Guest")
	if err != nil {
		return Ticket{}, err
	}
	if sameName(name, t.saved.HostName) {
		return Ticket{}, refuse(Invalid, "your host is called %s too; choose another name, to know whose turn it is", t.saved.HostName)
	}
	join := Event{Kind: eventJoin, Seat: t.series.current().seatOf(roleGuest), Text: name}
	return ticket, t.commit(join, Keys{hash(key): roleGuest})
}

// CancelInvitation closes a table whose guest has not accepted.
func (p *Place) CancelInvitation() error {
	t := p.lock()
	defer t.mu.Unlock()
	switch {
	case p.role != roleHost:
		return refuse(Forbidden, "only the host can cancel the invitation")
	case !t.series.waiting():
		return refuse(Stale, "%s has already accepted this invitation", t.series.guestName)
	case t.series.cancelled:
		return nil
	}
	return t.commit(Event{Kind: eventCancel, Seat: p.seat()}, nil)
}
