package server

import (
	"github.com/foxfire-games/foxfire/internal/web/learnpage"
	"github.com/foxfire-games/foxfire/internal/web/playtestpage"
	"github.com/foxfire-games/foxfire/internal/web/printpage"
	"github.com/foxfire-games/foxfire/internal/web/reviewpage"
	"github.com/foxfire-games/foxfire/internal/web/rulespage"
	"github.com/foxfire-games/foxfire/internal/web/scriptpage"
	"github.com/foxfire-games/foxfire/internal/web/site"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

// pages are the parts of the site beside the tables. A game's tabs follow Play
// in this order.
func pages(hall *table.Hall) []func(*site.Site) {
	return []func(*site.Site){
		rulespage.Add,
		reviewpage.Add,
		func(s *site.Site) { playtestpage.Add(s, hall) },
		learnpage.Add,
		printpage.Add,
		scriptpage.Add,
	}
}
