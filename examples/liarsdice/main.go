// Liarsdice is Liar's Dice for two, with one die each and a cup to print. It is
// a module of its own, and uses only what any designer's game can.
//
//	go run .             # play in the browser
//	go run . playtest
//	go run . solve --exploitability 0.001
//	go run . kit
package main

import (
	"github.com/foxfire-games/foxfire"
	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
)

// What the game opts into. A misspelt method would otherwise be ignored.
var _ interface {
	game.SuiteSource
	fit.Printable
	fit.Measurer
} = Game{}

func main() {
	foxfire.Main(Game{})
}
