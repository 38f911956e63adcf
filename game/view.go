package game

// A View is everything one seat has seen.
//
// Give it a type of its own, with no field that could hold a secret, and build
// it from the state rather than blanking a copy. It is a snapshot: later moves
// do not change it. Its JSON encoding is what the browser draws.
//
// A view must follow from its seat and history alone. Two games that give a
// seat the same history must give it equal views and the same legal moves.
type View interface {
	// Seat is whose view this is.
	Seat() Seat
	// History has one entry for each move so far. An entry is the move's name
	// with "?" for each word the seat has not seen; a final "?" may stand for
	// all the remaining words. Words after the name say what the move showed.
	//
	//	plant ? b2
	//	probe d2 1 low
	//
	// When a secret comes out, its "?" is filled in. Nothing is ever taken
	// away: a seat remembers all that it saw and did.
	History() []string
}

// A BaseView is the least that a [View] can be. Embed it in a game's own view,
// beside the fields that the table should draw.
type BaseView struct {
	Viewer Seat `json:"-"`
	// Seen is the view's history.
	Seen []string `json:"-"`
}

// Seat returns Viewer.
func (v BaseView) Seat() Seat { return v.Viewer }

// History returns Seen.
func (v BaseView) History() []string { return v.Seen }

// A Sampler is a [View] that imagines worlds by itself. Without one, Foxfire
// lists every game that fits the view's history, which is slow or impossible
// where much is hidden.
type Sampler interface {
	// Sample overwrites world, a state of the same rules, with a game that fits
	// the view. It draws each in proportion to the product of chance's
	// probabilities and of the players' weights (see [Weigher]) on the way
	// there. It should not allocate.
	Sample(world State, rng *Rand)
}
