// Train teaches Blindcap's expert by self-play, from nothing, and writes its model.
// With -imitate it learns a plain player's habits from recorded games instead.
// The same flags give the same model, whatever the number of cores.
package main

import (
	"bytes"
	"context"
	"flag"
	"io"
	"log"
	"os"
	"os/signal"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/expert"
)

// A course is a plan of training.
type course struct {
	seed               uint64
	generations, games int
	// effort grows evenly from the first generation to the last.
	firstEffort, lastEffort int
}

func main() {
	var c course
	out := flag.String("out", "model.gz", "the file to write after each generation")
	flag.Uint64Var(&c.seed, "seed", 1, "the seed of all randomness")
	flag.IntVar(&c.generations, "generations", 70, "rounds of play and study")
	flag.IntVar(&c.games, "games", 2000, "games in each generation")
	flag.IntVar(&c.firstEffort, "first-effort", 40, "simulations a move at the start")
	flag.IntVar(&c.lastEffort, "last-effort", 320, "simulations a move at the end")
	traces := flag.String("imitate", "", "learn to predict the moves in this file of traces, instead of playing")
	flag.Parse()
	if *traces != "" {
		if err := saveImitation(*traces, c.seed, *out); err != nil {
			log.Fatal(err)
		}
		return
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := c.run(ctx, func(model *expert.Model) error { return save(model.Write, *out) })
	if stop(); err != nil {
		log.Fatal(err)
	}
}

func (c course) run(ctx context.Context, keep func(*expert.Model) error) error {
	rng := game.NewRand(c.seed)
	s := newStudent(rng)
	for generation := range c.generations {
		progress := float64(generation) / float64(max(1, c.generations-1))
		effort := c.firstEffort + int(progress*float64(c.lastEffort-c.firstEffort))
		lessons, err := selfPlay(ctx, s.model(), c.games, effort, rng.Uint64())
		if err != nil {
			return err
		}
		marks := s.study(lessons, progress, rng)
		log.Printf("generation %d of %d, effort %d: %v", generation+1, c.generations, effort, marks)
		if err := keep(s.model()); err != nil {
			return err
		}
	}
	return nil
}

func saveImitation(traces string, seed uint64, path string) error {
	file, err := os.Open(traces)
	if err != nil {
		return err
	}
	defer file.Close()
	net, err := imitate(file, seed)
	if err != nil {
		return err
	}
	return save(net.Write, path)
}

func save(write func(io.Writer) error, path string) error {
	var data bytes.Buffer
	if err := write(&data); err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", data.Bytes(), 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
