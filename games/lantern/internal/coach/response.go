package coach

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
)

// A response is the best play for seat 0 against a seat 1 with known habits.
// Unlike [equilibrium.Exploit] it allows for a favourite route, and it is quick
// enough to run for each end of each habit's range.
type response struct {
	*coach
	leans [habitCount]lean
	known map[rules.Position]float64
}

// exploitability is what a best response wins beyond half, calling first as
// often as second.
func (c *coach) exploitability(leans [habitCount]lean) float64 {
	r := response{coach: c, leans: leans, known: map[rules.Position]float64{}}
	gain := (r.value(rules.Position{Caller: 0})+r.value(rules.Position{Caller: 1}))/2 - 0.5
	if gain < rounding {
		return 0
	}
	return gain
}

// value is seat 0's chance to win from between exchanges.
func (r *response) value(p rules.Position) float64 {
	if winner, over := r.rules.Winner(p); over {
		return game.Win(winner)[0]
	}
	// No habit depends on which route is forbidden.
	p.Last = [2]rules.Route{}
	if value, ok := r.known[p]; ok {
		return value
	}
	open, s := p.Forbidden().Others(), r.stageAt(p.Scores, p.Caller)
	after := func(flight, claim, reply int) float64 {
		return r.value(r.rules.Exchange(p, open[flight], open[claim], open[reply]))
	}
	var value float64
	if p.Caller == 0 {
		echo := r.leans[echoHabit].from(s.Echo)
		for flight := range 2 {
			value = max(value, echo*after(flight, 0, 0)+(1-echo)*after(flight, 0, 1))
		}
	} else {
		truth, first := r.leans[truthHabit].from(s.Truth), r.leans[routeHabit].from(0.5)
		for claim, flown := range [2]float64{first, 1 - first} {
			honest, bluff := flown*truth, (1-flown)*(1-truth)
			reply := func(route int) float64 { return honest*after(claim, claim, route) + bluff*after(1-claim, claim, route) }
			value += max(reply(0), reply(1))
		}
	}
	r.known[p] = value
	return value
}
