package server

import (
	"github.com/foxfire-games/foxfire/internal/web/learnpage"
	"github.com/foxfire-games/foxfire/internal/web/playtestpage"
	"github.com/foxfire-games/foxfire/internal/web/printpage"
	"github.com/foxfire-games/foxfire/internal/web/reviewpage"
	"github.com/foxfire-games/foxfire/internal/web/rulespage"
	"github.com/foxfire-games/foxfire/internal/web/site"
)

// pages are the parts of the site beside the tables. A game's tabs follow Play
// in this order.
var pages = []func(*site.Site){
	rulespage.Add,
	reviewpage.Add,
	playtestpage.Add,
	learnpage.Add,
	printpage.Add,
}
