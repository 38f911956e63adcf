package report

import (
	"fmt"
	"math"

	"github.com/foxfire-games/foxfire/internal/base/worst"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/arena"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
	"github.com/foxfire-games/foxfire/verdict"
)

// The limits, as fractions of 1.
const (
	seatEdgeLimit = 0.10
	sharedLimit   = 0.25
	forcedLimit   = 0.25
	leaderLimit   = 0.85
	// trendLimit is how close the two strongest levels must be to count as settled.
	trendLimit = 0.05
	// flatRung is the credit under which a step of the ladder is no step at all.
	flatRung = 0.55
	// lopsided is how far from even two bots may be before the stronger one
	// simply wins, whatever its seat and whoever leads.
	lopsided = 0.25
	// tolerableForfeits is the share of games that may be forfeits before credit
	// says more about a bot than about the game.
	tolerableForfeits = 0.02
)

// checkBalance holds every matchup to each limit, and reports the worst.
func checkBalance(matchups []*Matchup, fewByDesign bool) []verdict.Check {
	over := func(matchups []*Matchup, name string, check func(*Matchup) verdict.Check) verdict.Check {
		var checks []verdict.Check
		for _, m := range matchups {
			if m.playedOut() == 0 {
				checks = append(checks, undecided(name, fmt.Sprintf("No game of %s was played out.", m.Label)))
			} else {
				checks = append(checks, check(m))
			}
		}
		if len(checks) == 0 {
			return undecided(name, "The suite has no level to judge.")
		}
		return worst.Of(checks...)
	}
	// A level where nobody led says nothing, for or against, about the lead.
	led := keep(matchups, func(m *Matchup) bool { return m.playedOut() == 0 || m.tally.LeaderCredit.Pairs > 0 })
	if len(led) == 0 {
		led = matchups
	}
	return []verdict.Check{
		over(matchups, seatEdge, checkSeatEdge),
		over(matchups, sharedWins, checkShared),
		over(matchups, forcedTurns, checkForced),
		over(matchups, branching, func(m *Matchup) verdict.Check { return checkBranching(m, fewByDesign) }),
		over(led, halfTimeLeader, checkLeader),
	}
}

// atMost warns if the whole interval is over the limit, passes if none of it
// is, and is otherwise undecided.
func atMost(name string, e stats.Estimate, limit float64, detail string) verdict.Check {
	check := verdict.AtMost(name, e.Value, limit, "share", detail).Advisory()
	check.Interval = &[2]float64{e.Low, e.High}
	if e.Low <= limit && limit < e.High {
		check.Verdict = verdict.Undecided
	}
	return check
}

func (m *Matchup) lopsided() bool {
	return !m.selfPlay() && math.Abs(m.BotCredit[0]-0.5) > lopsided
}

func (m *Matchup) spoiltByForfeits() bool {
	return stats.Ratio(m.Forfeits, m.results()) > tolerableForfeits
}

// discountForfeits is for a check on a figure that counts forfeits as wins.
func (m *Matchup) discountForfeits(check verdict.Check) verdict.Check {
	if m.spoiltByForfeits() {
		check.Verdict = verdict.Undecided
		check.Detail += " Forfeits decided too many games for that to mean much."
	}
	return check
}

func checkSeatEdge(m *Matchup) verdict.Check {
	credit := m.Intervals.SeatCredit
	edge := credit.DistanceFrom(0.5)
	check := atMost(seatEdge, edge, seatEdgeLimit, fmt.Sprintf("In %s, seat 0 earns %s: an edge of %.1f points, against a limit of %.0f.",
		m.Label, interval(credit), 100*edge.Value, 100*seatEdgeLimit))
	switch {
	case m.spoiltByForfeits():
		return m.discountForfeits(check)
	case m.Repeats:
		check.Detail += " Every pair of games was the same, so they count as one."
	case m.Peeking:
		check.Detail += " A peeking bot's edge fails nothing."
	case check.Verdict == verdict.Warn:
		check.Verdict = verdict.Fail
	case m.lopsided():
		check.Verdict = verdict.Undecided
		check.Detail += " One side is so much the stronger that it would hide an edge."
	}
	return check
}

func checkShared(m *Matchup) verdict.Check {
	shared := m.Intervals.Shared
	return m.discountForfeits(atMost(sharedWins, shared, sharedLimit,
		fmt.Sprintf("In %s, %s of wins are shared, against a limit of %s.", m.Label, interval(shared), percent(sharedLimit))))
}

func checkForced(m *Matchup) verdict.Check {
	forced := m.Intervals.ForcedTurns
	return atMost(forcedTurns, forced, forcedLimit,
		fmt.Sprintf("In %s, %s of turns have one legal move, against a limit of %s.", m.Label, interval(forced), percent(forcedLimit)))
}

// checkBranching uses Woodruff's interval for the median: the share of narrow
// turns has an interval, and its reach says which quantiles the median could be.
func checkBranching(m *Matchup, fewByDesign bool) verdict.Check {
	narrow, choices := m.tally.Estimate(m.tally.Narrow, m.z), m.tally.Branching()
	check := verdict.AtLeast(branching, m.MedianBranching, arena.FewChoices, "moves",
		fmt.Sprintf("In %s, the median turn has %s", m.Label, plural(int64(m.MedianBranching), "legal move"))).Advisory()
	low, high := choices.Quantile(0.5-(narrow.High-narrow.Value)), choices.Quantile(0.5+(narrow.Value-narrow.Low))
	check.Interval = &[2]float64{low, high}
	if fewByDesign {
		check.Verdict = verdict.Pass
		check.Detail += ", and the game declares few by design."
		return check
	}
	check.Detail += fmt.Sprintf(", against a least of %d.", arena.FewChoices)
	if !narrow.Excludes(0.5) {
		check.Verdict = verdict.Undecided
	}
	return check
}

func checkLeader(m *Matchup) verdict.Check {
	if m.tally.LeaderCredit.Pairs == 0 {
		check := undecided(halfTimeLeader, fmt.Sprintf("In %s, nobody ever led at half-time, so there is no lead to judge.", m.Label))
		check.Limit, check.Margin, check.Unit = leaderLimit, leaderLimit, "share"
		return check
	}
	leader := m.Intervals.HalfTimeLeader
	check := atMost(halfTimeLeader, leader, leaderLimit,
		fmt.Sprintf("In %s, whoever leads at half-time earns %s, against a limit of %s.", m.Label, interval(leader), percent(leaderLimit)))
	if check.Verdict == verdict.Warn && m.lopsided() {
		check.Verdict = verdict.Undecided
		check.Detail += " The stronger side would lead and win in any game."
	}
	return check
}

// trendLevels are the three strongest that have results.
func trendLevels(levels []*Matchup) []*Matchup {
	levels = keep(levels, func(m *Matchup) bool { return m.results() > 0 && !m.spoiltByForfeits() })
	return levels[max(0, len(levels)-3):]
}

// checkTrend asks whether stronger play than was measured could be expected to
// give the same seat edge. It passes if the two strongest levels agree closely,
// and otherwise warns if any two of the strongest three differ.
func checkTrend(levels []*Matchup) verdict.Check {
	if levels = trendLevels(levels); len(levels) < 2 {
		return undecided(seatEdgeTrend, "A trend needs two levels of skill.")
	}
	compare := func(weaker, stronger *Matchup, reading string) verdict.Check {
		gap := stronger.Intervals.SeatCredit.Minus(weaker.Intervals.SeatCredit)
		return atMost(seatEdgeTrend, gap.DistanceFrom(0), trendLimit, fmt.Sprintf("%s: from %s to %s, seat 0's credit changes by %s.",
			reading, weaker.Bots[0], stronger.Bots[0], change(gap)))
	}
	last := len(levels) - 1
	if check := compare(levels[last-1], levels[last], fmt.Sprintf("The seat edge has settled to within %.0f points", 100*trendLimit)); check.Verdict == verdict.Pass {
		return check
	}
	for stronger := last; stronger > 0; stronger-- {
		for weaker := stronger - 1; weaker >= 0; weaker-- {
			if check := compare(levels[weaker], levels[stronger], "The seat edge is still moving with skill"); check.Interval[0] > 0 {
				check.Verdict = verdict.Warn
				return check
			}
		}
	}
	return compare(levels[last-1], levels[last], "The seat edge may still be moving with skill")
}

// checkLadder passes a rung whose stronger bot surely wins more than half, and
// warns of one where it surely wins little more.
func checkLadder(rungs []*Matchup) verdict.Check {
	if len(rungs) == 0 {
		return undecided(skillLadder, "The suite has no ladder.")
	}
	var checks []verdict.Check
	for _, m := range rungs {
		if m.results() == 0 {
			checks = append(checks, undecided(skillLadder, fmt.Sprintf("No game of %s was played out.", m.Label)))
			continue
		}
		credit, earnings := m.skill(), "earns %s"
		if m.stakesVary() {
			earnings = "wins %s of the stakes"
		}
		check := verdict.AtLeast(skillLadder, credit.Value, 0.5, "share",
			fmt.Sprintf("On the ladder's weakest rung, %s %s against %s.", m.Bots[0], fmt.Sprintf(earnings, interval(credit)), m.Bots[1]))
		check.Interval = &[2]float64{credit.Low, credit.High}
		switch {
		case credit.Low > 0.5:
		case credit.High < flatRung:
			check.Verdict = verdict.Warn
		default:
			check.Verdict = verdict.Undecided
		}
		checks = append(checks, m.discountForfeits(check))
	}
	return worst.Of(checks...)
}
