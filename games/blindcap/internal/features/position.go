package features

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/network"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// groveKinds counts a grove's worth, its members of each seat, and their crowns.
const groveKinds = 2 * 3 * 3 * 2 * 2

var (
	positionSpace space

	positionMoment = positionSpace.block(moments)
	carelessSide   = positionSpace.block(2, rules.Length/4)
	scoreLead      = positionSpace.block(3, 25)
	tieLead        = positionSpace.block(3, 3, 5, 3)
	actionsLeft    = positionSpace.block(2, 6, 6)
	trayLeft       = positionSpace.block(2, 5, 3)
	grovePins      = positionSpace.block(groveKinds, 2, 2, 2, 2)
	groveGrowth    = positionSpace.block(groveKinds, 3, 3)
	mushroomLooks  = positionSpace.block(2, 2, 2, 2, 2, 3, 2, 2, 2, 2)

	// PositionShape is that of the network that judges positions.
	PositionShape = positionSpace.shape()
)

// Nobody stands for the careless seat when both play well.
const Nobody = game.Spectator

// Position appends the features of a game in progress, secrets included. The
// careless seat will move at random from here on.
func Position(s *rules.State, careless game.Seat, out []network.Feature) []network.Feature {
	late := Late(s.Rules())
	sides := [2]game.Seat{late.Rival(), late}
	out = appendStanding(append(out, always, positionMoment.at(moment(s))), s, sides)
	if careless != Nobody {
		out = append(out, carelessSide.at(facts(careless^sides[0]).and(s.Ply()/4, rules.Length/4)))
	}

	field := s.Field()
	links, planted := field.Links(), [2]rules.Sockets{s.Planted[sides[0]&1], s.Planted[sides[1]&1]}
	one, two, crowns := s.Marked[rules.OneDot], s.Marked[rules.TwoDot], s.Marked[rules.Crown]
	empty := rules.WholeField &^ planted[0] &^ planted[1]
	var mixed, doubled rules.Sockets
	for species, all := range bySpecies(planted[0]|planted[1], field.Low[rules.OneDot], field.Low[rules.TwoDot]) {
		double := worth(s.Rules(), rules.Species(species))
		doubled |= all * rules.Sockets(double)
		held := [2]int{min(1, s.Holds(sides[0], rules.Species(species))), min(1, s.Holds(sides[1], rules.Species(species)))}
		for rest := all; rest != 0; {
			grove := links.Groves(rest & -rest)
			rest &^= grove
			early, late := grove&planted[0], grove&planted[1]
			mixed |= grove * rules.Sockets(some(early)&some(late))
			// A plant could add to the grove, or better, join it to another.
			room := grove.Neighbours() & empty
			growth := some(room) + some(room&(all&^grove).Neighbours())
			kind := facts(double).and(early.Count(), 3).and(late.Count(), 3).any(early & crowns).any(late & crowns)
			out = append(out,
				grovePins.at(kind.any(early&one).any(early&two).any(late&one).any(late&two)),
				groveGrowth.at(kind.and(growth*held[0], 3).and(growth*held[1], 3)))
		}
	}
	for side, own := range planted {
		newest := latest(s, sides[side])
		for rest := own; rest != 0; rest &= rest - 1 {
			it := rest & -rest
			beside := it.Neighbours()
			out = append(out, mushroomLooks.at(facts(side).any(it&doubled).any(it&one).any(it&two).any(it&crowns).
				upTo((beside&planted[1-side]).Count(), 3).any(beside&own).any(beside&empty).any(it&mixed).any(it&newest)))
		}
	}
	return out
}

// appendStanding describes who leads, and what each side has left.
func appendStanding(out []network.Feature, s *rules.State, sides [2]game.Seat) []network.Feature {
	one, two, crowns := s.Marked[rules.OneDot], s.Marked[rules.TwoDot], s.Marked[rules.Crown]
	low := s.Field().Low
	var both, under, sunk [2]int
	for side, seat := range sides {
		theirs := s.Planted[seat.Rival()&1]
		both[side] = (one & two & theirs).Count()
		under[side] = (one & crowns & theirs).Count() + (two & crowns & theirs).Count()
		sunk[side] = (one & low[rules.OneDot] & theirs).Count() + (two & low[rules.TwoDot] & theirs).Count()
		probes, crownsLeft := left(s, seat)
		common, rare := s.Holds(seat, rules.Deadhead)+s.Holds(seat, rules.Bracket), s.Holds(seat, rules.Inkcap)+s.Holds(seat, rules.Hollow)
		out = append(out, actionsLeft.at(facts(side).and(probes, 6).and(crownsLeft, 6)), trayLeft.at(facts(side).and(common, 5).and(rare, 3)))
	}
	tieRule := 0
	if winner, decided := s.Rules().TieWinner(); decided {
		tieRule = 1 + int(winner^sides[0])
	}
	scores := s.Result().Scores
	return append(out,
		scoreLead.at(facts(s.Ply()/8).within(scores[sides[0]&1]-scores[sides[1]&1], 12)),
		tieLead.at(facts(tieRule).within(both[0]-both[1], 1).within(under[0]-under[1], 2).within(sunk[0]-sunk[1], 1)))
}
