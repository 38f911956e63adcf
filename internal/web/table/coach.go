package table

import "github.com/foxfire-games/foxfire/game"

// FinishedViews returns the player's last view of each game that is over, the
// latest first. A spectator has none.
func (p *Place) FinishedViews(most int) (views []game.View) {
	t := p.lock()
	defer t.mu.Unlock()
	for i := len(t.series.games) - 1; i >= 0 && len(views) < most; i-- {
		if g := t.series.games[i]; g.over() && g.seatOf(p.role).IsPlayer() {
			views = append(views, g.View(g.seatOf(p.role)))
		}
	}
	return views
}

// Decision returns the player's view and legal moves, for the coach to give a
// hint. It gives one only against a bot.
func (p *Place) Decision() (game.View, []game.Move, error) {
	t := p.lock()
	defer t.mu.Unlock()
	g, seat := t.series.current(), p.seat()
	switch {
	case !seat.IsPlayer():
		return nil, nil, refuse(Forbidden, "only a player can ask for a hint, through their own seat link")
	case t.saved.Mode != AgainstBot:
		return nil, nil, refuse(Forbidden, "there are no hints between people; review the game once it is over")
	case !g.Turn().Includes(seat):
		return nil, nil, refuse(Stale, "you have no move to make")
	}
	return g.View(seat), g.Legal(seat), nil
}
