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
