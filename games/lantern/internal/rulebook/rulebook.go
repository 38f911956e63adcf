// Package rulebook is False Lantern's illustrated rules. The words are in rules.md,
// and every score in them comes from package rules.
package rulebook

import (
	"embed"
	"fmt"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern/internal/parts"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
)

//go:embed rules.md *.svg
var files embed.FS

type facts struct {
	rules.Rules
	Routes [3]rules.Route
	// TopScore is the last post of a printed vine.
	TopScore int
	// Foul is what a foul gives the rival.
	Foul  int
	Start tray
	// Outcomes are the four ways that an exchange can go.
	Outcomes []rules.Exchange
	// Example is a game, or its beginning if Winner is nil.
	Example []step
	Winner  *game.Seat
}

// A step is an exchange of the worked example, and the tray when it is over.
type step struct {
	rules.Exchange
	After tray
}

// A tray is what the printed pieces show, by seat.
type tray [2]side

type side struct {
	Post int
	Leaf rules.Route
	// Dock is where the selector lies, if it is docked, and Calls which face is up.
	Dock  *rules.Route
	Calls bool
}

// choices are an exchange's flight, claim and reply.
type choices [3]rules.Route

var outcomes = []choices{
	{rules.Arch, rules.Arch, rules.Arch}, {rules.Reed, rules.Arch, rules.Arch},
	{rules.Reed, rules.Arch, rules.Reed}, {rules.Arch, rules.Arch, rules.Reed},
}

var example = []choices{
	{rules.Reed, rules.Reed, rules.Reed}, {rules.Arch, rules.Reed, rules.Reed}, {rules.Fern, rules.Fern, rules.Arch},
	{rules.Fern, rules.Reed, rules.Fern}, {rules.Arch, rules.Reed, rules.Arch}, {rules.Reed, rules.Reed, rules.Reed},
}

// New returns the rulebook for these rules.
func New(r rules.Rules) (game.Rulebook, error) {
	f := facts{Rules: r, Routes: rules.Routes, TopScore: parts.TopScore, Start: trayAt(r.Start().Position)}
	fouled := r.Start()
	if _, err := fouled.Rule("foul 0"); err != nil {
		return game.Rulebook{}, err
	}
	f.Foul = fouled.Scores[1]
	for _, c := range outcomes {
		s, err := play(r.Start(), c)
		if err != nil {
			return game.Rulebook{}, err
		}
		f.Outcomes = append(f.Outcomes, s.Exchange)
	}
	state := r.Start()
	for _, c := range example {
		s, err := play(state, c)
		if err != nil {
			return game.Rulebook{}, err
		}
		f.Example = append(f.Example, s)
		if winner, over := r.Winner(state.Position); over {
			f.Winner = &winner
			break
		}
	}
	return game.Rulebook{Files: files, Data: f}, nil
}

func play(state *rules.State, c choices) (step, error) {
	for phase, route := range c {
		if err := state.Play(rules.Phase(phase).Move(route)); err != nil {
			return step{}, fmt.Errorf("the worked example: %w", err)
		}
	}
	seen := state.View(game.Spectator).(*rules.View).Exchanges
	s := step{Exchange: seen[len(seen)-1], After: trayAt(state.Position)}
	s.After[s.Caller].Dock, s.After[s.Caller].Calls = s.Flown, true
	s.After[s.Caller.Rival()].Dock = s.Reply
	return s, nil
}

func trayAt(p rules.Position) (t tray) {
	for seat := range t {
		t[seat] = side{Post: min(p.Scores[seat], parts.TopScore), Leaf: p.Last[seat]}
	}
	return t
}
