package encoder

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// odds holds the probability of each species, to a spectator: in each socket, and then
// of its being still in each seat's tray.
type odds [(rules.SocketCount + 2) * 4]float32

// of returns the odds of one mushroom.
func (o *odds) of(it rules.Sockets) *[4]float32 { return (*[4]float32)(o[4*it.First():]) }

func (o *odds) held(seat game.Seat) *[4]float32 {
	return (*[4]float32)(o[4*(rules.SocketCount+seat&1):])
}

// rare is the probability of an inkcap or a hollow.
func rare(p *[4]float32) float32 { return p[rules.Inkcap] + p[rules.Hollow] }

// alike returns the probability that two mushrooms are the same common species, and the
// same rare one. The conversions keep some processors from fusing the arithmetic.
func alike(p, q *[4]float32) (common, rare float32) {
	return float32(p[0]*q[0]) + float32(p[1]*q[1]), float32(p[2]*q[2]) + float32(p[3]*q[3])
}

// Hand returns a seat's species.
func (Encoder) Hand(s game.State, seat game.Seat) uint64 { return uint64(s.(*rules.State).Hand(seat)) }

// SetHand changes a seat's species.
func (Encoder) SetHand(s game.State, seat game.Seat, hand uint64) {
	s.(*rules.State).SetHand(seat, rules.Hand(hand))
}

// After the odds come the guesses: the likely hands of the player who is not to move. Each is
// its sockets that rest low in either channel, which a float holds exactly, and its probability.
const guessSize, likely = 3, 0.008

// EncodeRanges sums the ranges into odds, and lists the guesses.
func (Encoder) EncodeRanges(state game.State, ranges [2]game.Range, out []float32) []float32 {
	var o odds
	for seat, held := range ranges {
		sown, tray := state.(*rules.State).Sown(game.Seat(seat)), o.held(game.Seat(seat))
		for i, packed := range held.Hands {
			hand, probability := rules.Hand(packed), float32(held.Probabilities[i])
			field := rules.Field{Low: hand.Low()}
			for _, socket := range sown {
				o[4*int(socket)+int(field.SpeciesAt(socket))] += probability
			}
			for _, species := range rules.AllSpecies {
				tray[species] += float32(probability * float32(min(1, hand.Holds(species))))
			}
		}
	}
	out = append(out, o[:]...)
	s := state.(*rules.State)
	_, mover := s.Rules().Due(s.Ply())
	held := ranges[^mover&1]
	for i, probability := range held.Probabilities {
		if low := rules.Hand(held.Hands[i]).Low(); probability >= likely {
			out = append(out, float32(low[0]), float32(low[1]), float32(probability))
		}
	}
	return out
}
