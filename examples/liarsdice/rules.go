package main

import (
	"errors"
	"fmt"

	"github.com/foxfire-games/foxfire/game"
)

// Game is Liar's Dice. Each player rolls a die in secret. They take turns to
// bid that at least one, or two, of the dice show some face. Each bid must be
// higher than the last: a higher face, or more dice. Instead of bidding, a
// player may call "liar", and wins if the last bid is false.
type Game struct{}

const maxSides = 6

// Info introduces the game.
func (Game) Info() game.Info {
	return game.Info{
		Name:    "liarsdice",
		Title:   "Liar's Dice",
		Summary: "Roll one die each in secret, and raise the bid on what they show until somebody calls liar.",
		Options: []game.Option{
			game.IntOption("sides", maxSides, 2, maxSides, "faces on a die"),
			game.BoolOption("wild", true, "the highest face counts as any face"),
		},
	}
}

// Rules numbers the moves: the rolls, then the bids from the lowest, then the call.
func (Game) Rules(settings game.Settings) (game.Rules, error) {
	r := &rules{sides: settings.Int("sides"), wild: settings.Bool("wild")}
	for _, kind := range []string{"roll", "bid one", "bid two"} {
		for face := 1; face <= r.sides; face++ {
			r.moves = append(r.moves, fmt.Sprint(kind, " ", face))
		}
	}
	r.moves = append(r.moves, "liar")
	return game.Rules{
		Moves:     r.moves,
		Reasons:   []string{"a true bid", "a false bid"},
		MaxLength: 2 + 2*r.sides + 1,
		Start:     func() game.State { return &state{rules: r} },
	}, nil
}

type rules struct {
	sides int
	wild  bool
	moves []string
}

func (r *rules) face(m game.Move) int { return int(m)%r.sides + 1 }
func (r *rules) dice(m game.Move) int { return int(m) / r.sides }
func (r *rules) lowestBid() game.Move { return game.Move(r.sides) }
func (r *rules) liar() game.Move      { return game.Move(3 * r.sides) }

// A state is its moves. The first two are the rolls of seat 0 and seat 1.
type state struct {
	*rules
	played [2 + 2*maxSides + 1]game.Move
	made   int
}

func (s *state) Turn() game.Turn {
	switch {
	case s.made < 2:
		return game.TurnOf(game.Chance)
	case s.played[s.made-1] == s.liar():
		return game.Over
	default:
		return game.TurnOf(game.Seat(s.made % 2))
	}
}

var (
	errRoll  = errors.New("both dice are rolled first")
	errOpen  = errors.New("the first player opens with a bid")
	errRaise = errors.New("a player must raise the bid or call liar")
)

// open returns the run of moves that are legal now, and the rule that says so.
func (s *state) open() (first, last game.Move, rule error) {
	switch s.made {
	case 0, 1:
		return 0, s.lowestBid() - 1, errRoll
	case 2:
		return s.lowestBid(), s.liar() - 1, errOpen
	default:
		return s.played[s.made-1] + 1, s.liar(), errRaise
	}
}

func (s *state) Legal(seat game.Seat, buf []game.Move) []game.Move {
	if s.Turn().Includes(seat) {
		for m, last, _ := s.open(); m <= last; m++ {
			buf = append(buf, m)
		}
	}
	return buf
}

func (s *state) Play(m game.Move) error {
	if first, last, rule := s.open(); m < first || m > last {
		return rule
	}
	s.played[s.made] = m
	s.made++
	return nil
}

func (s *state) Result() game.Result {
	if s.Turn() != game.Over {
		return game.Result{}
	}
	bid, bidder := s.played[s.made-2], game.Seat(s.made%2)
	showing := 0
	for _, roll := range s.played[:2] {
		if face := s.face(roll); face == s.face(bid) || s.wild && face == s.sides {
			showing++
		}
	}
	if showing >= s.dice(bid) {
		return game.Result{Payoffs: game.Win(bidder), Reason: "a true bid"}
	}
	return game.Result{Payoffs: game.Win(bidder.Rival()), Reason: "a false bid"}
}

// AppendCounts gives a playtest's report each seat's bids, and its bluffs: bids on
// a face that its own die does not count as.
func (s *state) AppendCounts(counts []game.Count) []game.Count {
	for i := 2; i < s.made-1; i++ {
		seat := game.Seat(i % 2)
		counts = append(counts, game.Count{Name: "bids", Seat: seat, Value: 1})
		if own := s.face(s.played[seat]); own != s.face(s.played[i]) && (!s.wild || own != s.sides) {
			counts = append(counts, game.Count{Name: "bluffs", Seat: seat, Value: 1})
		}
	}
	return counts
}

func (s *state) CopyFrom(other game.State) { *s = *other.(*state) }
