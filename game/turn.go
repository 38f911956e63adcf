package game

import (
	"fmt"
	"math/bits"
)

// A Seat is a player, 0 or 1, or one of the two parties that do not play.
type Seat int

const (
	// Chance makes the moves that no player chooses, such as a deal.
	Chance Seat = 2
	// Spectator sees only what is public, and never moves.
	Spectator Seat = 3
)

// Rival returns the other player.
func (s Seat) Rival() Seat { return s ^ 1 }

// IsPlayer reports whether s is seat 0 or seat 1.
func (s Seat) IsPlayer() bool { return s == 0 || s == 1 }

func (s Seat) String() string {
	switch s {
	case Chance:
		return "chance"
	case Spectator:
		return "the spectator"
	default:
		return fmt.Sprintf("seat %d", int(s))
	}
}

// A Turn is the set of seats that have a move to make.
type Turn uint8

const (
	// Over means that the game has ended.
	Over Turn = 0
	// Both means that the players choose at once. The state still takes seat
	// 0's move first and then, as an ordinary turn, seat 1's; a table holds
	// seat 1's move if it arrives early. So seat 0's choice must change neither
	// what seat 1 sees nor what seat 1 may play.
	Both Turn = 3
)

// TurnOf returns the turn in which one player, or Chance, moves alone.
func TurnOf(seat Seat) Turn { return 1 << uint(seat&3) }

// Includes reports whether seat has a move to make.
func (t Turn) Includes(seat Seat) bool { return t>>uint(seat)&1 != 0 }

// Next returns the seat whose move is recorded next. It means nothing once the
// game is Over.
func (t Turn) Next() Seat { return Seat(bits.TrailingZeros8(uint8(t))) }
