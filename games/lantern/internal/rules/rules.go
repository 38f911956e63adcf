// Package rules is False Lantern, as published by Autonomous Workshop.
//
// In each exchange the Caller secretly flies one of two routes and claims one,
// truly or not. The Watcher replies with the route that it believes. The
// options are target, echo and mimic; see [Options].
package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

// Options are the rules that can be varied, with their published values.
var Options = []game.Option{
	game.IntOption("target", 5, 1, 99, "Sparks that win the game"),
	game.IntOption("echo", 1, 1, 99, "Sparks at stake when the reply matches the claim"),
	game.IntOption("mimic", 2, 1, 99, "Sparks at stake when the reply differs from the claim"),
}

// Glossary puts the options into the words of the table.
var Glossary = game.Glossary{Options: map[string]game.Wording{
	"target": {Number: "%d sparks to win", Values: map[string]string{"1": "1 spark to win"}},
	"echo":   {Number: "%d sparks for an Echo", Values: map[string]string{"1": "1 spark for an Echo"}},
	"mimic":  {Number: "%d sparks for a Mimic", Values: map[string]string{"1": "1 spark for a Mimic"}},
}}

// A Route is one of the three ways through the garden.
type Route uint8

// The routes, which bear one, two and three pips.
const (
	Fern Route = iota
	Arch
	Reed
)

// Routes lists all three.
var Routes = [...]Route{Fern, Arch, Reed}

var routeNames = [...]string{"fern", "arch", "reed"}

func (r Route) String() string { return routeNames[r] }

// MarshalText writes the route by name.
func (r Route) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// Pips is the number of pips that mark the route.
func (r Route) Pips() int { return int(r) + 1 }

// Others returns the two routes that are open when r is forbidden.
func (r Route) Others() [2]Route { return [...][2]Route{{Arch, Reed}, {Fern, Reed}, {Fern, Arch}}[r] }

// A Phase is a step of an exchange.
type Phase uint8

// The phases, in order.
const (
	Fly Phase = iota
	Claim
	Reply
	Over
)

var phaseNames = [...]string{"fly", "claim", "reply", "over"}

func (p Phase) String() string { return phaseNames[p] }

// MarshalText writes the phase by name.
func (p Phase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// Move is the move that names a route in this phase.
func (p Phase) Move(r Route) game.Move { return game.Move(int(p)*len(Routes) + int(r)) }

// Split takes a move apart.
func Split(m game.Move) (Phase, Route) {
	return Phase(int(m) / len(Routes)), Route(int(m) % len(Routes))
}

var moveNames = func() (names []string) {
	for phase := range Over {
		for _, route := range Routes {
			names = append(names, fmt.Sprint(phase, " ", route))
		}
	}
	return names
}()

const byScore = "score"

// Rules are the game with its options settled.
type Rules struct {
	Target, Echo, Mimic int
}

// New settles the options.
func New(settings game.Settings) Rules {
	return Rules{Target: settings.Int("target"), Echo: settings.Int("echo"), Mimic: settings.Int("mimic")}
}

// Start returns a game before its first exchange.
func (r Rules) Start() *State { return r.At(Position{}) }

// At returns a game that starts from a position.
func (r Rules) At(p Position) *State {
	// A foul gives one spark, so this is room for any game.
	return &State{rules: r, Position: p, opening: p, past: make([]exchange, 0, 2*r.Target)}
}

// Contract presents the rules to Foxfire.
func (r Rules) Contract() game.Rules {
	least := min(r.Echo, r.Mimic)
	return game.Rules{
		Moves:     moveNames,
		Reasons:   []string{byScore},
		MaxLength: int(Over) * (2*((r.Target+least-1)/least) - 1),
		Start:     func() game.State { return r.Start() },
		Parse:     explainUnread,
		Openings:  func() []game.State { return []game.State{r.Start(), r.At(Position{Caller: 1})} },
		Position:  betweenExchanges,
	}
}

// betweenExchanges counts states as the published edition does: the position and
// the number of exchanges played.
func betweenExchanges(state game.State) (string, bool) {
	s := state.(*State)
	key := [...]byte{byte(s.Scores[0]), byte(s.Scores[1]), byte(s.Last[0]), byte(s.Last[1]), byte(s.Caller), byte(len(s.past))}
	return string(key[:]), s.now.made == Fly
}

// explainUnread says what is wrong with text that names no move.
func explainUnread(_ game.State, text string) (game.Move, error) {
	verb, route, _ := strings.Cut(text, " ")
	if !slices.Contains(phaseNames[:Over], verb) {
		return 0, fmt.Errorf("a move starts with fly, claim or reply, not %.20q", verb)
	}
	return 0, fmt.Errorf("the routes are fern, arch and reed, not %.20q", route)
}
