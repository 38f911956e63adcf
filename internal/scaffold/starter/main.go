// This program is all of Foxfire, for the game in this folder.
package main

import "github.com/foxfire-games/foxfire"

func main() {
	foxfire.Main(Game{})
}
