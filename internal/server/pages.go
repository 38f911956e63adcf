package server

import (
	"github.com/foxfire-games/foxfire/internal/playtestpage"
	"github.com/foxfire-games/foxfire/internal/printpage"
	"github.com/foxfire-games/foxfire/internal/reviewpage"
	"github.com/foxfire-games/foxfire/internal/rulespage"
	"github.com/foxfire-games/foxfire/internal/site"
)

// pages are the parts of the site beside the tables. A game's tabs follow Play
// in this order.
var pages = []func(*site.Site){
	// Rules
	rulespage.Add,

	// Review
	reviewpage.Add,

	// Playtest
	playtestpage.Add,

	// Print
	printpage.Add,
}
