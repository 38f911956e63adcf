package encoder

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// A truth is a surface with every species. Side 0 is the mover's.
type truth struct {
	surface
	field rules.Field
	links rules.Links
	sides [2]rules.Sockets
	hands [2]rules.Hand
}

// EncodeState describes the groves as they really are, and how well each is hidden.
func (Encoder) EncodeState(state game.State, odds []float32, out []game.Feature) []game.Feature {
	s := state.(*rules.State)
	t := truth{field: s.Field()}
	t.see(s, odds)
	t.links, t.sides, t.hands = t.field.Links(), [2]rules.Sockets{t.mine, t.theirs}, [2]rules.Hand{s.Hand(t.seat), s.Hand(t.seat.Rival())}
	out = t.appendStanding(out)
	for species, all := range bySpecies(t.mine|t.theirs, t.field.Low) {
		for rest := all; rest != 0; {
			grove := t.links.Groves(rest & -rest)
			rest &^= grove
			out = t.appendGrove(out, grove, all, rules.Species(species))
		}
	}
	out = t.appendHarvest(out, scoreLead.and(s.Ply()/4), t.field)
	probable := t.field
	for side, hand := range t.hands {
		out = append(out, trayLeft.and(side).and(hand.Holds(rules.Deadhead)+hand.Holds(rules.Bracket)).and(hand.Holds(rules.Inkcap)+hand.Holds(rules.Hollow)).is())
		var crowns rules.Sockets
		out, crowns = t.appendTemptations(out, side)
		probable.Marked[rules.Crown] |= crowns
	}
	return t.appendHarvest(out, likelyHarvest.and(s.Ply()/2), probable)
}

// appendHarvest says by how much the mover would lead if this field were harvested, and
// whether it would win.
func (t *truth) appendHarvest(out []game.Feature, kind key, field rules.Field) []game.Feature {
	points, lead := t.state.Rules().Leads(&field)
	sign := 1 - 2*int(t.seat)
	return append(out, kind.and(within(sign*points, 9)).is(), kind.and(within(sign*points, 2)).and(within(sign*lead, 1)).is())
}

// appendGrove describes one grove, given all the mushrooms of its species.
func (t *truth) appendGrove(out []game.Feature, grove, all rules.Sockets, species rules.Species) []game.Feature {
	rarity, held := t.rarity(species), [2]int{min(1, t.hands[0].Holds(species)), min(1, t.hands[1].Holds(species))}
	if mine, theirs := grove&t.mine, grove&t.theirs; grove != grove&-grove || grove&t.crowns != 0 {
		// A plant could add to the grove, or better, join it to another.
		room := grove.Neighbours() & t.empty
		growth := some(room) + some(room&(all&^grove).Neighbours())
		shape := func(k key) key {
			return k.and(rarity).and(mine.Count()*3 + theirs.Count()).and(some(mine&t.crowns)*2 + some(theirs&t.crowns))
		}
		out = append(out,
			shape(grovePins).and(t.channels(mine)).and(t.channels(theirs)).is(),
			shape(groveGrowth).and(growth*held[0]).and(growth*held[1]).and(t.room(grove)).is())
	}
	for side, own := range t.sides {
		for rest := grove & own; rest != 0; rest &= rest - 1 {
			it := rest & -rest
			k := mushroomFuture.and(side).and(rarity).and(some(it & t.crowns)).and(t.room(it)*2 + held[1-side])
			out = append(out, k.and(t.channels(it)).is(), k.at(t.odds.of(it)[species]))
		}
	}
	return out
}

// appendTemptations describes the mushrooms that one side might crown, by what it can
// expect of each. It also returns the most tempting, as many as it has crowns for, up to two.
func (t *truth) appendTemptations(out []game.Feature, side int) (_ []game.Feature, crowns rules.Sockets) {
	own, others := t.sides[side&1], t.sides[^side&1]
	var favourites [2]rules.Sockets
	var most [2]float32
	for rest := others &^ t.crowns; rest != 0; rest &= rest - 1 {
		it := rest & -rest
		odds := t.odds.of(it)
		expected := 1 + rare(odds)
		for beside := it.Neighbours() & own; beside != 0; beside &= beside - 1 {
			kin := beside & -beside
			species := t.field.SpeciesAt(kin.First())
			expected += float32(odds[species&3] * float32(3+3*(species>>1)))
			out = appendLikely(out, temptation.and(side).and(t.rarity(species)).and(some(t.links.Groves(kin)&it)).and(some(kin&t.crowns)), odds[species&3])
		}
		if expected > most[0] {
			favourites, most = [2]rules.Sockets{it, favourites[0]}, [2]float32{expected, most[0]}
		} else if expected > most[1] {
			favourites[1], most[1] = it, expected
		}
	}
	for i, favourite := range favourites[:min(2, t.crownsLeft[side&1])] {
		if favourite != 0 {
			grove := t.links.Groves(favourite)
			out = append(out, likelyCrown.and(2*side+i).and(grove.Count()).and(t.rarity(t.field.SpeciesAt(favourite.First()))).
				and(some(grove&own&t.crowns)+2*some(grove&others&t.crowns)).and(min(8, int(most[i]))).is())
			crowns |= favourite
		}
	}
	return out, crowns
}
