// Package foxfire is the whole Foxfire program, for any list of games: play
// them in a browser, prove them with playtests and solvers, and print them.
//
// A game meets the contract in package game, and its main function is one call:
//
//	func main() { foxfire.Main(mygame.New()) }
package foxfire

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/cli"
)

// Main runs the command line for the given games, and exits. With only one game,
// commands need not name it.
func Main(games ...game.Game) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first Ctrl-C asks for a clean stop; a second one kills.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, games, os.Args[1:]))
}
