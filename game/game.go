// Package game is the contract between a two-player game and Foxfire.
//
// A [Game] turns option [Settings] into [Rules], whose Start gives a [State].
// A State is the whole truth, secrets included, and only the referee holds
// one. Everybody else, bots and browsers alike, gets a [View]: what one seat
// has seen, and nothing more.
//
// Those three interfaces are all that a game must implement. It opts into
// more through the small optional interfaces here, such as [Weigher] for
// uneven chance, [Sampler] and [Stepper] for faster search, and [BotSource]
// for players of its own. Package gametest checks all of it.
package game

// A Game is a family of rules, one for each choice of its options.
type Game interface {
	// Info describes the game. It must return the same values every time.
	Info() Info
	// Rules returns the rules under the given settings, or says why that
	// combination cannot be played.
	Rules(Settings) (Rules, error)
}

// Info introduces a game.
type Info struct {
	// Name identifies the game in commands, records and addresses: lower-case
	// letters, digits and hyphens.
	Name string
	// Title and Summary are for people; the summary is one sentence.
	Title   string
	Summary string
	// Options are the rules that a player or designer may vary.
	Options []Option
	// Presets name combinations of the options.
	Presets []Preset
	// Glossary puts the options and the reasons into players' words.
	Glossary Glossary
	// FewChoices declares that turns offer fewer than three moves by design,
	// so that a playtest does not warn of it.
	FewChoices bool
}

// Rules are a game with every option settled. They never change, and any
// number of goroutines may share them.
type Rules struct {
	// Moves names every move, chance's included; a [Move] is an index here.
	// A name is lower-case words with single spaces. It has none of the marks
	// ? # , ; which histories and records give a meaning.
	Moves []string
	// Reasons lists every value that [Result.Reason] can take, in the order
	// the rules consult them.
	Reasons []string
	// MaxLength is the most moves a game can last, chance's included.
	MaxLength int
	// Start returns a new game before its first move.
	Start func() State

	// Parse, if set, reads a record's move that is not exactly a name in Moves:
	// another spelling, or a name with a remark after it. The text is already
	// in lower case with single spaces. Its error tells the writer what is
	// wrong, and may give away a secret, so a table never calls it.
	Parse func(s State, text string) (Move, error)
	// Recall, if set, rebuilds a view from its history. Without it, Foxfire
	// searches for a game that fits, which suits all but vast games.
	Recall func(seat Seat, history []string) (View, error)

	// Openings, if set, gives the states that a traversal starts from, in
	// place of Start.
	Openings func() []State
	// Position, if set, says what a traversal counts as a state. Two states
	// with one key must have the same future. It returns false part way through
	// what should count as one transition. Without it, every sequence of moves
	// is a state of its own.
	Position func(s State) (key string, counts bool)
}

// A Move is an index into [Rules.Moves].
type Move int32

// A State is one position, with all its secrets.
//
// Search calls Turn, Legal, Play, Result and CopyFrom millions of times, so
// they should not allocate. A struct of fixed-size fields gets that for free.
type State interface {
	// Turn says who moves next.
	Turn() Turn
	// Legal appends to buf the moves open to seat, which is none unless Turn
	// includes it. Their order may depend only on what that seat has seen.
	Legal(seat Seat, buf []Move) []Move
	// Play makes a move for Turn().Next(). If the move is not legal, Play
	// changes nothing and its error names the rule that would be broken.
	Play(Move) error
	// Result is the outcome once Turn is Over. Before that it holds only the
	// scores as they stand.
	Result() Result
	// View builds what seat 0, seat 1 or the Spectator has seen.
	View(seat Seat) View
	// CopyFrom makes this state equal to another of the same rules. The two
	// share nothing that either will change.
	CopyFrom(State)
}

// A Result says how a game came out.
type Result struct {
	// Payoffs are what each seat plays for, and the higher one wins. In a game
	// that is simply won or lost they are 1 and 0, or a half each.
	Payoffs [2]float64
	// Scores are the points as the players count them, if they count any.
	Scores [2]int
	// Reason names the rule that decided the game, from [Rules.Reasons].
	Reason string
}

// Win returns the payoffs of a game that seat has won.
func Win(seat Seat) (payoffs [2]float64) {
	payoffs[seat] = 1
	return payoffs
}

// Winner returns the seat with the higher payoff, or false if the win is shared.
func (r Result) Winner() (Seat, bool) {
	if r.Payoffs[1] > r.Payoffs[0] {
		return 1, true
	}
	return 0, r.Payoffs[0] > r.Payoffs[1]
}

// Lead is how far seat is ahead: in points, or in payoff if nobody has scored.
func (r Result) Lead(seat Seat) float64 {
	if r.Scores == [2]int{} {
		return r.Payoffs[seat] - r.Payoffs[seat.Rival()]
	}
	return float64(r.Scores[seat] - r.Scores[seat.Rival()])
}

// A Referee is a [State] that accepts rulings: events that happen only at a
// physical table, such as a foul. A record may hold one in place of a move,
// but none is ever legal. A ruling appears in every history as written.
type Referee interface {
	// Rule applies the ruling that text describes. It returns false, and
	// changes nothing, if the text is not a ruling at all.
	Rule(text string) (bool, error)
}

// A Describer is a [State] that can show itself to somebody who may see
// everything, as when a record is replayed.
type Describer interface {
	// Describe returns lines of plain text that call the seats by these names.
	Describe(players [2]string) string
}
