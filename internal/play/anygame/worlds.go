// Package anygame does with any game's rules what the optional interfaces of
// package game do for some: it weighs chance, steps, hashes and imagines worlds.
// Where a game has such an interface, that is used instead.
package anygame

import (
	"sort"

	"github.com/foxfire-games/foxfire/game"
)

// Ruling stands among a world's moves for a [game.Referee]'s ruling, whose text
// is the history's entry at that place.
const Ruling game.Move = -1

// A World is one game that a seat cannot tell from the real one.
type World struct {
	State game.State
	// Moves lead to State from the start.
	Moves []game.Move
	// Weight is the world's probability: the product of chance's odds and of the
	// players' [Weight] or [Likelihood] along the way, scaled so that all sum to 1.
	Weight float64
}

// A worldSet is a list of worlds that reuses their memory.
type worldSet struct{ worlds []World }

func (set *worldSet) reset() { set.worlds = set.worlds[:0] }

// add copies a world into the set.
func (set *worldSet) add(rules game.Rules, s game.State, moves []game.Move) {
	if len(set.worlds) == cap(set.worlds) {
		set.worlds = append(set.worlds, World{})
	} else {
		set.worlds = set.worlds[:len(set.worlds)+1]
	}
	world := &set.worlds[len(set.worlds)-1]
	if world.State == nil {
		world.State = rules.Start()
	}
	world.State.CopyFrom(s)
	world.Moves = append(world.Moves[:0], moves...)
}

func normalize(worlds []World) []World {
	total := 0.0
	for _, world := range worlds {
		total += world.Weight
	}
	for i := range worlds {
		worlds[i].Weight /= total
	}
	return worlds
}

// A worldSampler draws from a list of worlds by their weights.
type worldSampler struct {
	worlds     []World
	cumulative []float64
}

func (w *worldSampler) load(worlds []World) {
	w.worlds, w.cumulative = worlds, w.cumulative[:0]
	total := 0.0
	for _, world := range worlds {
		total += world.Weight
		w.cumulative = append(w.cumulative, total)
	}
}

func (w *worldSampler) Sample(world game.State, rng *game.Rand) {
	ticket := rng.Float64() * w.cumulative[len(w.cumulative)-1]
	world.CopyFrom(w.worlds[sort.SearchFloat64s(w.cumulative, ticket)].State)
}
