// Package encoder describes Blindcap to a network. A feature is a combination of a
// few small facts, weighed by its probability if it is in doubt. None names a socket,
// so what is learnt in one place holds all over the field, and each is told from the
// side of the player to move.
package encoder

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// Encoder is a [game.Encoder] and a [game.RangeEncoder].
type Encoder struct{}

// Encoding must change with the meaning of any feature, and the model be trained again.
func (Encoder) Encoding() string { return "blindcap-1" }

// A key is a kind of feature followed by small numbers, in five bits each.
type key uint64

// The kinds of feature. Each has seven bits, so a key's length shows how many numbers
// follow, and one kind can serve for keys of several lengths.
const (
	moment key = iota + 64
	order
	supplies
	tiebreaks
	tieStanding

	tray
	ownMushroom
	ownExposed
	rivalMushroom
	rivalJoinable
	rivalRare
	expectedLead
	border
	borderLooks

	spends
	speciesOdds
	plantRoom
	plantBridge
	plantByOwn
	plantByRival
	markTarget
	markOdds
	markFuture
	markByOwn
	markByRival
	groveOdds
	groveLink

	scoreLead
	trayLeft
	grovePins
	groveGrowth
	mushroomFuture
	temptation
	likelyCrown
	likelyHarvest

	forecastLead
)

func (k key) and(a int) key { return k<<5 | key(a) }

// is and at finish a feature: one that simply holds, and one with a weight.
func (k key) is() game.Feature               { return game.Feature{Key: uint64(k), Weight: 1} }
func (k key) at(weight float32) game.Feature { return game.Feature{Key: uint64(k), Weight: weight} }

// some is 1 if a set has a member, and otherwise 0.
func some(set rules.Sockets) int { return int(-set >> 31) }

// within clips a difference to a limit on each side, and counts from 0.
func within(difference, limit int) int { return min(max(difference, -limit), limit) + limit }

// bySpecies splits some mushrooms by what the two channels say.
func bySpecies(among rules.Sockets, low [2]rules.Sockets) [4]rules.Sockets {
	one, two := low[rules.OneDot], low[rules.TwoDot]
	return [...]rules.Sockets{among &^ one &^ two, among & one &^ two, among &^ one & two, among & one & two}
}
