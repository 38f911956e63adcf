package anygame

import (
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

// Key names a view. It has perfect recall: two views with one key passed
// through the same keys and made the same moves on the way. A key made from
// the position alone would not, because it forgets the order of play.
func Key(v game.View) string {
	return v.Seat().String() + ": " + strings.Join(v.History(), ", ")
}

// stir is an odd multiplier with well-spread bits.
const stir = 0x9e3779b97f4a7c15

// Fingerprint hashes a player's [Key], quickly if s is a [game.Fingerprinter].
func Fingerprint(s game.State, seat game.Seat) uint64 {
	if f, ok := s.(game.Fingerprinter); ok {
		return f.Fingerprint(seat)
	}
	hash := uint64(seat)
	for _, entry := range s.View(seat).History() {
		hash = hashEntry(hash, entry)
	}
	return hash
}

func hashEntry(hash uint64, entry string) uint64 {
	for i := range len(entry) {
		hash = (hash ^ uint64(entry[i])) * stir
	}
	return game.Hash(hash, uint64(len(entry)))
}
