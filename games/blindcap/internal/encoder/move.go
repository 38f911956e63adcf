package encoder

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// planting stands beside the three marks as a kind of move.
const planting = int(rules.Crown) + 1

func (v *sight) appendPlant(out []game.Feature, p rules.Parts) []game.Feature {
	species, rarity := p.Species, v.rarity(p.Species)
	out = append(out, spends.and(planting).and(v.state.Ply()/2).and(int(species)).and(v.holds[species]).is())
	if p.Phase == rules.Seeding {
		return out
	}
	at := p.Socket.Set()
	beside, seemsHeld := at.Neighbours(), v.odds.held(v.seat)
	room := beside & v.empty
	out = append(out,
		plantRoom.and(rarity).and(room.Count()).and(place(p.Socket, v.seat)).is(),
		speciesOdds.and(rarity).and(some(room)).and(some(beside&v.theirs)).at(v.odds.held(v.seat.Rival())[species]))
	grove := at | v.kin.Groves(beside&v.own[species])
	for rest := beside & v.mine; rest != 0; rest &= rest - 1 {
		it := rest & -rest
		k := plantByOwn.and(rarity).and(some(it & grove)).and(some(it & v.crowns))
		out = appendLikely(append(out, k.and(v.room(it)).is()), k, v.odds.of(it)[species])
	}
	for rest := beside & v.theirs; rest != 0; rest &= rest - 1 {
		it := rest & -rest
		// How the plant looks matters as much as what it is: it may be a bluff.
		common, rare := alike(seemsHeld, v.odds.of(it))
		k := plantByRival.and(some(it & v.crowns))
		out = append(out, k.and(rarity).and(v.channels(it)).and(v.room(it)).is())
		out = appendLikely(appendLikely(out, k.and(0).and(rarity), common), k.and(1).and(rarity), rare)
	}
	for rest := grove.Neighbours() & v.theirs; rest != 0; rest &= rest - 1 {
		out = v.appendGrove(out, planting, rest&-rest, species, grove)
	}
	// A later plant in an empty socket between them could link this one to these.
	across, bridged := room.Neighbours()&^beside&^at, float32(0)
	for rest := across & v.theirs; rest != 0; rest &= rest - 1 {
		bridged += v.odds.of(rest & -rest)[species]
	}
	return appendLikely(out, plantBridge.and(rarity).and(v.holds[species]).and(some(across&v.theirs&v.crowns)), bridged)
}

func (v *sight) appendMark(out []game.Feature, mark rules.Mark, socket rules.Socket) []game.Feature {
	it, kind := socket.Set(), int(mark)
	beside, theirs, crowned := it.Neighbours(), v.odds.of(it), some(it&v.crowns)
	sown, rivals := v.state.Sown(v.seat), v.state.Sown(v.seat.Rival())
	latest, newest := sown[len(sown)-1].Set(), some(it&rivals[len(rivals)-1].Set())
	// low is the probability that a probe rests low, or for a crown that it scores double.
	low := rare(theirs)
	if mark == rules.OneDot {
		low = theirs[rules.Bracket] + theirs[rules.Hollow]
	}
	out = append(out,
		spends.and(kind).and(v.state.Ply()/2).and(v.probes[0]).and(v.crownsLeft[0]).is(),
		markTarget.and(kind).and(v.channels(it)).and(crowned).and(newest).and(some(v.one&v.two&v.theirs)).and(min(2, v.probes[0])).is(),
		markFuture.and(kind).and(v.room(it)).and(place(socket, v.seat)).is(),
		markOdds.and(kind).and(crowned).at(low),
		markOdds.and(kind).and(crowned).and(v.room(it)).at(4*low*(1-low)))
	if mark == rules.Crown {
		out = v.appendForecast(out, it)
	}
	joinsCommon, joinsRare := v.joinable(it)
	out = appendLikely(out, markFuture.and(kind).and(0).and(crowned).and(v.room(it)), joinsCommon)
	out = appendLikely(out, markFuture.and(kind).and(1).and(crowned).and(v.room(it)), joinsRare)
	for rest := beside & v.mine; rest != 0; rest &= rest - 1 {
		own := rest & -rest
		common, rare := alike(v.odds.of(own), theirs)
		k := markByOwn.and(kind).and(some(own & v.crowns)).and(some(own & latest))
		out = append(out, k.and(some(own&(v.own[rules.Inkcap]|v.own[rules.Hollow]))).is())
		out = appendLikely(out, k, common+rare+rare)
	}
	for rest := beside & v.theirs; rest != 0; rest &= rest - 1 {
		other := rest & -rest
		common, _ := alike(v.odds.of(other), theirs)
		out = appendLikely(out, markByRival.and(kind).and(some(other&v.crowns)), common)
	}
	for _, species := range rules.AllSpecies {
		if kin := beside & v.own[species]; kin != 0 {
			out = v.appendGrove(out, kind, it, species, v.kin.Groves(kin))
		}
	}
	return out
}

// appendGrove describes the grove that a rival mushroom makes with some of the mover's,
// if it is of their species.
func (v *sight) appendGrove(out []game.Feature, kind int, it rules.Sockets, species rules.Species, own rules.Sockets) []game.Feature {
	probability := v.odds.of(it)[species]
	if probability < 0.01 {
		return out
	}
	stake := func(k key) key {
		return k.and(kind).and(v.rarity(species)).and(some(own & v.crowns)).and(some(it & v.crowns))
	}
	out = append(out,
		stake(groveOdds).and(own.Count()).and(min(1, v.holds[species]*v.room(own|it))).at(probability),
		// A grove that the rival knows of is soon contested.
		stake(groveOdds).at(probability*v.odds.of(own & -own)[species]),
		stake(groveOdds).and(int(species&1)).at(2*probability*(1-probability)))
	for rest := (own | it).Neighbours() & v.theirs &^ it; rest != 0 && !species.Rare(); rest &= rest - 1 {
		other := rest & -rest
		out = appendLikely(out, stake(groveLink).and(some(other&v.crowns)), probability*v.odds.of(other)[species])
	}
	return out
}
