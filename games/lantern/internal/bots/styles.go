package bots

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// SocialPercent is how often [Social] tells the truth, and how often it trusts.
const SocialPercent = 85

// Optimizing plays the equilibrium.
func Optimizing(s situation) float64 { return s.stage.plain[s.role] }

// Social mostly tells the truth, and mostly trusts.
func Social(situation) float64 { return SocialPercent / 100.0 }

// Exploratory favours whichever choice it has made less often in this role.
func Exploratory(s situation) float64 {
	const favour = 0.9
	switch tricky := s.mine.seen - s.mine.plain; {
	case s.mine.plain < tricky:
		return favour
	case s.mine.plain > tricky:
		return 1 - favour
	default:
		return 0.5
	}
}

// Adversarial takes the rival's choices so far for a habit, and plays the best
// response to it. It makes each choice as often as that is likely to be the best
// (Thompson sampling), since two pure responders would repeat one game for ever.
func Adversarial(s situation) float64 {
	const eagerness = 2
	belief := distuv.Beta{Alpha: 1 + eagerness*s.theirs.plain, Beta: 1 + eagerness*(s.theirs.seen-s.theirs.plain)}
	// The best response changes where the habit crosses the equilibrium's mix.
	below := belief.CDF(s.stage.plain[s.role.other()])
	return below*s.bestResponse(0) + (1-below)*s.bestResponse(1)
}

// Expert starts from the equilibrium. As the rival strays from it, it leans
// toward the best response, and commits fully once the drift is plain.
func Expert(s situation) float64 {
	// doubt is the weight, in exchanges, of the belief that the rival has no habit.
	const doubt, plainDrift = 1.5, 0.25
	drift := (s.theirs.plain - s.theirs.expected) / (s.theirs.seen + doubt)
	lean := min(1, math.Abs(drift)/plainDrift)
	return (1-lean)*Optimizing(s) + lean*s.bestResponse(s.stage.plain[s.role.other()]+drift)
}

// bestResponse answers a rival who makes the plain choice with this chance.
func (s situation) bestResponse(rivalPlain float64) float64 {
	w := s.stage.wins
	// gain is what the plain choice is worth over the tricky one.
	gain := rivalPlain*(w[0][0]-w[1][0]) + (1-rivalPlain)*(w[0][1]-w[1][1])
	if s.role == watching {
		gain = rivalPlain*(w[0][1]-w[0][0]) + (1-rivalPlain)*(w[1][1]-w[1][0])
	}
	const noise = 1e-12
	switch {
	case gain > noise:
		return 1
	case gain < -noise:
		return 0
	default:
		return 0.5
	}
}
