package game

// A Weigher is a [State] whose moves are not all equally likely.
type Weigher interface {
	// Weight returns a positive weight for a move that is legal now.
	//
	// On chance's turn, a move's probability is its weight over the total. On
	// a player's turn it is the number of ways to make the move, such as the
	// copies of a card in hand, and it shapes what a rival imagines of a
	// secret choice. Return 1 when there is nothing to say.
	Weight(Move) int64
}
