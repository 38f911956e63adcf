package rules

// A Species is what a mushroom hides below the loam. Bit c is set if a probe
// rests low in channel c.
type Species uint8

// The four species.
const (
	Deadhead Species = iota
	Bracket
	Inkcap
	Hollow
)

// AllSpecies lists the species in the order of the key.
var AllSpecies = [...]Species{Deadhead, Bracket, Inkcap, Hollow}

var speciesNames = [...]string{"deadhead", "bracket", "inkcap", "hollow"}

func (s Species) String() string { return speciesNames[s] }

// MarshalText writes the species by name.
func (s Species) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// RestsLow reports whether a probe sinks through this species in a channel.
func (s Species) RestsLow(c Channel) bool { return s>>c&1 != 0 }

// Rare reports whether this is one of the two species that can score double.
func (s Species) Rare() bool { return s >= Inkcap }

// Copies is how many of this species each player has.
func (s Species) Copies() int { return fullTray.copies(s) }

// A Channel is one of the two ways under a mushroom.
type Channel uint8

// The channels, named for their marks.
const (
	OneDot Channel = iota
	TwoDot
)

// Channels lists both.
var Channels = [...]Channel{OneDot, TwoDot}

// Dots is the channel's number in a move: 1 or 2.
func (c Channel) Dots() int { return int(c) + 1 }

func height(low bool) string {
	if low {
		return "low"
	}
	return "high"
}

// A tray counts a player's unplanted mushrooms, in two bits for each species.
type tray uint8

const fullTray tray = 2<<(2*Deadhead) | 2<<(2*Bracket) | 1<<(2*Inkcap) | 1<<(2*Hollow)

func (t tray) copies(s Species) int   { return int(t >> (2 * s) & 3) }
func (t tray) without(s Species) tray { return t - 1<<(2*s&7) }

// A stock lists the species that a tray still holds.
type stock struct {
	species [4]Species
	kinds   uint32
}

var stocks = func() (all [256]stock) {
	for t := range all {
		for _, s := range AllSpecies {
			if in := &all[t]; tray(t).copies(s) > 0 {
				in.species[in.kinds] = s
				in.kinds++
			}
		}
	}
	return all
}()
