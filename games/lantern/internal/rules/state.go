package rules

import (
	"errors"
	"fmt"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

// A Position is what the table shows between exchanges.
type Position struct {
	Scores [2]int `json:"scores"`
	// Last is the route that each seat last flew, to which its leaf points.
	Last   [2]Route  `json:"last"`
	Caller game.Seat `json:"caller"`
}

// Forbidden is the route that nobody may choose in this exchange.
func (p Position) Forbidden() Route { return p.Last[p.Caller] }

// An exchange holds the first made of its three choices, by phase.
type exchange struct {
	routes [Over]Route
	made   Phase
	// fouler is the seat that broke off an exchange with fewer than three.
	fouler uint8
}

// award returns who scores an exchange that is finished or broken off, and
// how much.
func (r Rules) award(caller game.Seat, e exchange) (scorer game.Seat, stake int) {
	if e.made != Over {
		return game.Seat(e.fouler).Rival(), 1
	}
	scorer = caller
	if e.routes[Reply] == e.routes[Fly] {
		scorer = caller.Rival()
	}
	return scorer, r.stake(e.routes[Claim], e.routes[Reply])
}

func (r Rules) stake(claim, reply Route) int {
	if reply == claim {
		return r.Echo
	}
	return r.Mimic
}

func (r Rules) after(p Position, e exchange) Position {
	scorer, stake := r.award(p.Caller, e)
	p.Scores[scorer] = min(r.Target, p.Scores[scorer]+stake)
	if e.made == Over {
		p.Last[p.Caller] = e.routes[Fly]
	}
	p.Caller = p.Caller.Rival()
	return p
}

// Exchange returns the position after a whole exchange on open routes.
func (r Rules) Exchange(p Position, flown, claim, reply Route) Position {
	return r.after(p, exchange{routes: [Over]Route{flown, claim, reply}, made: Over})
}

// Winner returns the seat that has reached the target, if one has.
func (r Rules) Winner(p Position) (game.Seat, bool) {
	if p.Scores[1] == r.Target {
		return 1, true
	}
	return 0, p.Scores[0] == r.Target
}

// A State is a game with its secret.
type State struct {
	Position
	rules   Rules
	opening Position
	past    []exchange
	now     exchange
}

func (s *State) phase() Phase {
	if _, over := s.rules.Winner(s.Position); over {
		return Over
	}
	return s.now.made
}

// Turn says who moves next.
func (s *State) Turn() game.Turn {
	switch s.phase() {
	case Over:
		return game.Over
	case Reply:
		return game.TurnOf(s.Caller.Rival())
	default:
		return game.TurnOf(s.Caller)
	}
}

// Legal lists the two routes that are not forbidden.
func (s *State) Legal(seat game.Seat, buf []game.Move) []game.Move {
	if !s.Turn().Includes(seat) {
		return buf
	}
	open := s.Forbidden().Others()
	return append(buf, s.now.made.Move(open[0]), s.now.made.Move(open[1]))
}

// Play makes a move, or names the rule that it would break.
func (s *State) Play(m game.Move) error {
	phase, route := Split(m)
	switch {
	case m < 0 || int(m) >= len(moveNames):
		return errors.New("there is no such move")
	case s.phase() == Over:
		return errors.New("the game is over")
	case phase != s.now.made:
		return fmt.Errorf("an exchange goes fly, claim, reply, and %v must %v now", s.Turn().Next(), s.now.made)
	case route == s.Forbidden():
		return fmt.Errorf("%v is forbidden, because the Caller's leaf points to it", route)
	}
	s.now.routes[phase] = route
	if s.now.made++; s.now.made == Over {
		s.settle()
	}
	return nil
}

func (s *State) settle() {
	s.Position = s.rules.after(s.Position, s.now)
	s.past = append(s.past, s.now)
	s.now = exchange{}
}

// Rule takes "foul 0" or "foul 1". A foul stands in place of an exchange, or
// breaks off one that has begun.
func (s *State) Rule(text string) (bool, error) {
	verb, seat, _ := strings.Cut(text, " ")
	switch {
	case verb != "foul":
		return false, nil
	case seat != "0" && seat != "1":
		return true, errors.New("a foul names the seat that made it: foul 0 or foul 1")
	case s.phase() == Over:
		return true, errors.New("the game is over")
	}
	s.now.fouler = seat[0] - '0'
	s.settle()
	return true, nil
}

// Result gives the game to whoever has reached the target.
func (s *State) Result() game.Result {
	if winner, over := s.rules.Winner(s.Position); over {
		return game.Result{Payoffs: game.Win(winner), Scores: s.Scores, Reason: byScore}
	}
	return game.Result{Scores: s.Scores}
}

// CopyFrom makes s equal to another state.
func (s *State) CopyFrom(other game.State) {
	past := s.past
	*s = *other.(*State)
	s.past = append(past[:0], s.past...)
}

// Fingerprint hashes the exchanges as seat saw them.
func (s *State) Fingerprint(seat game.Seat) uint64 {
	hash, caller := uint64(seat), s.opening.Caller
	for _, e := range s.past {
		hash = game.Hash(hash, e.seenBy(seat, caller).word())
		caller = caller.Rival()
	}
	return game.Hash(hash, s.now.seenBy(seat, caller).word())
}

// hiddenFrom reports whether the exchange has a flight that seat has not seen.
func (e exchange) hiddenFrom(seat, caller game.Seat) bool {
	return seat != caller && e.made != Fly && e.made != Over
}

func (e exchange) seenBy(seat, caller game.Seat) exchange {
	if e.hiddenFrom(seat, caller) {
		e.routes[Fly] = 0
	}
	return e
}

func (e exchange) word() uint64 {
	return uint64(e.routes[Fly]) | uint64(e.routes[Claim])<<2 | uint64(e.routes[Reply])<<4 | uint64(e.made)<<6 | uint64(e.fouler)<<8
}
