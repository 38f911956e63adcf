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

// Temperaments weighs four accounts of a player.
type Temperaments [4]float64

// A player moves at random, or leans toward the moves that the model likes, or
// keeps closely to them, or plans well but neither bluffs nor reads a rival's moves.
const (
	Careless = iota
	Casual
	Keen
	Plain
)

func (t Temperaments) sum() float64 { return t[Careless] + t[Casual] + t[Keen] + t[Plain] }

// A casual player follows the model's policy to the power of casualFocus, and a
// keen one to three times that.
const casualFocus, keenFocus = 0.6, 3 * 0.6

// focus is the power that suits a player who is casual or keen.
func (t Temperaments) focus() float64 {
	return casualFocus + (keenFocus-casualFocus)*t[Keen]/(t[Casual]+t[Keen]+1e-12)
}

// A reading follows every way that one seat could have planted, from the first
// move to the present, and weighs each by how well it explains that seat's moves.
type reading struct {
	*Expert
	subject game.Seat
	present *rules.State
	field   rules.Field

	worlds []World
	total  Temperaments
	// accounts holds each kind of player's chance of making each legal move.
	accounts []Temperaments
}

// Worlds lists what the subject's mushrooms could be, to somebody who has seen
// the pins and the moves. It reads none of the subject's own secrets from the
// present state, but for the pins' heights.
//
// It also says what kind of player the subject seems to be. A few strange moves
// make it seem careless, and then its moves stop counting as evidence.
func (e *Expert) Worlds(present *rules.State, subject game.Seat) ([]World, Temperaments) {
	r := reading{Expert: e, subject: subject, present: present, field: present.Field()}
	r.follow(*present.Rules().Start(), e.Expects)
	for i := range r.worlds {
		r.worlds[i].Chance /= r.total.sum()
	}
	normalize(r.total[:])
	return r.worlds, r.total
}

// follow carries the chance of the moves so far under each account.
func (r *reading) follow(s rules.State, chance Temperaments) {
	for s.Ply() < r.present.Ply() {
		phase, mover := s.Rules().Due(s.Ply())
		socket, mark := r.present.Logged(s.Ply())
		move := rules.ActionMove(mark, socket)
		switch {
		case phase <= rules.Planting && mover == r.subject:
			r.branch(&s, phase, socket, chance)
			return
		case phase <= rules.Planting:
			move = sowing(phase, r.field.SpeciesAt(socket), socket)
		case mover == r.subject:
			moves := r.weigh(&s)
			chance = r.after(chance, slices.Index(moves, move))
		}
		r.step(&s, move)
	}
	r.worlds = append(r.worlds, World{State: s, Chance: chance.sum()})
	for kind := range chance {
		r.total[kind] += chance[kind]
	}
}

// branch follows each species that the subject could have put in a socket.
func (r *reading) branch(s *rules.State, phase rules.Phase, socket rules.Socket, chance Temperaments) {
	moves := r.weigh(s)
	var chances [len(rules.AllSpecies)]Temperaments
	for _, species := range rules.AllSpecies {
		if i := slices.Index(moves, sowing(phase, species, socket)); i >= 0 && r.fitsPins(species, socket) {
			chances[species] = r.after(chance, i)
		}
	}
	for _, species := range rules.AllSpecies {
		if chances[species] != (Temperaments{}) {
			next := *s
			r.step(&next, sowing(phase, species, socket))
			r.follow(next, chances[species])
		}
	}
}

// weigh returns the legal moves, and fills in the accounts of them.
func (r *reading) weigh(s *rules.State) []game.Move {
	moves, chances := r.intuition.Policy(s, casualFocus)
	r.accounts = r.accounts[:0]
	for i, p := range chances {
		r.accounts, chances[i] = append(r.accounts, Temperaments{Casual: p}), p*p*p
	}
	for i, p := range normalize(chances) {
		r.accounts[i][Keen] = p
	}
	if r.habits != nil && r.subject != r.present.Turn().Next() {
		// One search is a noisy sample of the expert, so the model keeps half the say.
		for i, share := range r.habits.of(s) {
			r.accounts[i][Keen] = (r.accounts[i][Keen] + share) / 2
		}
	}
	if r.Expects[Plain] > 0 {
		moves, chances = r.intuition.policy(r.intuition.Model.Plain, s, 1)
		for i, p := range chances {
			r.accounts[i][Plain] = p
		}
	}
	return moves
}

// after multiplies each account's chance by that of its making the numbered move.
func (r *reading) after(chance Temperaments, move int) Temperaments {
	even := 1 / float64(len(r.accounts))
	chance[Careless] *= even
	for kind := Casual; kind < len(chance); kind++ {
		chance[kind] *= (1-r.Slip)*r.accounts[move][kind] + r.Slip*even
	}
	return chance
}

func (r *reading) fitsPins(species rules.Species, socket rules.Socket) bool {
	return !slices.ContainsFunc(rules.Channels[:], func(c rules.Channel) bool {
		return r.field.Marked[c].Has(socket) && r.field.Low[c].Has(socket) != species.RestsLow(c)
	})
}

func (r *reading) step(s *rules.State, move game.Move) {
	legal := s.Legal(s.Turn().Next(), r.intuition.moves[:0])
	r.intuition.moves = legal
	s.Step(slices.Index(legal, move))
}

func sowing(phase rules.Phase, species rules.Species, socket rules.Socket) game.Move {
	if phase == rules.Seeding {
		return rules.SeedMove(species)
	}
	return rules.PlantMove(species, socket)
}
