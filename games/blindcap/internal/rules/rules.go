// Package rules is Blindcap: Duel, as published by Autonomous Workshop.
//
// Each player plants six mushrooms of secret species, tests the rival's with
// probes, and crowns those that look like part of a large grove. [Options] lists
// what can be varied.
package rules

import "github.com/foxfire-games/foxfire/game"

// The shape of every game.
const (
	// Length is the number of moves.
	Length = 24
	// Mushrooms is how many each player has.
	Mushrooms = 6
	// MainRounds each give both players a plant and an action.
	MainRounds = 5
)

// Options are the rules that can be varied, with their published values.
var Options = []game.Option{
	game.IntOption("probes", 3, 1, MainRounds, "Probes each player spends in the five rounds; the other actions are crowns"),
	game.BoolOption("double", true, "Inkcap and hollow groves score double"),
	game.IntOption("tiebreaks", 5, 0, 5, "How many of the five tiebreaks are used"),
	game.ChoiceOption("closing", []string{"alternate", "same"},
		"Who leads the closing round: the second player (alternate) or the first (same)"),
	game.ChoiceOption("last-rounds", []string{"alternate", "swapped", "first", "second"},
		"Who leads rounds 4 and 5: the second player and then the first (alternate), the reverse (swapped), or the first or second player twice"),
	game.ChoiceOption("third-tiebreak", rowNames(thirdRows), "What the third tiebreak counts: different mushrooms probed, crowns on an inkcap or hollow (rare-crowns), or your own mushrooms in the groves that you crowned (own-harvested)"),
	game.ChoiceOption("ties", []string{"shared", "first", "second"},
		"Who wins when every tiebreak is level: both players, the first or the second"),
}

// Tournament shares no wins. docs/evidence.md says what is known of its balance.
var Tournament = game.Preset{
	Name: "tournament",
	Help: "Always has a winner: the last three leads change hands, and the first player wins a full tie.",
	Set:  map[string]string{"last-rounds": "swapped", "closing": "same", "ties": "first"},
}

// lastStarters gives the seats that start rounds 4 and 5, by option.
var lastStarters = map[string][]game.Seat{"alternate": {1, 0}, "swapped": {0, 1}, "first": {0, 0}, "second": {1, 1}}

// A Phase is the kind of move that is due.
type Phase uint8

// The phases. Acting is a probe or a crown; Closing is the last crown.
const (
	Seeding Phase = iota
	Planting
	Acting
	Closing
	Over
)

var phaseNames = [...]string{"seed", "plant", "act", "close", "over"}

// MarshalText writes the phase by name.
func (p Phase) MarshalText() ([]byte, error) { return []byte(phaseNames[p]), nil }

// Rules are the game with its options settled.
type Rules struct {
	Probes int
	Double bool

	rows []row
	// schedule is a power of two long, to spare the bounds checks.
	schedule [32]slot
}

// A slot is all that the order of play settles about one move.
type slot struct {
	phase Phase
	turn  game.Turn
	seat  uint8
	round uint8
	// planted counts the mover's mushrooms so far, and acted its actions.
	planted, acted uint8
	// sockets is how many are open to a seed or plant, and perSocket is 2^16
	// over that, rounded up, so that a multiplication can stand for a division.
	sockets   uint8
	perSocket uint32
	// probes and actions count the legal probes, and those with the legal
	// crowns, by how many probes the mover has spent.
	probes, actions [8]uint8
}

// New settles the options.
func New(settings game.Settings) *Rules {
	r := &Rules{Probes: settings.Int("probes"), Double: settings.Bool("double"), rows: rowsInForce(settings)}
	var planted, acted [2]uint8
	ply := 0
	add := func(phase Phase, round int, seat game.Seat) {
		s := &r.schedule[ply]
		*s = slot{phase: phase, turn: game.TurnOf(seat), seat: uint8(seat), round: uint8(round), planted: planted[seat], acted: acted[seat]}
		switch phase {
		case Seeding:
			s.offerSockets(1)
			planted[seat]++
		case Planting:
			s.offerSockets(SocketCount - planted[0] - planted[1])
			planted[seat]++
		default:
			s.offerActions(r.Probes, int(planted[seat.Rival()]))
			acted[seat]++
		}
		ply++
	}
	add(Seeding, 0, 0)
	add(Seeding, 0, 1)
	r.schedule[0].turn = game.Both
	for i, starter := range append([]game.Seat{0, 1, 0}, lastStarters[settings.Choice("last-rounds")]...) {
		for _, seat := range []game.Seat{starter, starter.Rival()} {
			add(Planting, i+1, seat)
			add(Acting, i+1, seat)
		}
	}
	closer := game.Seat(1)
	if settings.Choice("closing") == "same" {
		closer = 0
	}
	add(Closing, MainRounds+1, closer)
	add(Closing, MainRounds+1, closer.Rival())
	r.schedule[Length] = slot{phase: Over, round: MainRounds + 1}
	return r
}

func (s *slot) offerSockets(n uint8) {
	s.sockets, s.perSocket = n, 1<<16/uint32(n)+1
}

func (s *slot) offerActions(probes, rivals int) {
	for spent := range min(probes, int(s.acted)) + 1 {
		if spent < probes {
			s.probes[spent] = uint8(2*rivals - spent)
		}
		s.actions[spent] = s.probes[spent]
		if crowned := int(s.acted) - spent; s.phase == Closing || crowned < MainRounds-probes {
			s.actions[spent] += uint8(max(0, rivals-crowned))
		}
	}
}

// Due returns the phase and the seat of the move with this number, from 0.
func (r *Rules) Due(ply int) (Phase, game.Seat) {
	return r.schedule[ply].phase, game.Seat(r.schedule[ply].seat)
}

// Start returns a game before the seeds.
func (r *Rules) Start() *State {
	return &State{
		public: public{rules: r, empty: inOrder, untried: [2][2]lineup{{inOrder, inOrder}, {inOrder, inOrder}}},
		trays:  [2]tray{fullTray, fullTray},
	}
}

// Contract presents the rules to Foxfire.
func (r *Rules) Contract() game.Rules {
	return game.Rules{
		Moves:     moveNames,
		Reasons:   r.reasons(),
		MaxLength: Length,
		Start:     func() game.State { return r.Start() },
		Parse:     parse,
		Recall:    r.recall,
	}
}
