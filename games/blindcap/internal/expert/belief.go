package expert

import (
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// A World is the game with one guess at a seat's species.
type World struct {
	State rules.State
	// Chance is how likely the guess is, given the pins and the seat's moves.
	Chance float64
}

// A reading follows every way that one seat could have planted, from the first
// move to the present, and weighs each by how well it explains that seat's moves.
type reading struct {
	*Intuition
	Settings
	subject game.Seat
	present *rules.State
	field   rules.Field

	worlds []World
	// careless holds each world's chance if the subject moves at random.
	careless []float64
}

// Worlds lists what the subject's mushrooms could be, to somebody who has seen
// the pins and the moves. It reads none of the subject's own secrets from the
// present state, but for the pins' heights.
//
// It weighs two accounts of the subject against each other: a good player who
// slips now and then, and one who moves at random. A few strange moves make the
// second the likelier, and then the moves stop counting as evidence.
func (e *Expert) Worlds(present *rules.State, subject game.Seat) (worlds []World, careless float64) {
	r := reading{Intuition: &e.intuition, Settings: e.Settings, subject: subject, present: present, field: present.Field()}
	r.follow(*present.Rules().Start(), 1-e.Careless, e.Careless)
	total := 0.0
	for i := range r.worlds {
		r.worlds[i].Chance += r.careless[i]
		total, careless = total+r.worlds[i].Chance, careless+r.careless[i]
	}
	for i := range r.worlds {
		r.worlds[i].Chance /= total
	}
	return r.worlds, careless / total
}

// follow carries the chance of the moves so far under the two accounts.
func (r *reading) follow(s rules.State, careful, careless float64) {
	for s.Ply() < r.present.Ply() {
		phase, mover := s.Rules().Due(s.Ply())
		socket, mark := r.present.Logged(s.Ply())
		move := rules.ActionMove(mark, socket)
		switch {
		case phase <= rules.Planting && mover == r.subject:
			r.branch(&s, phase, socket, careful, careless)
			return
		case phase <= rules.Planting:
			move = sowing(phase, r.field.SpeciesAt(socket), socket)
		case mover == r.subject:
			moves, chances := r.Policy(&s, r.Focus)
			careful, careless = careful*r.softened(chances, slices.Index(moves, move)), careless/float64(len(moves))
		}
		r.step(&s, move)
	}
	r.worlds, r.careless = append(r.worlds, World{State: s, Chance: careful}), append(r.careless, careless)
}

// branch follows each species that the subject could have put in a socket.
func (r *reading) branch(s *rules.State, phase rules.Phase, socket rules.Socket, careful, careless float64) {
	moves, chances := r.Policy(s, r.Focus)
	var likelihood [len(rules.AllSpecies)]float64
	for _, species := range rules.AllSpecies {
		if i := slices.Index(moves, sowing(phase, species, socket)); i >= 0 && r.fitsPins(species, socket) {
			likelihood[species] = r.softened(chances, i)
		}
	}
	for _, species := range rules.AllSpecies {
		if likelihood[species] > 0 {
			after := *s
			r.step(&after, sowing(phase, species, socket))
			r.follow(after, careful*likelihood[species], careless/float64(s.Count()))
		}
	}
}

func (r *reading) fitsPins(species rules.Species, socket rules.Socket) bool {
	return !slices.ContainsFunc(rules.Channels[:], func(c rules.Channel) bool {
		return r.field.Marked[c].Has(socket) && r.field.Low[c].Has(socket) != species.RestsLow(c)
	})
}

func (r *reading) softened(chances []float64, i int) float64 {
	return (1-r.Slip)*chances[i] + r.Slip/float64(len(chances))
}

func (r *reading) step(s *rules.State, move game.Move) {
	r.moves = s.Legal(s.Turn().Next(), r.moves[:0])
	s.Step(slices.Index(r.moves, move))
}

func sowing(phase rules.Phase, species rules.Species, socket rules.Socket) game.Move {
	if phase == rules.Seeding {
		return rules.SeedMove(species)
	}
	return rules.PlantMove(species, socket)
}
