package features

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/network"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// matches counts what pins can say of a rival mushroom and a species: that it is
// another, nothing yet, that either channel agrees, or that both do.
const matches = 5

var (
	moveSpace space

	moveMoment = moveSpace.block(moments)
	crownsLeft = moveSpace.block(4, 6, 6)

	plantSpecies = moveSpace.block(2, 2, 3, 3, 2)
	plantRoom    = moveSpace.block(2, 5, 4)
	plantByRival = moveSpace.block(2, matches, 2, 2, 2, 2)
	plantByOwn   = moveSpace.block(2, 2, 2, 3, 3, 2)

	markTarget  = moveSpace.block(3, 3, 3, 2, 2, 2)
	markFuture  = moveSpace.block(3, 2, 2, 2, 3)
	markByOwn   = moveSpace.block(3, 2, matches, 2, 2, 2, 2)
	markByRival = moveSpace.block(3, 3, 2, 2)

	// MoveShape is that of the network that ranks moves.
	MoveShape = moveSpace.shape()
)

// A Sight is what the mover knows of a position, arranged for describing moves.
type Sight struct {
	state  *rules.State
	seat   game.Seat
	moment network.Feature
	// crownCounts is how many crowns the mover and its rival have left.
	crownCounts [2]int

	mine, theirs, empty   rules.Sockets
	myLatest, theirLatest rules.Sockets
	one, two, crowns      rules.Sockets
	// low holds, by channel, the mushrooms known to rest low.
	low [2]rules.Sockets
	// own holds the mover's mushrooms by species, and could the rival's that the
	// pins allow to be each.
	own, could [4]rules.Sockets
}

// See takes in a position from the mover's side. It reads no rival secret.
func (v *Sight) See(s *rules.State) {
	_, seat := s.Rules().Due(s.Ply())
	*v = Sight{
		state: s, seat: seat, moment: moveMoment.at(moment(s)),
		mine: s.Planted[seat], theirs: s.Planted[seat.Rival()], myLatest: latest(s, seat), theirLatest: latest(s, seat.Rival()),
		one: s.Marked[rules.OneDot], two: s.Marked[rules.TwoDot], crowns: s.Marked[rules.Crown],
		low: s.SeenLow(seat),
	}
	v.empty = rules.WholeField &^ v.mine &^ v.theirs
	_, v.crownCounts[0] = left(s, seat)
	_, v.crownCounts[1] = left(s, seat.Rival())
	v.own = bySpecies(v.mine, v.low[rules.OneDot], v.low[rules.TwoDot])
	oneSays := [2]rules.Sockets{^v.low[rules.OneDot], v.low[rules.OneDot] | ^v.one}
	twoSays := [2]rules.Sockets{^v.low[rules.TwoDot], v.low[rules.TwoDot] | ^v.two}
	for species := range v.could {
		v.could[species] = v.theirs & oneSays[species&1] & twoSays[species>>1]
	}
}

// Move appends the features of a legal move.
func (v *Sight) Move(m game.Move, out []network.Feature) []network.Feature {
	p, kind := rules.Split(m), 3
	if p.Phase == rules.Acting {
		kind = int(p.Mark)
	}
	out = append(out, always, v.moment, crownsLeft.at(facts(kind).and(v.crownCounts[0], 6).and(v.crownCounts[1], 6)))
	switch p.Phase {
	case rules.Seeding:
		return append(out, v.species(p.Species))
	case rules.Planting:
		return v.plant(p.Species, p.Socket.Set(), append(out, v.species(p.Species)))
	default:
		return v.mark(p.Mark, p.Socket.Set(), out)
	}
}

// match grades a rival mushroom against a species; see matches.
func (v *Sight) match(it rules.Sockets, species rules.Species) int {
	return some(it&v.could[species&3]) * (1 + some(it&v.one) + 2*some(it&v.two))
}

// likeliest is 0 if none of these rival mushrooms can be the species, 2 if a pin
// speaks for one, and otherwise 1.
func (v *Sight) likeliest(among rules.Sockets, species rules.Species) int {
	among &= v.could[species&3]
	return some(among) + some(among&(v.one|v.two))
}

func (v *Sight) worth(species rules.Species) int { return worth(v.state.Rules(), species) }

// species describes what planting a species uses up.
func (v *Sight) species(species rules.Species) network.Feature {
	open := v.empty.Neighbours()
	return plantSpecies.at(facts(v.worth(species)).and(int(species&1), 2).and(v.state.Holds(v.seat, species), 3).
		and(v.likeliest(open, species), 3).any(v.own[species] & v.crowns))
}

func (v *Sight) plant(species rules.Species, at rules.Sockets, out []network.Feature) []network.Feature {
	beside, double := at.Neighbours(), facts(v.worth(species))
	out = append(out, plantRoom.at(double.and((beside&v.empty).Count(), 5).upTo((beside&v.theirs).Count(), 4)))
	for rest := beside & v.theirs; rest != 0; rest &= rest - 1 {
		it := rest & -rest
		beyond := it.Neighbours()
		out = append(out, plantByRival.at(double.and(v.match(it, species), matches).any(it&v.crowns).any(it&v.theirLatest).
			any(beyond&v.own[species]).any(beyond&v.could[species])))
	}
	for rest := beside & v.mine; rest != 0; rest &= rest - 1 {
		it := rest & -rest
		beyond := it.Neighbours()
		out = append(out, plantByOwn.at(double.any(it&v.own[species]).any(it&v.crowns).and(some(it&v.one)+some(it&v.two), 3).
			and(v.likeliest(beyond, species), 3).any(beyond&v.could[species]&v.crowns)))
	}
	return out
}

func (v *Sight) mark(mark rules.Mark, it rules.Sockets, out []network.Feature) []network.Feature {
	beside, kind := it.Neighbours(), facts(mark)
	var joinable [2]rules.Sockets
	for _, species := range rules.AllSpecies {
		if v.state.Holds(v.seat, species) > 0 {
			joinable[v.worth(species)] |= v.could[species]
		}
	}
	out = append(out,
		markTarget.at(kind.and(some(it&v.one)+some(it&v.low[rules.OneDot]), 3).and(some(it&v.two)+some(it&v.low[rules.TwoDot]), 3).
			any(it&v.crowns).any(it&v.theirLatest).any(v.one&v.two&v.theirs)),
		markFuture.at(kind.any(it&joinable[0]).any(it&joinable[1]).any(it&(v.one|v.two)).upTo((beside&v.empty).Count(), 3)))
	for _, species := range rules.AllSpecies {
		for rest := beside & v.own[species]; rest != 0; rest &= rest - 1 {
			own := rest & -rest
			beyond := own.Neighbours() &^ it
			out = append(out, markByOwn.at(kind.and(v.worth(species), 2).and(v.match(it, species), matches).any(own&v.crowns).
				any(own&v.myLatest).any(beyond&v.own[species]).any(beyond&v.could[species]&v.crowns)))
		}
	}
	var alike rules.Sockets
	for _, could := range v.could {
		alike |= could * rules.Sockets(some(could&it))
	}
	for rest := beside & v.theirs; rest != 0; rest &= rest - 1 {
		other := rest & -rest
		out = append(out, markByRival.at(kind.and(some(other&alike)+some(other&alike&(v.one|v.two)), 3).any(other&v.crowns).
			any(other.Neighbours()&v.mine&v.crowns)))
	}
	return out
}
