package rules

// A Field is a whole position, species included. Pins and crowns only ever go
// on a rival's mushroom, so a socket's owner says whose they are.
type Field struct {
	Surface
	// Low holds, by channel, the mushrooms under which a probe would rest low.
	// Together the two sets spell every species.
	Low [2]Sockets
}

// A Surface is what shows above the loam, without the height of the pins.
type Surface struct {
	// Planted holds each seat's mushrooms.
	Planted [2]Sockets
	// Marked holds the mushrooms with a pin in each [Channel], then at [Crown]
	// those with a crown.
	Marked [3]Sockets
}

// A Mark is what an action leaves on a rival mushroom: a pin in that [Channel],
// or a [Crown].
type Mark = Channel

// Crown is the [Mark] that is not a pin.
const Crown Mark = 2

// SpeciesAt returns the species in a socket that is not empty.
func (f *Field) SpeciesAt(s Socket) Species {
	return Species(f.Low[OneDot]>>s&1 | f.Low[TwoDot]>>s&1<<1)
}

// bury records the species of a new mushroom.
func bury(low *[2]Sockets, species Species, s Socket) {
	low[OneDot] |= Sockets(species&1) << (s & 31)
	low[TwoDot] |= Sockets(species>>1) << (s & 31)
}

// Links says which neighbours are of one species: a socket is in down if it is
// linked to the next row, and in across if to the next column.
type Links struct{ down, across Sockets }

// Links finds the neighbours of one species.
func (f *Field) Links() Links { return f.links(&f.Low) }

func (f *Surface) links(low *[2]Sockets) Links {
	filled, one, two := f.Planted[0]|f.Planted[1], low[OneDot], low[TwoDot]
	return Links{
		down:   filled & (filled >> 1) &^ (one ^ one>>1) &^ (two ^ two>>1) &^ lastRow,
		across: filled & (filled >> Rows) &^ (one ^ one>>Rows) &^ (two ^ two>>Rows),
	}
}

// Groves returns all the mushrooms that share a grove with one of these. The
// game has at most four of a species, so three steps reach them all.
func (l Links) Groves(from Sockets) Sockets { return l.step(l.step(l.step(from))) }

func (l Links) step(s Sockets) Sockets {
	return s | s&l.down<<1 | s>>1&l.down | s&l.across<<Rows | s>>Rows&l.across
}
