package table

import (
	"fmt"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A series is what a table's events add up to: its games, with the seats
// swapped from each to the next.
type series struct {
	setup   Setup
	variant *match.Variant
	games   []*playing
	// guestName is empty until an invitation is accepted.
	guestName string
	cancelled bool
}

// playing is one game of a series.
type playing struct {
	*match.Match
	hostSeat game.Seat
	// movers says who made each move, in record order.
	movers []game.Seat
	// sent holds each seat's own moves. A move's number is its place here, so
	// that the two halves of a simultaneous turn never compete for one.
	sent    [2][]string
	rematch offers
}

func replay(setup Setup, variant *match.Variant, events []Event) (*series, error) {
	if !setup.HostSeat.IsPlayer() {
		return nil, fmt.Errorf("the host has no seat %d", int(setup.HostSeat))
	}
	s := &series{setup: setup, variant: variant, guestName: setup.GuestName}
	s.begin(setup.HostSeat)
	for i, e := range events {
		if _, err := s.apply(e); err != nil {
			return nil, fmt.Errorf("event %d: %w", i, err)
		}
	}
	return s, nil
}

func (s *series) begin(hostSeat game.Seat) {
	s.games = append(s.games, &playing{Match: s.variant.Start(), hostSeat: hostSeat})
}

func (s *series) current() *playing { return s.games[len(s.games)-1] }

func (s *series) waiting() bool { return s.guestName == "" }

// apply takes one event, and returns it as it should be stored.
func (s *series) apply(e Event) (Event, error) {
	g := s.current()
	var err error
	switch {
	case e.Kind == eventMove:
		e.Text, err = g.submit(e.Seat, e.Text)
	case e.Kind == eventJoin:
		s.guestName = e.Text
	case e.Kind == eventCancel:
		s.cancelled = true
	case e.Kind == eventNoRematch && e.Seat.IsPlayer():
		g.rematch.end(e.Seat)
	case e.Kind == eventRematch && e.Seat.IsPlayer():
		g.rematch.want(e.Seat)
		if s.setup.Mode != ByLink || g.rematch.wanted[e.Seat.Rival()] {
			s.begin(g.hostSeat.Rival())
		}
	default:
		err = g.End(match.Ending{Kind: string(e.Kind), Seat: e.Seat, Reason: e.Text})
	}
	return e, err
}

func (g *playing) submit(seat game.Seat, text string) (string, error) {
	wasHeld := g.Held(1) != ""
	name, err := g.Submit(seat, text)
	if err != nil {
		return "", err
	}
	if seat.IsPlayer() {
		g.sent[seat] = append(g.sent[seat], name)
	}
	switch {
	case wasHeld:
		g.movers = append(g.movers, 0, 1)
	case g.Held(1) == "":
		g.movers = append(g.movers, seat)
	}
	return name, nil
}

func (g *playing) over() bool { return g.Turn() == game.Over }

// seatOf returns where the holder of a role sits in this game.
func (g *playing) seatOf(role Role) game.Seat {
	switch role {
	case roleHost:
		return g.hostSeat
	case roleGuest:
		return g.hostSeat.Rival()
	default:
		return game.Spectator
	}
}

// names returns the players of a game, by seat.
func (s *series) names(g *playing) (names [2]string) {
	names[g.hostSeat], names[g.hostSeat.Rival()] = s.setup.HostName, s.guestName
	return names
}

// score counts the finished games won by whoever now has each seat, and those shared.
func (s *series) score() (wins [2]int, shared int) {
	for _, g := range s.games {
		if !g.over() {
			continue
		}
		switch winner := g.Outcome().Winner; {
		case winner == nil:
			shared++
		case g.hostSeat == s.current().hostSeat:
			wins[*winner]++
		default:
			wins[winner.Rival()]++
		}
	}
	return wins, shared
}
