package game

// An Encoder is a [Game] that describes its positions to a network. Without one,
// "foxfire learn" reads the fields and the history of each view, which works for
// any game but is slower, and cannot see that two positions are alike.
//
// Its methods are called only when a player is to move, from any number of
// goroutines, and should not allocate. Their odds are nil unless it is a [RangeEncoder].
type Encoder interface {
	// Encoding names the features. Change it whenever their meaning changes, so
	// that a model which learnt the old ones is refused.
	Encoding() string
	// EncodeView appends to view what the player to move knows of the position,
	// and to each moves[i] what it knows of the move legal[i]. It must read nothing
	// that is hidden from that player.
	EncodeView(s State, odds []float32, legal []Move, view []Feature, moves [][]Feature) []Feature
	// EncodeState appends the whole position, secrets included, from the side of
	// the player to move.
	EncodeState(s State, odds []float32, buf []Feature) []Feature
}

// A Feature is one fact about a position or a move.
type Feature struct {
	// Key names the fact, such as "I have two crowns left". Any numbering will do,
	// since a network learns only the keys that it meets.
	Key uint64
	// Weight is 1 for a fact that simply holds. A probability makes a good one too.
	Weight float32
}

// A RangeEncoder is an [Encoder] for a game in which every secret belongs to one
// seat's hand, a hand says nothing of the other, and a few hundred are possible.
//
// Foxfire then works out each seat's range, the probability of each hand given all
// that has been seen and the policy itself, and the network sees it. So in self-play
// every move is read as well as it can be, and the policy learns to give little away.
type RangeEncoder interface {
	// Hand packs all that only this seat knows into a number.
	Hand(s State, seat Seat) uint64
	// SetHand gives a seat the hand that it had in another game, which looked the
	// same to a spectator.
	SetHand(s State, seat Seat, hand uint64)
	// EncodeRanges appends the odds that the other methods are given, such as that
	// of each card's being in each hand. It must read no secret of s.
	EncodeRanges(s State, ranges [2]Range, odds []float32) []float32
}

// A Range lists the hands that a seat could hold.
type Range struct {
	Hands []uint64
	// Probabilities has an entry for each hand. They sum to 1.
	Probabilities []float64
}
