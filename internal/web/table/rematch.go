package table

import "github.com/foxfire-games/foxfire/game"

// offers is the state of the rematch after one game. Offers are numbered from 1,
// so that a request that arrives late cannot revive one, or end the next.
type offers struct {
	wanted [2]bool
	// ended counts the offers that were declined or withdrawn.
	ended int
	// declinedBy is the seat that declined the last offer, until another is made.
	declinedBy *game.Seat
}

func (o *offers) want(seat game.Seat) { o.wanted[seat], o.declinedBy = true, nil }

func (o *offers) end(seat game.Seat) {
	if o.wanted[seat.Rival()] {
		o.declinedBy = &seat
	}
	o.wanted = [2]bool{}
	o.ended++
}

// isOpen reports whether a request means the present offer. Zero always does.
func (o *offers) isOpen(offer int) bool { return offer == 0 || offer == o.ended+1 }

// Rematch asks for a game after the numbered one, with the seats swapped. Over
// a link, the first to ask makes an offer, and the game begins when both have.
func (p *Place) Rematch(gameNumber, offer int) error {
	t := p.lock()
	defer t.mu.Unlock()
	g, seat, err := p.acting(gameNumber)
	switch {
	case err != nil:
		return err
	case g != t.series.current():
		return nil
	case !g.over():
		return refuse(Stale, "finish this game first")
	case !g.rematch.isOpen(offer):
		return refuse(Stale, "that offer of a rematch is no longer open")
	case g.rematch.wanted[seat]:
		return nil
	case gameNumber >= maxGames:
		return refuse(Invalid, "a table holds at most %d games; start a new one", maxGames)
	case len(t.saved.Events) >= maxEvents:
		return refuse(Invalid, "this table holds all the moves it can; start a new one")
	case g.rematch.ended >= maxOffers:
		return refuse(Invalid, "a rematch can be offered at most %d times; start a new table", maxOffers)
	}
	return t.commit(Event{Kind: eventRematch, Seat: seat}, nil)
}

// EndOffer declines the rival's offer of a rematch, or withdraws the player's own.
func (p *Place) EndOffer(gameNumber, offer int) error {
	t := p.lock()
	defer t.mu.Unlock()
	g, seat, err := p.acting(gameNumber)
	switch {
	case err != nil:
		return err
	case g != t.series.current():
		return refuse(Stale, "the rematch has already begun")
	case !g.rematch.isOpen(offer) || g.rematch.wanted == [2]bool{}:
		return nil
	}
	return t.commit(Event{Kind: eventNoRematch, Seat: seat}, nil)
}
