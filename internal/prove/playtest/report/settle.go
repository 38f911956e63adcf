package report

import (
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/verdict"
)

// Unsettled is a suite's stopping rule. Of the fixtures that may still play, it
// keeps those whose next games could decide a check that is undecided.
func (r *Report) Unsettled(playing []bool) []bool {
	open := func(c verdict.Check) bool { return c.Verdict == verdict.Undecided && c.Interval != nil }
	able := keep(r.Matchups, func(m *Matchup) bool { return playing[slices.Index(r.Matchups, m)] && !m.hopeless() })
	wanted := map[*Matchup]bool{}

	few, levels := r.Evidence.Plan.FewChoices, r.judged()
	overall := checkBalance(levels, few)
	for _, m := range levels {
		for i, own := range checkBalance([]*Matchup{m}, few) {
			// One level that trips a check decides it. Only the seat edge can go on from a warning.
			tripped := overall[i].Verdict == verdict.Fail || overall[i].Verdict == verdict.Warn && own.Name != seatEdge
			wanted[m] = wanted[m] || open(own) && !tripped
		}
	}
	if rungs := r.withPurpose(game.Rung); open(checkLadder(rungs)) {
		for _, m := range rungs {
			wanted[m] = open(checkLadder([]*Matchup{m}))
		}
	}
	// Any games help the checks that pool them all, and a suite lists the quickest first.
	pooled := r.named(termination, deadlocks, undefinedBranches, deadMoves, deadTiebreaks)
	if len(able) > 0 && slices.ContainsFunc(pooled, func(c verdict.Check) bool { return c.Verdict == verdict.Undecided }) {
		wanted[able[0]] = true
	}
	// The levels that the trend compares stop together. Then the gap between two
	// of them is a sequential sample too, and its interval holds.
	compared := trendLevels(levels)
	together := open(checkTrend(levels)) || slices.ContainsFunc(compared, func(m *Matchup) bool { return wanted[m] && slices.Contains(able, m) })
	for _, m := range compared {
		wanted[m] = together
	}

	next := make([]bool, len(playing))
	for i, m := range r.Matchups {
		next[i] = slices.Contains(able, m) && (wanted[m] || m.Games < fewestToStop)
	}
	return next
}

// fewestToStop keeps a matchup from being given up on the look of a few games.
const fewestToStop = 40

// hopeless reports whether more games like these would show nothing more.
func (m *Matchup) hopeless() bool {
	return m.Games >= fewestToStop && (m.Repeats || m.playedOut() == 0 || 2*m.Forfeits > m.Games)
}
