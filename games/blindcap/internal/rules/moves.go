package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

// Moves are numbered in three blocks: seeds, plants, and actions.
const (
	firstPlant  = game.Move(len(AllSpecies))
	firstAction = firstPlant + game.Move(len(AllSpecies)*len(plantSockets))
	moveCount   = firstAction + game.Move(Crown+1)*SocketCount
)

// SeedMove is the move that seeds a species.
func SeedMove(species Species) game.Move { return game.Move(species) }

// PlantMove is the move that plants a species in a socket other than a seed's.
func PlantMove(species Species, s Socket) game.Move {
	return plantMove(species, slices.Index(plantSockets[:], s))
}

func plantMove(species Species, place int) game.Move {
	return firstPlant + game.Move(int(species)*len(plantSockets)+place)
}

// ActionMove is the probe or crown that leaves a mark in a socket.
func ActionMove(mark Mark, s Socket) game.Move {
	return firstAction + game.Move(mark)*SocketCount + game.Move(s)
}

// Parts are the words of a move. Only a seed or plant has a species, only a
// plant or action a socket, and only an action a mark.
type Parts struct {
	// Phase is Seeding, Planting or Acting.
	Phase   Phase
	Species Species
	Socket  Socket
	Mark    Mark
}

// Split takes a move apart.
func Split(m game.Move) Parts {
	switch {
	case m < firstPlant:
		return Parts{Phase: Seeding, Species: Species(m)}
	case m < firstAction:
		i := int(m - firstPlant)
		return Parts{Phase: Planting, Species: Species(i / len(plantSockets)), Socket: plantSockets[i%len(plantSockets)]}
	default:
		m -= firstAction
		return Parts{Phase: Acting, Mark: Mark(m / SocketCount), Socket: Socket(m % SocketCount)}
	}
}

var moveNames = func() (names []string) {
	for m := range moveCount {
		switch p := Split(m); {
		case p.Phase == Seeding:
			names = append(names, fmt.Sprint("seed ", p.Species))
		case p.Phase == Planting:
			names = append(names, fmt.Sprint("plant ", p.Species, " ", p.Socket))
		case p.Mark == Crown:
			names = append(names, fmt.Sprint("crown ", p.Socket))
		default:
			names = append(names, fmt.Sprint("probe ", p.Socket, " ", p.Mark.Dots()))
		}
	}
	return names
}()

var moveForms = map[string]string{
	"seed":  "seed SPECIES",
	"plant": "plant SPECIES SOCKET",
	"probe": "probe SOCKET CHANNEL, with low or high after it if you like",
	"crown": "crown SOCKET",
}

// parse reads the moves that are not spelt as their names, and explains the
// ones that cannot be read.
func parse(state game.State, text string) (game.Move, error) {
	verb, rest, _ := strings.Cut(text, " ")
	form, known := moveForms[verb]
	if !known {
		return 0, fmt.Errorf("a move starts with seed, plant, probe or crown, not %.20q", verb)
	}
	s := state.(*State)
	in := wordReader{words: slices.DeleteFunc(strings.Fields(rest), isFiller), form: form}
	var move game.Move
	switch verb {
	case "seed":
		move = SeedMove(in.species())
		if own := seedSockets[s.now().seat]; len(in.words) > 0 && in.socket() != own && s.now().phase == Seeding {
			in.fail(fmt.Errorf("seat %d seeds in %v", s.now().seat, own))
		}
	case "plant":
		species, socket := in.species(), in.socket()
		if slices.Contains(seedSockets[:], socket) {
			in.fail(fmt.Errorf("%v is taken by a seed", socket))
		}
		move = PlantMove(species, socket)
	case "crown":
		move = ActionMove(Crown, in.socket())
	default:
		socket, channel := in.socket(), in.channel()
		move = ActionMove(channel, socket)
		if len(in.words) > 0 {
			in.fail(s.checkHeight(move, in.oneOf("a probe rests low or high", "high", "low") == 1))
		}
	}
	if len(in.words) > 0 {
		in.fail(in.wrongForm())
	}
	return move, in.err
}

// isFiller reports whether a word only makes a move read as a sentence.
func isFiller(word string) bool { return slices.Contains([]string{"at", "in", "on", "channel"}, word) }

// checkHeight compares a noted result with the species. An illegal probe is
// left for Play to explain.
func (s *State) checkHeight(probe game.Move, low bool) error {
	p, field := Split(probe), s.Field()
	if species := field.SpeciesAt(p.Socket); s.broken(p) == nil && species.RestsLow(p.Mark) != low {
		return fmt.Errorf("the %v in %v holds a probe %s in channel %d, not %s",
			species, p.Socket, height(!low), p.Mark.Dots(), height(low))
	}
	return nil
}

// A wordReader takes the words after a verb, and keeps its first error.
type wordReader struct {
	words []string
	form  string
	err   error
}

func (r *wordReader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *wordReader) wrongForm() error { return fmt.Errorf("the form is %s", r.form) }

// oneOf takes a word and returns its place among the choices.
func (r *wordReader) oneOf(rule string, choices ...string) int {
	if len(r.words) == 0 {
		r.fail(r.wrongForm())
		return 0
	}
	word := strings.Trim(r.words[0], "(),")
	r.words = r.words[1:]
	i := slices.Index(choices, word)
	if i < 0 {
		r.fail(fmt.Errorf("%s, not %.20q", rule, word))
	}
	return max(i, 0)
}

func (r *wordReader) species() Species {
	return Species(r.oneOf("the species are deadhead, bracket, inkcap and hollow", speciesNames[:]...))
}

func (r *wordReader) socket() Socket {
	var names []string
	for s := range WholeField.All() {
		names = append(names, s.String())
	}
	return Socket(r.oneOf("the sockets run from a1 to f3", names...))
}

func (r *wordReader) channel() Channel {
	return Channel(r.oneOf("the channels are 1 and 2", "1", "2", "one", "two", "one-dot", "two-dot") % 2)
}
