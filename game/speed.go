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

// Stepping returns s as a [Stepper]: itself if it is one, or else an adapter
// that lists moves into a buffer of its own. The adapter follows s, so call
// Count after changing s in any other way.
func Stepping(s State) Stepper {
	if stepper, ok := s.(Stepper); ok {
		return stepper
	}
	return &lister{state: s}
}

type lister struct {
	state State
	legal []Move
}

func (l *lister) Count() int {
	l.legal = l.legal[:0]
	if turn := l.state.Turn(); turn != Over {
		l.legal = l.state.Legal(turn.Next(), l.legal)
	}
	return len(l.legal)
}

func (l *lister) Step(i int) (Move, Turn, int) {
	move := l.legal[i]
	if err := l.state.Play(move); err != nil {
		panic("the rules refused a move that they listed as legal: " + err.Error())
	}
	return move, l.state.Turn(), l.Count()
}

// A Fingerprinter is a [State] that can hash a seat's [Key] without building
// the view.
type Fingerprinter interface {
	// Fingerprint is equal wherever the player's key is equal, and otherwise
	// differs in the way of a good 64-bit hash.
	Fingerprint(seat Seat) uint64
}

// Fingerprint hashes a player's [Key], quickly if s is a [Fingerprinter].
func Fingerprint(s State, seat Seat) uint64 {
	if f, ok := s.(Fingerprinter); ok {
		return f.Fingerprint(seat)
	}
	hash := uint64(seat)
	for _, entry := range s.View(seat).History() {
		for i := range len(entry) {
			hash = (hash ^ uint64(entry[i])) * golden
		}
		hash = Hash(hash, uint64(len(entry)))
	}
	return hash
}

// Hash folds one more word into a running hash, for use in fingerprints.
func Hash(hash, word uint64) uint64 { return mix((hash+1)*golden ^ word) }
