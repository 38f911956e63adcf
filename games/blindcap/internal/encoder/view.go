package encoder

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// A sight is a surface with the mover's own species.
type sight struct {
	surface
	own [4]rules.Sockets
	// kin holds the links between the mover's own mushrooms.
	kin   rules.Links
	holds [4]int
	// low is the mover's hand, and guesses are its rival's.
	low     [2]rules.Sockets
	guesses []float32
}

// EncodeView reads no species but the mover's.
func (Encoder) EncodeView(state game.State, odds []float32, legal []game.Move, view []game.Feature, moves [][]game.Feature) []game.Feature {
	s := state.(*rules.State)
	var v sight
	v.see(s, odds)
	hand := s.Hand(v.seat)
	known := rules.Field{Surface: rules.Surface{Planted: [2]rules.Sockets{v.mine}}, Low: hand.Low()}
	v.low, v.guesses = known.Low, odds[len(v.odds):]
	v.own, v.kin = bySpecies(v.mine, known.Low), known.Links()
	for _, species := range rules.AllSpecies {
		v.holds[species] = hand.Holds(species)
	}
	for i, move := range legal {
		if p := rules.Split(move); p.Phase == rules.Acting {
			moves[i] = v.appendMark(moves[i], p.Mark, p.Socket)
		} else {
			moves[i] = v.appendPlant(moves[i], p)
		}
	}
	if v.crowns != 0 {
		view = v.appendForecast(view, 0)
	}
	return v.appendField(v.appendStanding(view))
}

func (v *sight) appendField(out []game.Feature) []game.Feature {
	out = append(out, tray.and(v.holds[0]).and(v.holds[1]).and(v.holds[2]).and(v.holds[3]).is())
	// lead is what the crowns so far can be expected to do, taking each pair of mushrooms apart.
	var lead float32
	for _, species := range rules.AllSpecies {
		rarity := v.rarity(species)
		worth := float32(1 + rarity>>1)
		for rest := v.own[species]; rest != 0; rest &= rest - 1 {
			it := rest & -rest
			looks, crowned := v.odds.of(it), some(it&v.crowns)
			lead -= float32(float32(crowned*(1+3*some(it.Neighbours()&v.own[species]))) * worth)
			out = append(out,
				ownMushroom.and(rarity).and(v.channels(it)).and(crowned).and(v.room(it)).and(some(it.Neighbours()&v.own[species])).is(),
				ownExposed.and(rarity).and(crowned).and(min(1, v.room(it))).at(looks[species]))
			for others := it.Neighbours() & v.theirs; others != 0; others &= others - 1 {
				other := others & -others
				theirs := v.odds.of(other)
				common, rare := alike(looks, theirs)
				lead += float32(float32(3*(some(other&v.crowns)-crowned)) * worth * theirs[species])
				out = appendLikely(out, border.and(rarity).and(crowned).and(some(other&v.crowns)), theirs[species])
				out = appendLikely(out, borderLooks.and(rarity).and(crowned).and(some(other&v.crowns)), common+rare+rare)
			}
		}
	}
	for rest := v.theirs; rest != 0; rest &= rest - 1 {
		it := rest & -rest
		crowned := some(it & v.crowns)
		double := rare(v.odds.of(it))
		lead += float32(float32(crowned) * (1 + float32(double*float32(v.rarity(rules.Inkcap)>>1))))
		out = appendLikely(append(out, rivalMushroom.and(v.pins(it)).and(crowned).and(v.room(it)).is()), rivalRare.and(crowned), double)
		common, rare := v.joinable(it)
		out = appendLikely(out, rivalJoinable.and(0).and(crowned).and(v.room(it)), common)
		out = appendLikely(out, rivalJoinable.and(1).and(crowned).and(v.room(it)), rare)
	}
	return append(out, expectedLead.and(within(v.crownsLeft[0]-v.crownsLeft[1], 2)).and(within(int(lead+lead+64.5)-64, 15)).is())
}

// appendLikely adds a feature with this probability, unless that is too small to matter.
func appendLikely(out []game.Feature, k key, probability float32) []game.Feature {
	if probability < 0.01 {
		return out
	}
	return append(out, k.at(probability))
}

// joinable returns the odds of the best common species, and of the best rare one, that
// the mover could still plant beside a rival mushroom.
func (v *sight) joinable(it rules.Sockets) (common, rare float32) {
	if it.Neighbours()&v.empty == 0 {
		return 0, 0
	}
	var best [2]float32
	for species, probability := range v.odds.of(it) {
		if v.holds[species] > 0 && probability > best[species>>1] {
			best[species>>1] = probability
		}
	}
	return best[0], best[1]
}
