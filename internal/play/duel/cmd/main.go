// This program is all of Foxfire, for the test game in package duel.
package main

import (
	"github.com/foxfire-games/foxfire"
	"github.com/foxfire-games/foxfire/internal/play/duel"
)

func main() {
	foxfire.Main(duel.New())
}
