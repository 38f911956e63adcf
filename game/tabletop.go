package game

// A TabletopView is a [View] that can lay itself out as cards and pieces. The
// browser draws that, and lets the player move by touching them, so the game
// needs no JavaScript. A [TableSource] is drawn by its own module instead.
type TabletopView interface {
	// Tabletop is called only for a page or a check, never by a bot. Like the
	// rest of the view, it must follow from the seat and its history alone.
	Tabletop() Tabletop
}

// A Tabletop is what one seat sees on the table.
//
// A Name is for the program, and a Title or Label for people; left empty, it is
// made from the name. Text is never read as markup. In any of it but a face's,
// {0} and {1} stand for the players' names. docs/tables.md gives the limits.
type Tabletop struct {
	// Faces and Actions are usually the same in every view, and may be shared.
	Faces   []Face   `json:"faces,omitempty"`
	Actions []Action `json:"actions,omitempty"`
	// Zones and Tracks are drawn in this order, each on its owner's side.
	Zones  []Zone  `json:"zones,omitempty"`
	Tracks []Track `json:"tracks,omitempty"`
	// Prompt tells the viewer what to do, and is shown only on their turn.
	Prompt string `json:"prompt,omitempty"`
	// Log tells the whole game so far, from its start.
	Log []LogLine `json:"log,omitempty"`
}

// An Owner is the player to whom something on the table belongs. The zero Owner
// is nobody: the thing is shared.
type Owner uint8

// OwnerOf returns seat as an owner. Chance and the Spectator are nobody.
func OwnerOf(seat Seat) Owner {
	if !seat.IsPlayer() {
		return 0
	}
	return Owner(seat + 1)
}

// A Shape is a kind of piece. The zero Shape is a [Card].
type Shape uint8

// The shapes.
const (
	Card Shape = iota
	Token
	Die
)

// A Face is what one kind of piece shows.
type Face struct {
	// Name is the word for it in a move, such as "owl".
	Name  string `json:"name"`
	Title string `json:"title,omitempty"`
	// Help says what the piece does.
	Help  string `json:"help,omitempty"`
	Shape Shape  `json:"shape,omitempty"`
	// Mark is a rank or a symbol, such as "7" or "♠". A die whose mark, or else
	// whose name, is a number from 1 to 9 shows that many pips.
	Mark string `json:"mark,omitempty"`
	// Colour is as in "#e0a03c". Without one, each face is given its own.
	Colour string `json:"colour,omitempty"`
	// Art is the text of an SVG file. It is shown as an image, so it can run no
	// script and load no other file.
	Art string `json:"art,omitempty"`
}

// A Piece is one card, token or die.
type Piece struct {
	// Face is a face's name, or "" if the viewer cannot see it.
	Face string `json:"face,omitempty"`
	// Back is the shape of a piece whose face the viewer cannot see.
	Back  Shape `json:"back,omitempty"`
	Owner Owner `json:"owner,omitempty"`
	// Cell is where the piece stands, in a zone that has cells. The first piece
	// in a cell is drawn large, and the others small, upon it.
	Cell string `json:"cell,omitempty"`
	// Exposed marks a secret of the viewer's that the rival has seen.
	Exposed bool `json:"exposed,omitempty"`
}

// A Zone is a place for pieces. They lie side by side, as a hand or dice do,
// unless it is Stacked or has Cells.
type Zone struct {
	// Name may be used once for each owner, as with each player's "hand".
	Name   string  `json:"name"`
	Title  string  `json:"title,omitempty"`
	Help   string  `json:"help,omitempty"`
	Owner  Owner   `json:"owner,omitempty"`
	Pieces []Piece `json:"pieces,omitempty"`
	// Stacked makes a deck or a pile, with its last piece on top, and a count.
	Stacked bool `json:"stacked,omitempty"`
	// Screened means that more pieces may lie there, out of the viewer's sight.
	Screened bool `json:"screened,omitempty"`
	// Cells makes a board. It names the cells row by row, from the top left, with
	// "" for a gap: {{"a2", "b2"}, {"a1", "b1"}}.
	Cells [][]string `json:"cells,omitempty"`
	// Facing means that the players sit at opposite ends of the board, as in chess:
	// seat 0 at its foot, so that seat 1 sees it turned half round.
	Facing bool `json:"facing,omitempty"`
}

// A Track is a number or a word that the players keep an eye on, such as a score.
type Track struct {
	// Name may be used once for each owner.
	Name  string `json:"name"`
	Title string `json:"title,omitempty"`
	Help  string `json:"help,omitempty"`
	Owner Owner  `json:"owner,omitempty"`
	Value int    `json:"value"`
	// Text, if set, is shown in place of Value.
	Text string `json:"text,omitempty"`
	// Min and Max, if they differ, are the ends of a scale on which Value is shown.
	Min int `json:"min,omitempty"`
	Max int `json:"max,omitempty"`
}

// An Action describes the moves whose names begin with one word. Each later word
// fills a slot: "plant inkcap b2" has the verb "plant" and two slots. A move may
// stop short of the last slots. The page offers only what leads to a legal move,
// and gives a button to any word that it cannot find on the table.
type Action struct {
	Verb  string `json:"verb"`
	Label string `json:"label,omitempty"`
	Help  string `json:"help,omitempty"`
	// Zone, if set, is touched to choose the verb, as a deck is to draw.
	Zone  string `json:"zone,omitempty"`
	Slots []Slot `json:"slots,omitempty"`
}

// A Slot is one choice within a move.
type Slot struct {
	// Label asks for it, as in "Choose a socket".
	Label string `json:"label,omitempty"`
	// Before leads up to the word when the move is read out, as "to" does in
	// "Step a1 to b1".
	Before string `json:"before,omitempty"`
	// Zone, if set, is where the word is touched: it is the name of a cell there,
	// or of a piece's face. Of zones with one name, the mover's own is meant, or
	// else the shared one, or else the rival's.
	Zone string `json:"zone,omitempty"`
	// Faces means that the words name faces, which their buttons then show.
	Faces bool `json:"faces,omitempty"`
}

// A LogLine tells of one thing that happened.
type LogLine struct {
	// Text is a sentence, such as "{0} draws a card."
	Text string `json:"text"`
	// Move counts the moves made when it happened, chance's included: the lines
	// that tell of History()[i], and of what it led to, have i+1. From that the
	// page knows what is news, and what the rival last did and touched.
	Move int `json:"move"`
	// Pieces are shown beside the sentence, such as the cards of a showdown.
	Pieces []Piece `json:"pieces,omitempty"`
	// EndsRound has the line announced across the table.
	EndsRound bool `json:"ends_round,omitempty"`
}
