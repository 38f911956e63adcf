// Foxfire plays, proves and prints two-player games of hidden information.
package main

import (
	"github.com/foxfire-games/foxfire"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
)

func main() {
	foxfire.Main(blindcap.New(), lantern.New())
}
