// Package anygame does with any game's rules what the optional interfaces of
// package game do for some: it weighs chance, steps, hashes and imagines worlds.
// Where a game has such an interface, that is used instead.
package anygame

import (
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

// ErrTooManyWorlds means that a history hides too much to search through. Such
// a game needs a [game.Sampler] and its own [game.Rules.Recall].
var ErrTooManyWorlds = errors.New("too many games fit this history to search them all")

// maxWorldSteps bounds one search to a second or two.
const maxWorldSteps = 500_000

// A World is one game that a seat cannot tell from the real one.
type World struct {
	State game.State
	// Moves lead to State from the start.
	Moves []string
	// Weight is the product of chance's probabilities and of the players'
	// [Weight] along the way. Only its ratio to another world's matters.
	Weight float64
}

// Worlds lists every game that gives seat this history. It needs only the
// rules, so it serves both games without a [game.Sampler] and the check on those
// with one.
func Worlds(rules game.Rules, seat game.Seat, history []string) ([]World, error) {
	return findWorlds(rules, seat, history, maxWorldSteps)
}

// Recall rebuilds a view from its history.
func Recall(rules game.Rules, seat game.Seat, history []string) (game.View, error) {
	if rules.Recall != nil {
		return rules.Recall(seat, history)
	}
	worlds, err := findWorlds(rules, seat, history, 1)
	if err != nil {
		return nil, err
	}
	return worlds[0].State.View(seat), nil
}

// Sampling returns the view as a [game.Sampler]: itself if it is one, or else one
// that draws from the list of its [Worlds].
func Sampling(rules game.Rules, v game.View) (game.Sampler, error) {
	if sampler, ok := v.(game.Sampler); ok {
		return sampler, nil
	}
	worlds, err := Worlds(rules, v.Seat(), v.History())
	if err != nil {
		return nil, err
	}
	list := &worldList{worlds: worlds}
	total := 0.0
	for _, world := range worlds {
		total += world.Weight
		list.cumulative = append(list.cumulative, total)
	}
	return list, nil
}

type worldList struct {
	worlds     []World
	cumulative []float64
}

func (l *worldList) Sample(world game.State, rng *game.Rand) {
	ticket := rng.Float64() * l.cumulative[len(l.cumulative)-1]
	world.CopyFrom(l.worlds[sort.SearchFloat64s(l.cumulative, ticket)].State)
}

// A worldSearch replays the rules depth first, trying each move that an entry
// could stand for.
type worldSearch struct {
	rules   game.Rules
	seat    game.Seat
	history []string
	want    int

	path    []string
	found   []World
	steps   int
	reached int
}

func findWorlds(rules game.Rules, seat game.Seat, history []string, want int) ([]World, error) {
	search := worldSearch{rules: rules, seat: seat, history: history, want: want}
	search.extend(rules.Start(), 1)
	switch {
	case search.steps > maxWorldSteps:
		return nil, ErrTooManyWorlds
	case len(search.found) > 0:
		return search.found, nil
	case search.reached < len(history):
		return nil, fmt.Errorf("history entry %d, %.60q, cannot follow the ones before it",
			search.reached+1, history[search.reached])
	default:
		return nil, fmt.Errorf("no game looks like this history to %v: it shows a secret, or hides what is public", seat)
	}
}

func (w *worldSearch) extend(s game.State, weight float64) {
	depth := len(w.path)
	w.reached = max(w.reached, depth)
	if depth == len(w.history) {
		if slices.Equal(s.View(w.seat).History(), w.history) {
			w.found = append(w.found, World{State: s, Moves: slices.Clone(w.path), Weight: weight})
		}
		return
	}
	turn, entry := s.Turn(), w.history[depth]
	if turn == game.Over {
		return
	}
	legal := s.Legal(turn.Next(), nil)
	if turn.Next() == game.Chance {
		weight /= float64(totalWeight(s, legal))
	}
	for _, m := range legal {
		if name := w.rules.Moves[m]; couldBe(entry, name) {
			w.try(s, name, weight*float64(Weight(s, m)), func(next game.State) bool { return next.Play(m) == nil })
		}
	}
	if _, ok := s.(game.Referee); ok {
		w.try(s, entry, weight, func(next game.State) bool {
			ruled, err := next.(game.Referee).Rule(entry)
			return ruled && err == nil
		})
	}
}

// try follows one move from s, if the seat would see it as the history has it.
func (w *worldSearch) try(s game.State, name string, weight float64, play func(game.State) bool) {
	if len(w.found) >= w.want || w.steps > maxWorldSteps {
		return
	}
	w.steps++
	next := w.rules.Start()
	next.CopyFrom(s)
	if !play(next) {
		return
	}
	depth := len(w.path)
	if seen := next.View(w.seat).History(); len(seen) != depth+1 || !couldBe(w.history[depth], seen[depth]) {
		return
	}
	w.path = append(w.path, name)
	w.extend(next, weight)
	w.path = w.path[:depth]
}

// couldBe reports whether two accounts of a move agree wherever both have a
// word that is not "?".
func couldBe(a, b string) bool {
	for a != "" && b != "" {
		var wordA, wordB string
		wordA, a, _ = strings.Cut(a, " ")
		wordB, b, _ = strings.Cut(b, " ")
		if wordA != wordB && wordA != "?" && wordB != "?" {
			return false
		}
	}
	return true
}
