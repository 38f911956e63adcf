// Package features describes Blindcap's positions and moves to the expert's two
// networks. A feature is a combination of a few small facts. None names a socket,
// so what is learned in one place holds all over the field.
//
// Any change here changes what the weights mean: train them again.
package features

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/network"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// always is present in every example.
const always network.Feature = 0

// A space hands out a network's features, a block for each kind.
type space struct{ size int }

type block int

// block reserves every combination of facts that take so many values each.
func (s *space) block(radices ...int) block {
	first, size := 1+s.size, 1
	for _, radix := range radices {
		size *= radix
	}
	s.size += size
	return block(first)
}

func (s *space) shape() network.Shape {
	return network.Shape{Features: 1 + s.size, Heads: rules.Length}
}

func (b block) at(f facts) network.Feature { return network.Feature(int(b) + int(f)) }

// facts is a number with one digit for each fact, in the order of its block.
type facts int

// and adds a fact that is below radix.
func (f facts) and(value, radix int) facts { return f*facts(radix) + facts(value) }

// upTo adds a count, where the last value stands for that many or more.
func (f facts) upTo(count, radix int) facts { return f.and(min(count, radix-1), radix) }

// within adds a signed difference, clipped to a limit on each side.
func (f facts) within(difference, limit int) facts {
	return f.upTo(max(0, difference+limit), 2*limit+1)
}

// any adds whether a set has a member.
func (f facts) any(set rules.Sockets) facts { return 2*f + facts(some(set)) }

func some(set rules.Sockets) int { return int(-set >> 31) }

// The plies of the game's last plant, and of its first closing crown.
const (
	lastPlant    = rules.Length - 4
	firstClosing = rules.Length - 2
)

// Late is the seat that plants last. Features tell the seats apart by that, as
// it matters more than who began, and differs between variants.
func Late(r *rules.Rules) game.Seat {
	_, seat := r.Due(lastPlant)
	return seat
}

// moment says where a game is in the order of play.
func moment(s *rules.State) facts {
	r := s.Rules()
	_, mover := r.Due(s.Ply())
	_, closer := r.Due(firstClosing)
	return facts(s.Ply()).and(int(mover^Late(r)), 2).and(int(closer^Late(r)), 2)
}

const moments = rules.Length * 2 * 2

// spent returns how many probes and crowns a seat has placed.
func spent(s *rules.State, seat game.Seat) (probes, crowns int) {
	theirs := s.Planted[seat.Rival()&1]
	return (s.Marked[rules.OneDot] & theirs).Count() + (s.Marked[rules.TwoDot] & theirs).Count(), (s.Marked[rules.Crown] & theirs).Count()
}

// left returns how many probes, and crowns with the closing one, a seat still has.
func left(s *rules.State, seat game.Seat) (probes, crowns int) {
	probes, crowns = spent(s, seat)
	return s.Rules().Probes - probes, rules.MainRounds + 1 - s.Rules().Probes - crowns
}

// latest holds the mushroom that a seat planted last, if it has planted.
func latest(s *rules.State, seat game.Seat) rules.Sockets {
	if sown := s.Sown(seat); len(sown) > 0 {
		return sown[len(sown)-1].Set()
	}
	return 0
}

// bySpecies splits the sockets by what the two channels say.
func bySpecies(among, oneLow, twoLow rules.Sockets) [4]rules.Sockets {
	return [...]rules.Sockets{among &^ oneLow &^ twoLow, among & oneLow &^ twoLow, among &^ oneLow & twoLow, among & oneLow & twoLow}
}

// worth is 1 for a species that scores double, and otherwise 0.
func worth(r *rules.Rules, species rules.Species) int {
	if r.Double && species.Rare() {
		return 1
	}
	return 0
}
