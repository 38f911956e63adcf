// Package everypage holds the tests that cross the whole site: axe-core on each
// page, and a game of each kind in Firefox.
package everypage
