package game

// A Stepper is a [State] that can make its i-th legal move without listing
// them all, which is most of the work in a random game.
type Stepper interface {
	// Count returns how many moves are open to Turn().Next(), or 0 at the end.
	Count() int
	// Step plays the move at index i of Legal, where i is less than Count. It
	// returns that move, and the Turn and Count that follow.
	Step(i int) (played Move, next Turn, count int)
}

// A Fingerprinter is a [State] that can hash a seat's history without building
// the view.
type Fingerprinter interface {
	// Fingerprint is equal wherever the seat's history is equal, and otherwise
	// differs in the way of a good 64-bit hash.
	Fingerprint(seat Seat) uint64
}

// Hash folds one more word into a running hash, for use in fingerprints.
func Hash(hash, word uint64) uint64 { return mix((hash+1)*golden ^ word) }
