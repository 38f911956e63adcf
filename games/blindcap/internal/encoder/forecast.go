package encoder

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// widestLead is the most points that a forecast tells apart.
const widestLead = 6

// A forecast says how a harvest would go for the mover, over the hands that its rival is likely
// to hold. Odds of single mushrooms cannot tell that, and late in the game it decides each move.
type forecast struct {
	// leads has the probability of each lead in points, and results of a loss, a shared win and a win.
	leads   [2*widestLead + 1]float32
	results [3]float32
}

// harvest forecasts the field as it stands, with these crowns added.
func (v *sight) harvest(crowns rules.Sockets) (f forecast) {
	field, sign := rules.Field{Surface: v.state.Surface}, 1-2*int(v.seat)
	field.Marked[rules.Crown] |= crowns
	for rest := v.guesses; len(rest) >= guessSize; rest = rest[guessSize:] {
		field.Low = [2]rules.Sockets{v.low[0] | rules.Sockets(rest[0]), v.low[1] | rules.Sockets(rest[1])}
		points, decisive := v.state.Rules().Leads(&field)
		f.leads[within(sign*points, widestLead)] += rest[2]
		f.results[within(sign*decisive, 1)] += rest[2]
	}
	return f
}

// appendForecast describes a harvest now, or after one more crown. What that is worth depends
// on the crowns still to come.
func (v *sight) appendForecast(out []game.Feature, crown rules.Sockets) []game.Feature {
	f, left := v.harvest(crown), [2]int{min(3, v.crownsLeft[0]-some(crown)), min(3, v.crownsLeft[1])}
	k := forecastLead.and(left[0]).and(left[1])
	for lead, probability := range f.leads {
		out = appendLikely(out, k.and(lead), probability)
	}
	return appendLikely(out, k, f.results[2]+float32(f.results[1]/2))
}
