package rules

import "github.com/foxfire-games/foxfire/game"

// A Hand is one seat's secrets in a number: which of its mushrooms rest low in each
// channel, and its tray.
type Hand uint64

// Hand returns a seat's secrets.
func (s *State) Hand(seat game.Seat) Hand {
	mine := s.Planted[seat&1]
	return Hand(s.low[OneDot]&mine) | Hand(s.low[TwoDot]&mine)<<SocketCount | Hand(s.trays[seat&1])<<(2*SocketCount)
}

// SetHand gives a seat the secrets that it had in a game with the same sockets filled.
func (s *State) SetHand(seat game.Seat, h Hand) {
	mine, low := s.Planted[seat&1], h.Low()
	s.low = [2]Sockets{s.low[OneDot]&^mine | low[OneDot], s.low[TwoDot]&^mine | low[TwoDot]}
	s.trays[seat&1] = tray(h >> (2 * SocketCount))
}

// Low holds, by channel, the hand's mushrooms that rest low.
func (h Hand) Low() [2]Sockets {
	return [2]Sockets{Sockets(h) & WholeField, Sockets(h>>SocketCount) & WholeField}
}

// Holds returns how many of a species are still in the hand's tray.
func (h Hand) Holds(species Species) int { return tray(h >> (2 * SocketCount)).copies(species) }
