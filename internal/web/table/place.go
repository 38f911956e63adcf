package table

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/record"
)

// A Place is a table as one player or spectator has it open. Its acts name the
// game they are meant for, counting from 1, and repeating one changes nothing.
type Place struct {
	table *table
	role  Role
}

func (p *Place) lock() *table {
	p.table.mu.Lock()
	return p.table
}

func (p *Place) seat() game.Seat { return p.table.series.current().seatOf(p.role) }

// Close gives up the place.
func (p *Place) Close() {
	t := p.lock()
	if _, watched := t.watchers[p]; watched {
		delete(t.watchers, p)
		if p.seat().IsPlayer() && t.watching(p.seat()) == 0 {
			t.notify()
		}
	}
	t.mu.Unlock()
	t.hall.leave(t)
}

// Watch shows the place as connected until it is closed. The channel is ready
// at once, and again whenever the snapshot may have changed.
func (p *Place) Watch() (<-chan struct{}, error) {
	t := p.lock()
	defer t.mu.Unlock()
	others := t.watching(p.seat())
	if !p.seat().IsPlayer() && others >= maxSpectators {
		return nil, refuse(Unavailable, "this table has all the spectators it can take")
	}
	if p.seat().IsPlayer() && others == 0 {
		t.notify()
	}
	changed := make(chan struct{}, 1)
	changed <- struct{}{}
	t.watchers[p] = changed
	return changed, nil
}

// acting returns the numbered game, and the player's seat in it.
func (p *Place) acting(gameNumber int) (*playing, game.Seat, error) {
	s := p.table.series
	switch {
	case !p.seat().IsPlayer():
		return nil, 0, refuse(Forbidden, "only a player can do that, through their own seat link")
	case s.cancelled:
		return nil, 0, errCancelled
	case s.waiting():
		return nil, 0, refuse(Stale, "the game begins when your guest accepts")
	case gameNumber < 1 || gameNumber > len(s.games):
		return nil, 0, refuse(Stale, "this table is at game %d, not game %d", len(s.games), gameNumber)
	}
	g := s.games[gameNumber-1]
	return g, g.seatOf(p.role), nil
}

// Move plays the seat's numbered move, counting its own moves from 1.
func (p *Place) Move(gameNumber, number int, text string) error {
	t := p.lock()
	defer t.mu.Unlock()
	g, seat, err := p.acting(gameNumber)
	if err != nil {
		return err
	}
	switch sent := g.sent[seat]; {
	case 1 <= number && number <= len(sent):
		if match.Normalize(text) == sent[number-1] {
			return nil
		}
		return refuse(Stale, "your move %d is already made: %s", number, sent[number-1])
	case g.over():
		return refuse(Stale, "%v", match.ErrOver)
	case number != len(sent)+1:
		return refuse(Stale, "your next move is number %d, not %d", len(sent)+1, number)
	case !g.Turn().Includes(seat):
		return refuse(Stale, "%v", match.ErrNotYourTurn)
	}
	return t.commit(Event{Kind: eventMove, Seat: seat, Text: text}, nil)
}

// Resign gives up a game.
func (p *Place) Resign(gameNumber int) error {
	t := p.lock()
	defer t.mu.Unlock()
	g, seat, err := p.acting(gameNumber)
	switch {
	case err != nil:
		return err
	case g.Ending() != nil && g.Ending().Seat == seat:
		return nil
	case g.over():
		return refuse(Stale, "%v", match.ErrOver)
	}
	return t.commit(Event{Kind: eventResign, Seat: seat}, nil)
}

// Record returns a finished game in full, secrets included.
func (p *Place) Record(gameNumber int) (record.Record, error) {
	t := p.lock()
	defer t.mu.Unlock()
	s := t.series
	if gameNumber < 1 || gameNumber > len(s.games) {
		return record.Record{}, refuse(Missing, "this table has no game %d", gameNumber)
	}
	g := s.games[gameNumber-1]
	if !g.over() {
		return record.Record{}, refuse(Stale, "the record holds both players' secrets, so it is kept until the game is over")
	}
	names := s.names(g)
	return record.Of(g.Match, names[:]...), nil
}
