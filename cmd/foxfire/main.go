// Foxfire plays, proves and prints two-player games of hidden information.
package main

import "github.com/foxfire-games/foxfire"

func main() {
	foxfire.Main()
}
