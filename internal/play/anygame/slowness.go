package anygame

import "github.com/foxfire-games/foxfire/game"

// Slowness is about how many moves of a game in Go take the time of one move from s. A script
// counts its own. It never depends on the clock, so whatever it sizes repeats.
func Slowness(s game.State) int {
	if slow, ok := s.(interface{ Slowness() int }); ok {
		return max(1, slow.Slowness())
	}
	return 1
}

// A positioned state can hash all that its future depends on, and nothing of how it came about.
type positioned interface{ Position() uint64 }
