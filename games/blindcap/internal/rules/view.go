package rules

import (
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// A View is what one seat has seen. It is built from the public part of a game
// and the species that the seat knows, so it has no way to hold a secret.
type View struct {
	Viewer game.Seat `json:"seat"`
	// Phase is the kind of move due, and Mover the seat recorded next.
	Phase Phase     `json:"phase"`
	Mover game.Seat `json:"mover"`
	// Round is 0 for the seeds, then 1 to 5, then 6 for the closing crowns.
	Round int `json:"round"`
	// Key describes the species, with the viewer's own tray.
	Key []KeyRow `json:"key"`
	// SeedSockets are where each seat seeds.
	SeedSockets [2]Socket `json:"seed_sockets"`
	// Mushrooms are in the order of planting.
	Mushrooms []Mushroom `json:"mushrooms"`
	// Supplies are what each seat has left to spend.
	Supplies [2]Supply `json:"supplies"`
	// Harvest is there once the game is over.
	Harvest *Harvest `json:"harvest,omitempty"`

	public public
	// low holds, by channel, the mushrooms that the viewer knows to rest low.
	low [2]Sockets
	// hands are the secrets that each seat could hold, all equally likely.
	hands [2][]hand
}

// A KeyRow describes a species.
type KeyRow struct {
	Species Species `json:"species"`
	// Pins says how a probe rests in each channel: "low" or "high".
	Pins   [2]string `json:"pins"`
	Double bool      `json:"double"`
	Copies int       `json:"copies"`
	// InTray is how many the viewer has yet to plant.
	InTray int `json:"in_tray"`
}

// A Mushroom is a filled socket. Its pins and crown belong to its owner's rival.
type Mushroom struct {
	Socket Socket    `json:"socket"`
	Owner  game.Seat `json:"owner"`
	// Species is absent until the viewer has seen it.
	Species *Species `json:"species,omitempty"`
	// Could lists what it can still be, given every pin and the size of a set.
	Could []Species `json:"could"`
	// Pins holds "low", "high" or "" for each channel.
	Pins    [2]string `json:"pins"`
	Crowned bool      `json:"crowned"`
}

// A Supply is what a seat has left.
type Supply struct {
	Mushrooms int `json:"mushrooms"`
	Probes    int `json:"probes"`
	// Crowns includes the one kept for the closing round.
	Crowns int `json:"crowns"`
}

// View builds what a seat has seen.
func (s *State) View(seat game.Seat) game.View { return s.viewOf(seat, s.SeenLow(seat)) }

func (p *public) viewOf(seat game.Seat, low [2]Sockets) *View {
	now, open := p.now(), p.openTo(seat)
	v := &View{
		Viewer: seat, Phase: now.phase, Mover: game.Seat(now.seat), Round: int(now.round),
		SeedSockets: seedSockets, Mushrooms: []Mushroom{}, public: *p, low: low,
	}
	for owner, planted := range p.Planted {
		v.hands[owner] = p.hands(owner, [2]Sockets{open | p.Marked[OneDot], open | p.Marked[TwoDot]}, low)
		v.Supplies[owner] = Supply{
			Mushrooms: Mushrooms - planted.Count(),
			Probes:    p.rules.Probes - int(p.probed[owner]),
			Crowns:    MainRounds + 1 - p.rules.Probes - (p.Marked[Crown] &^ planted).Count(),
		}
	}
	for ply := range p.Ply() {
		if phase, owner := p.rules.Due(ply); phase <= Planting {
			socket, _ := p.Logged(ply)
			v.Mushrooms = append(v.Mushrooms, v.mushroom(owner, socket))
		}
	}
	for _, species := range AllSpecies {
		v.Key = append(v.Key, v.keyRow(species))
	}
	if p.ply == Length {
		v.Harvest = p.rules.explain(&Field{Surface: p.Surface, Low: low})
	}
	return v
}

func (v *View) keyRow(species Species) KeyRow {
	row := KeyRow{
		Species: species,
		Pins:    [2]string{height(species.RestsLow(OneDot)), height(species.RestsLow(TwoDot))},
		Double:  v.public.rules.Double && species.Rare(),
		Copies:  species.Copies(),
	}
	if v.Viewer.IsPlayer() && len(v.hands[v.Viewer]) > 0 {
		row.InTray = v.hands[v.Viewer][0].tray.copies(species)
	}
	return row
}

func (v *View) mushroom(owner game.Seat, socket Socket) Mushroom {
	m := Mushroom{Socket: socket, Owner: owner, Crowned: v.public.Marked[Crown].Has(socket)}
	if species, seen := v.speciesAt(socket); seen {
		m.Species = &species
	}
	var possible [len(AllSpecies)]bool
	for _, h := range v.hands[owner] {
		possible[(&Field{Low: h.low}).SpeciesAt(socket)] = true
	}
	m.Could = slices.DeleteFunc(slices.Clone(AllSpecies[:]), func(s Species) bool { return !possible[s] })
	for _, c := range Channels {
		if v.public.Marked[c].Has(socket) {
			m.Pins[c] = height(v.low[c].Has(socket))
		}
	}
	return m
}

func (v *View) speciesAt(socket Socket) (species Species, seen bool) {
	return (&Field{Low: v.low}).SpeciesAt(socket), v.public.openTo(v.Viewer).Has(socket)
}

// Seat is whose view this is.
func (v *View) Seat() game.Seat { return v.Viewer }

// History lists the moves, with "?" for a species that the viewer has not seen.
func (v *View) History() []string {
	history := make([]string, v.public.ply)
	for ply := range history {
		phase, _ := v.public.rules.Due(ply)
		socket, mark := v.public.Logged(ply)
		species, seen := v.speciesAt(socket)
		switch {
		case phase == Seeding && seen:
			history[ply] = moveNames[SeedMove(species)]
		case phase == Seeding:
			history[ply] = "seed ?"
		case phase == Planting && seen:
			history[ply] = moveNames[PlantMove(species, socket)]
		case phase == Planting:
			history[ply] = "plant ? " + socket.String()
		case mark == Crown:
			history[ply] = moveNames[ActionMove(mark, socket)]
		default:
			history[ply] = moveNames[ActionMove(mark, socket)] + " " + height(v.low[mark].Has(socket))
		}
	}
	return history
}
