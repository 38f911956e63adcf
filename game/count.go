package game

// A Counter is a [State] that counts whatever its designer wants to know, such
// as the cards that each seat drew. A report gives each count's distribution.
type Counter interface {
	// AppendCounts appends to buf what happened in a game that is Over. It is
	// called once a game, so it may work the counts out from the moves.
	AppendCounts(buf []Count) []Count
}

// A Count is how often something happened in one game.
//
// Names are not declared beforehand. Counts with one name and seat are added up,
// and a game that gives none counts 0. A report keeps the first [MaxCounts] names
// in alphabetical order, and says so if there were more.
type Count struct {
	Name string
	// Seat is the player that the count is of, or Spectator for the whole game.
	Seat  Seat
	Value int
}

// MaxCounts is the most names that a report shows.
const MaxCounts = 64

// A Dealer is a [State] that names each seat's opening deal, for a report's win
// rate by deal. Without one, a deal is what the seat saw of chance's moves before
// any player moved. So only a game that deals later, lets the players choose, or
// has too many deals to tell apart needs to be a Dealer.
type Dealer interface {
	// OpeningDeal names what seat started with, in a game that is Over: "king",
	// or a class of deals such as "a pair". It may return "" for no deal.
	OpeningDeal(seat Seat) string
}
