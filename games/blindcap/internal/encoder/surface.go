package encoder

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// A surface is what everybody can see of a position.
type surface struct {
	state               *rules.State
	seat                game.Seat
	mine, theirs, empty rules.Sockets
	// one, two and crowns hold the marks, and sunk the pins that rest low, by channel.
	one, two, crowns rules.Sockets
	sunk             [2]rules.Sockets
	// probes and crownsLeft are what the mover, and then its rival, has left.
	probes, crownsLeft [2]int
	odds               *odds
}

func (u *surface) see(s *rules.State, summary []float32) {
	r := s.Rules()
	_, seat := r.Due(s.Ply())
	u.state, u.seat, u.mine, u.theirs = s, seat, s.Planted[seat&1], s.Planted[^seat&1]
	u.odds, u.empty = (*odds)(summary), rules.WholeField&^u.mine&^u.theirs
	u.one, u.two, u.crowns = s.Marked[rules.OneDot], s.Marked[rules.TwoDot], s.Marked[rules.Crown]
	u.sunk = s.SeenLow(game.Spectator)
	for side, marked := range [2]rules.Sockets{u.theirs, u.mine} {
		u.probes[side] = r.Probes - (u.one & marked).Count() - (u.two & marked).Count()
		u.crownsLeft[side] = rules.MainRounds + 1 - r.Probes - (u.crowns & marked).Count()
	}
}

// channels is 1 if any of these has a pin in the one-dot channel, plus 2 if in the two-dot.
func (u *surface) channels(it rules.Sockets) int { return some(it&u.one) + 2*some(it&u.two) }

// pins is what one mushroom's two channels show, from 0 to 8.
func (u *surface) pins(it rules.Sockets) int {
	return some(it&u.one) + some(it&u.sunk[rules.OneDot]) + 3*(some(it&u.two)+some(it&u.sunk[rules.TwoDot]))
}

// room counts the empty sockets beside some mushrooms, up to 2.
func (u *surface) room(of rules.Sockets) int { return min(2, (of.Neighbours() & u.empty).Count()) }

// rarity is 0 for a common species, 2 for one that scores double, and 1 for a rare
// one that does not.
func (u *surface) rarity(species rules.Species) int {
	if u.state.Rules().Double {
		return int(species & 2)
	}
	return int(species >> 1)
}

// place tells apart the sockets that no mirror of the field makes alike: by column
// from the seat's own end, and middle row or edge.
func place(socket rules.Socket, seat game.Seat) int {
	column := socket.Column()
	if seat == 1 {
		column = rules.Columns - 1 - column
	}
	return 2*column + socket.Row()&1
}

// appendStanding describes where the game is, and who would win a tie.
func (u *surface) appendStanding(out []game.Feature) []game.Feature {
	r, ply := u.state.Rules(), u.state.Ply()
	ours := func(ply int) int {
		_, seat := r.Due(ply)
		return int(1 ^ seat ^ u.seat)
	}
	tie := 0
	if winner, decided := r.TieWinner(); decided {
		tie = 1 + int(winner^u.seat)
	}
	lead := func(marks ...rules.Sockets) (n int) {
		for _, marked := range marks {
			n += (marked & u.theirs).Count() - (marked & u.mine).Count()
		}
		return n
	}
	both, under, sunk := lead(u.one&u.two), lead(u.one&u.crowns, u.two&u.crowns), lead(u.sunk[0], u.sunk[1])
	return append(out,
		moment.and(ply).is(),
		// What matters in the order of play is who starts the last rounds.
		order.and(ply).and(ours(rules.Length-10)).and(ours(rules.Length-6)).and(ours(rules.Length-2)).and(tie).is(),
		supplies.and(u.probes[0]).and(u.crownsLeft[0]).and(u.probes[1]).and(u.crownsLeft[1]).is(),
		(tiebreaks<<10 | key(r.Tiebreaks())).is(),
		tieStanding.and(within(both, 1)).and(min(2, u.probes[0])).and(min(2, u.probes[1])).is(),
		tieStanding.and(tie).and(within(both, 1)).and(within(under, 2)).and(within(sunk, 2)).is())
}
