package contract

import (
	"fmt"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/tabletop"
)

// tabletops checks each one's form. That they keep secrets is left to every
// check that compares views.
func (t *trial) tabletops() error {
	var views [len(viewers)]game.View
	var laid [len(viewers)]*tabletop.Sent
	return t.walk(func(s game.State) error {
		for i, seat := range viewers {
			if laid[i] != nil {
				if part := tabletop.Differ(laid[i].Tabletop, tabletop.Of(views[i]).Tabletop); part != "" {
					return fmt.Errorf("in a view of %v, %s changed when the game moved on; a view must share nothing with the state", seat, part)
				}
			}
			views[i] = s.View(seat)
			if laid[i] = tabletop.Of(views[i]); laid[i] == nil {
				return fmt.Errorf("a view of %v has no Tabletop method, though the first view had", seat)
			}
			t.cases++
			if err := t.layouts.Check(laid[i].Tabletop, t.at); err != nil {
				return fmt.Errorf("for %v, %w", seat, err)
			}
		}
		return nil
	})
}

func laysOut(rules game.Rules) bool {
	_, ok := rules.Start().View(0).(game.TabletopView)
	return ok
}

// tabletopsDiffer names a part of the table that two views lay out differently, or is "".
func tabletopsDiffer(a, b game.View) string {
	if a, b := tabletop.Of(a), tabletop.Of(b); a != nil && b != nil {
		return tabletop.Differ(a.Tabletop, b.Tabletop)
	}
	return ""
}
