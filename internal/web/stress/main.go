// Stress measures a Foxfire server under load and under one greedy visitor, and
// kills one to see that it loses nothing. It starts the server itself, on loopback,
// with a temporary data folder.
// docs/hosting.md has the method and the results.
//
//	go run ./internal/web/stress load -tables 1000 -for 60s
//	go run ./internal/web/stress greedy -for 20s
//	go run ./internal/web/stress crash -kills 100
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"time"

	"github.com/foxfire-games/foxfire"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

var games = match.Catalog{blindcap.New(), lantern.New()}

var errNoTrial = errors.New("say load, greedy or crash; add -h for its flags")

func main() {
	serveIfAsked()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "stress:", err)
		os.Exit(1)
	}
}

// serveIfAsked makes this program foxfire itself, when it is the child process.
func serveIfAsked() {
	if len(os.Args) > 1 && os.Args[1] == "serve" {
		foxfire.Main(games...)
	}
}

func run(ctx context.Context, args []string) error {
	if len(args) == 0 {
		return errNoTrial
	}
	flags := flag.NewFlagSet(args[0], flag.ExitOnError)
	var trial func(dir string) error
	switch args[0] {
	case "load":
		var l load
		flags.IntVar(&l.tables, "tables", 1000, "live tables, each with two connected seats")
		flags.DurationVar(&l.every, "every", 2*time.Second, "the time between moves at one table")
		flags.DurationVar(&l.length, "for", time.Minute, "how long to measure")
		trial = func(dir string) error { return show(l.run(ctx, dir)) }
	case "greedy":
		g := greedy{games: games.Names(), record: blindcapGame}
		flags.StringVar(&g.only, "only", "", "make only these demands, as A,B, of: "+demandNames())
		flags.DurationVar(&g.length, "for", 20*time.Second, "how long to keep up each demand, at least")
		trial = func(dir string) error { return g.run(ctx, dir, os.Stdout) }
	case "crash":
		var c crash
		flags.IntVar(&c.tables, "tables", 100, "tables, each moving as fast as it can")
		flags.IntVar(&c.kills, "kills", 100, "how often to kill the server")
		trial = func(dir string) error { return show(c.run(ctx, dir)) }
	default:
		return errNoTrial
	}
	parent := flags.String("in", "", "make the data folder here, to choose its disk (default: the temporary folder)")
	_ = flags.Parse(args[1:])

	dir, err := os.MkdirTemp(*parent, "foxfire-stress-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	return trial(dir)
}

func show(report fmt.Stringer, err error) error {
	if err == nil {
		fmt.Println(report)
	}
	return err
}

// gameAt gives the tables each game in turn.
func gameAt(table int) string { return games[table%len(games)].Info().Name }

// A position is the part of a snapshot that the trials read.
type position struct {
	Game, Number int
	Seat         int
	Legal        []string
	History      []string
	Outcome      *struct{}
}
