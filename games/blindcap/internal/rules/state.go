package rules

import (
	"encoding/binary"

	"github.com/foxfire-games/foxfire/game"
)

// public is the part of a game that everybody sees, but for the pins' heights.
type public struct {
	rules *Rules
	Surface
	// empty lists the open sockets, as places in plantSockets.
	empty lineup
	// untried lists, for each seat, the probes and then the crowns that it has
	// not made. They count the rival's mushrooms in the order of planting, so
	// the legal ones always come first. A probe is twice that plus the channel.
	untried [2][2]lineup
	// sown holds each seat's sockets in the order of planting.
	sown [2][8]Socket
	// log holds each move's socket, with an action's mark above markShift.
	log    [Length]uint8
	probed [2]uint8
	ply    uint8
}

const markShift = 5

func (p *public) now() *slot { return &p.rules.schedule[p.ply&31] }

// Ply is the number of moves so far.
func (p *public) Ply() int { return int(p.ply) }

// Logged returns where a past move was made, and its mark if it was an action.
func (p *public) Logged(ply int) (Socket, Mark) {
	return Socket(p.log[ply] & (1<<markShift - 1)), Mark(p.log[ply] >> markShift)
}

// Sown returns the sockets of a seat's mushrooms, in the order of planting. The
// caller must not change them.
func (p *public) Sown(seat game.Seat) []Socket { return p.sown[seat&1][:p.Planted[seat&1].Count()] }

// A State is a game with its secrets.
type State struct {
	public
	low   [2]Sockets
	trays [2]tray
}

// Field returns the position.
func (s *State) Field() Field { return Field{Surface: s.Surface, Low: s.low} }

// Rules returns the rules that the game is played under.
func (s *State) Rules() *Rules { return s.rules }

// Holds returns how many of a species a seat has yet to plant.
func (s *State) Holds(seat game.Seat, species Species) int { return s.trays[seat&1].copies(species) }

// Turn says who moves next.
func (s *State) Turn() game.Turn { return s.now().turn }

// CopyFrom makes s equal to another state.
func (s *State) CopyFrom(other game.State) { *s = *other.(*State) }

// Legal lists seeds and plants by species, and actions with the probes first.
func (s *State) Legal(seat game.Seat, buf []game.Move) []game.Move {
	now := s.now()
	if !now.turn.Includes(seat) {
		return buf
	}
	if now.phase >= Acting {
		for i := range s.Count() {
			kind, place := s.action(now, i)
			buf = append(buf, ActionMove(s.target(now, kind, s.untried[seat][kind].at(place))))
		}
		return buf
	}
	in := &stocks[s.trays[seat]]
	for _, species := range in.species[:in.kinds] {
		if now.phase == Seeding {
			buf = append(buf, SeedMove(species))
			continue
		}
		for i := range int(now.sockets) {
			buf = append(buf, plantMove(species, s.empty.at(i)))
		}
	}
	return buf
}

// Count is the number of legal moves.
func (s *State) Count() int { return s.count(s.now()) }

func (s *State) count(now *slot) int {
	if now.phase >= Acting {
		return int(now.actions[s.probed[now.seat&1]&7])
	}
	return int(stocks[s.trays[now.seat&1]].kinds) * int(now.sockets)
}

// Step plays the i-th legal move.
func (s *State) Step(i int) (game.Move, game.Turn, int) {
	now := s.now()
	seat := now.seat & 1
	var move game.Move
	if now.phase >= Acting {
		kind, place := s.action(now, i)
		mark, socket := s.target(now, kind, s.untried[seat][kind].take(place))
		s.Marked[mark] |= socket.Set()
		s.probed[seat] += uint8(1 - kind)
		s.log[s.ply] = uint8(mark)<<markShift | uint8(socket)
		move = ActionMove(mark, socket)
	} else {
		nth := i * int(now.perSocket) >> 16
		species, socket := stocks[s.trays[seat]].species[nth&3], seedSockets[seat]
		if move = SeedMove(species); now.phase == Planting {
			place := s.empty.take(i - nth*int(now.sockets))
			socket, move = plantSockets[place], plantMove(species, place)
		}
		s.Planted[seat] |= socket.Set()
		s.sown[seat][now.planted&7] = socket
		s.log[s.ply] = uint8(socket)
		s.trays[seat] = s.trays[seat].without(species)
		bury(&s.low, species, socket)
	}
	s.ply++
	next := s.now()
	return move, next.turn, s.count(next)
}

// action finds the i-th legal action: its kind, which is 0 for a probe and 1
// for a crown, and its place in that lineup. The choice is a coin toss to the
// branch predictor, so it is made with arithmetic.
func (p *public) action(now *slot, i int) (kind, place int) {
	probes := int(now.probes[p.probed[now.seat&1]&7])
	kind = (probes - 1 - i) >> 8 & 1
	return kind, i - probes&-kind
}

// target turns a number from an untried lineup into a mark and a socket.
func (p *public) target(now *slot, kind, number int) (Mark, Socket) {
	probe := 1 - kind
	return Mark(kind<<1 | number&probe), p.sown[^now.seat&1][number>>(probe&1)&7]
}

// Weight makes a rival imagine each mushroom in a tray as equally likely.
func (s *State) Weight(m game.Move) int64 {
	if p := Split(m); p.Phase != Acting {
		return int64(s.trays[s.now().seat].copies(p.Species))
	}
	return 1
}

// Fingerprint hashes the moves as everybody saw them, and what seat knows of
// the species.
func (s *State) Fingerprint(seat game.Seat) uint64 {
	low := s.SeenLow(seat)
	hash := uint64(low[OneDot]) | uint64(low[TwoDot])<<SocketCount | uint64(s.ply)<<40 | uint64(seat)<<48
	for i := 0; i < Length; i += 8 {
		hash = game.Hash(hash, binary.LittleEndian.Uint64(s.log[i:]))
	}
	return hash
}

// SeenLow returns, by channel, the mushrooms that seat knows to rest low.
func (s *State) SeenLow(seat game.Seat) [2]Sockets {
	open := s.openTo(seat)
	return [2]Sockets{s.low[OneDot] & (open | s.Marked[OneDot]), s.low[TwoDot] & (open | s.Marked[TwoDot])}
}

// openTo holds the mushrooms whose species seat has seen.
func (p *public) openTo(seat game.Seat) Sockets {
	switch {
	case p.ply == Length:
		return WholeField
	case seat.IsPlayer():
		return p.Planted[seat]
	default:
		return 0
	}
}
