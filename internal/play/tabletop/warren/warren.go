// Package warren is a small game on a board with hidden pieces. It is for tests
// of the tabletop, and uses every part of one, with no art.
//
// Both players at once place a fox or a hare, face down, on their own edge. Then
// they take three turns each: step to a free cell, pin the rival's piece to see
// it, take a berry, or pass. A berry is worth 1. At the end, a fox that is next
// to the rival's piece is worth 2, and so is a hare that is not.
package warren

import (
	"errors"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

const length = 8

var (
	// The board has a pond in it.
	board = [][]string{{"a4", "b4", "c4", "d4"}, {"a3", "", "c3", "d3"}, {"a2", "b2", "c2", "d2"}, {"a1", "b1", "c1", "d1"}}
	cells = slices.DeleteFunc(slices.Concat(board...), func(cell string) bool { return cell == "" })
	moves = func() []string {
		names := []string{"take", "pass"}
		for _, cell := range cells {
			names = append(names, "place fox "+cell, "place hare "+cell, "pin "+cell)
			for _, to := range cells {
				if touch(cell, to) {
					names = append(names, "step "+cell+" "+to)
				}
			}
		}
		return names
	}()
)

func touch(a, b string) bool {
	across, along := int(a[0])-int(b[0]), int(a[1])-int(b[1])
	return a != b && across*across <= 1 && along*along <= 1
}

// Game is Warren.
type Game struct {
	// Tamper, if set, changes each tabletop, knowing all the moves. It is how a
	// test makes a faulty game.
	Tamper func(t *game.Tabletop, moves []string)
}

// Info introduces the game.
func (Game) Info() game.Info {
	return game.Info{Name: "warren", Title: "Warren", Summary: "Hunt as a fox or flee as a hare, and keep your rival guessing which."}
}

// Rules has no options to settle.
func (g Game) Rules(game.Settings) (game.Rules, error) {
	return game.Rules{Moves: moves, Reasons: []string{"score"}, MaxLength: length, Start: func() game.State { return &state{Game: g} }}, nil
}

// A position is what a list of moves, or a history, leads to.
type position struct {
	kinds, cells [2]string
	pinned       [2]bool
	berries      [2]int
}

func replay(entries []string) (p position) {
	for i, entry := range entries {
		switch words, me := strings.Fields(entry), i%2; words[0] {
		case "place":
			p.kinds[me], p.cells[me] = words[1], words[2]
		case "step":
			p.cells[me] = words[2]
		case "pin":
			p.pinned[1-me] = true
		case "take":
			p.berries[me]++
		}
	}
	return p
}

type state struct {
	Game
	played []string
}

func (s *state) Turn() game.Turn {
	switch len(s.played) {
	case 0:
		return game.Both
	case length:
		return game.Over
	}
	return game.TurnOf(game.Seat(len(s.played) % 2))
}

func (s *state) Legal(seat game.Seat, buf []game.Move) []game.Move {
	if !s.Turn().Includes(seat) {
		return buf
	}
	p, placing := replay(s.played), len(s.played) < 2
	for m, name := range moves {
		verb, rest, _ := strings.Cut(name, " ")
		allowed := !placing
		switch verb {
		case "place":
			allowed = placing && rest[len(rest)-1] == "14"[seat]
		case "step":
			allowed = allowed && rest[:2] == p.cells[seat] && rest[3:] != p.cells[seat.Rival()]
		case "pin":
			allowed = allowed && rest == p.cells[seat.Rival()] && !p.pinned[seat.Rival()]
		}
		if allowed {
			buf = append(buf, game.Move(m))
		}
	}
	return buf
}

func (s *state) Play(m game.Move) error {
	if !slices.Contains(s.Legal(s.Turn().Next(), nil), m) {
		return errors.New("place a piece on your edge, and then step, pin, take or pass")
	}
	s.played = append(slices.Clip(s.played), moves[m])
	return nil
}

func (s *state) Result() game.Result {
	p := replay(s.played)
	result := game.Result{Scores: p.berries}
	if s.Turn() != game.Over {
		return result
	}
	for seat, kind := range p.kinds {
		if (kind == "fox") == touch(p.cells[0], p.cells[1]) {
			result.Scores[seat] += 2
		}
	}
	result.Payoffs, result.Reason = [2]float64{0.5, 0.5}, "score"
	for seat := range game.Seat(2) {
		if result.Scores[seat] > result.Scores[seat.Rival()] {
			result.Payoffs = game.Win(seat)
		}
	}
	return result
}

func (s *state) CopyFrom(other game.State) { *s = *other.(*state) }
