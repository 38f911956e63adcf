package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/worst"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/arena"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/audit"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
	"github.com/foxfire-games/foxfire/verdict"
)

// The names of the checks.
const (
	termination       = "termination"
	deadlocks         = "deadlocks"
	undefinedBranches = "undefined-branches"
	leaks             = "leaks"
	seatEdge          = "seat-edge"
	seatEdgeTrend     = "seat-edge-trend"
	sharedWins        = "shared-wins"
	forcedTurns       = "forced-turns"
	branching         = "branching"
	halfTimeLeader    = "half-time-leader"
	skillLadder       = "skill-ladder"
	deadMoves         = "dead-moves"
	deadTiebreaks     = "dead-tiebreaks"
	distinctBots      = "distinct-bots"
	peekingControl    = "peeking-control"
	forfeits          = "forfeits"
)

// cleanBound is how rare clean games must show a fault to be before its check
// passes. It takes 35 of them.
const cleanBound = 0.10

func (r *Report) check() {
	plan, found := r.Evidence.Plan, r.Evidence.Audit
	r.Checks = []verdict.Check{
		r.checkFaults(termination, arena.Endless, "ran past the rules' longest game"),
		r.checkFaults(deadlocks, arena.Deadlock, "left a seat with no legal move"),
		r.checkFaults(undefinedBranches, arena.Undefined, "panicked, ended without a valid result or failed to replay"),
	}
	if plan.Kind == Sweep {
		r.compareVariants()
	} else {
		r.Checks = append(r.Checks, r.checkLeaks())
		r.Checks = append(r.Checks, checkBalance(r.judged(), plan.FewChoices)...)
		if plan.Kind == Suite {
			r.heedSurveys()
			r.Checks = append(r.Checks, checkTrend(r.judged()), checkLadder(r.withPurpose(game.Rung)), r.checkDistinct())
		}
		pool := r.unchanged()
		if r.recorded() {
			pool = r.judged()
		}
		r.Checks = append(r.Checks, r.checkDeadMoves(pool), checkDeadTiebreaks(pool))
		r.Checks = append(r.Checks, checkControls(found)...)
	}
	if forfeited := r.checkFaults(forfeits, arena.Forfeit, "ended in a forfeit"); forfeited.Measured > 0 {
		if r.mostlyForfeited() == nil || r.recorded() {
			forfeited = forfeited.Advisory()
		}
		r.Checks = append(r.Checks, forfeited)
	}
}

// mostlyForfeited returns a matchup that measured a broken bot and not the game, or nil.
func (r *Report) mostlyForfeited() *Matchup {
	for _, m := range r.Matchups {
		if 2*m.Forfeits > m.Games {
			return m
		}
	}
	return nil
}

func (r *Report) compareVariants() {
	baseline := r.Matchups[0]
	for _, m := range r.Matchups {
		m.Checks = append(checkBalance([]*Matchup{m}, r.Evidence.Plan.FewChoices), checkDeadTiebreaks([]*Matchup{m}))
		if m != baseline && m.playedOut() > 0 && baseline.playedOut() > 0 {
			m.Change = &Change{
				SeatCredit: m.Intervals.SeatCredit.Minus(baseline.Intervals.SeatCredit),
				Shared:     m.Intervals.Shared.Minus(baseline.Intervals.Shared),
			}
		}
	}
}

// heedSurveys turns the seat edge into a warning if an honest bot that is not a
// level is surely over the limit against itself, so that no suite can hide one.
func (r *Report) heedSurveys() {
	edge := &r.Checks[slices.IndexFunc(r.Checks, func(c verdict.Check) bool { return c.Name == seatEdge })]
	for _, m := range r.unchanged() {
		if check := checkSeatEdge(m); m.Purpose == game.Survey && m.selfPlay() && check.Verdict == verdict.Fail {
			check.Detail = strings.TrimSpace(check.Detail + " " + m.Note)
			*edge = worst.Of(*edge, check.Advisory())
		}
	}
}

// judged lists the matchups whose balance counts.
func (r *Report) judged() []*Matchup {
	switch r.Evidence.Plan.Kind {
	case Suite:
		return r.withPurpose(game.Level)
	case Records:
		return r.judgedRecords()
	default:
		return r.Matchups
	}
}

func (r *Report) withPurpose(purpose game.Purpose) []*Matchup {
	return keep(r.Matchups, func(m *Matchup) bool { return m.Purpose == purpose })
}

// unchanged lists the matchups that were played under the report's own options.
func (r *Report) unchanged() []*Matchup {
	return keep(r.Matchups, func(m *Matchup) bool { return len(m.Set) == 0 })
}

// evidenceIn counts a matchup's games that could have shown something new.
func evidenceIn(m *Matchup) int64 {
	if m.Repeats {
		return min(1, m.Games-m.Forfeits)
	}
	return m.Games - m.Forfeits
}

func (r *Report) checkFaults(name string, kind arena.Kind, what string) verdict.Check {
	var faulty, trials int64
	for _, m := range r.Matchups {
		faulty += m.tally.Faults[kind].Count
		trials += evidenceIn(m)
	}
	if first := slices.IndexFunc(r.Faults, func(f Fault) bool { return f.Kind == kind }); first >= 0 {
		fault := r.Faults[first]
		detail := fmt.Sprintf("%s of %s %s. ", count(faulty), plural(r.Games, "game"), what)
		if faulty == 0 {
			faulty, detail = 1, "The games were clean, but the audit's were not. "
		}
		return verdict.AtMost(name, float64(faulty), 0, "games", detail+fault.describe()+".")
	}
	return cleanCheck(name, trials, fmt.Sprintf("None of %s %s", plural(r.Games, "game"), what))
}

// cleanCheck judges a search that found nothing in so many trials.
func cleanCheck(name string, trials int64, finding string) verdict.Check {
	check := verdict.AtMost(name, 0, 0, "games", finding+".")
	if stats.Wilson(0, float64(trials)).High > cleanBound {
		check.Verdict, check.Detail = verdict.Undecided, finding+", but that is too little play to tell."
	}
	return check
}

func (f Fault) describe() string {
	if f.Seat != nil {
		return fmt.Sprintf("In game %d of %s, %v: %s", f.Number, f.Matchup, *f.Seat, f.Reason)
	}
	return fmt.Sprintf("In game %d of %s: %s", f.Number, f.Matchup, f.Reason)
}

func undecided(name, detail string) verdict.Check {
	return verdict.Check{Name: name, Verdict: verdict.Undecided, Detail: detail}
}

func (r *Report) notAudited(name string) verdict.Check {
	if shard := r.Evidence.Shard; shard != nil && shard.Index > 1 {
		return undecided(name, "The audit belongs to the first shard.")
	}
	return undecided(name, "The run was interrupted before its audit had finished.")
}

// checkLeaks fails if a view shows a secret, or if an honest bot acts on one.
func (r *Report) checkLeaks() verdict.Check {
	found := r.Evidence.Audit
	if found == nil {
		return r.notAudited(leaks)
	}
	check, botsTested := found.Leaks, false
	for _, test := range found.Peeking {
		botsTested = botsTested || test.Positions > 0 && !test.Control
		if test.Changed > 0 && !test.Control && check.Verdict != verdict.Fail {
			return verdict.AtMost(leaks, 1, 0, check.Unit, "A bot that should be honest is peeking: "+describePeeking(test)+".")
		}
	}
	switch check.Verdict {
	case verdict.Pass:
		if check.Detail = "In random play, " + check.Detail + "."; botsTested {
			check.Detail += " No honest bot's move changed with a secret."
		}
	case verdict.Undecided:
		if check.Unit == "" { // It counted nothing.
			check.Detail = "The search for leaks needs rules that can be played through; foxfire check says what stopped it."
		} else {
			check.Detail = "In random play, " + check.Detail + "."
		}
	default:
		check.Detail = "In a random game, " + check.Detail + "."
	}
	return check
}

func describePeeking(test audit.PeekingTest) string {
	return fmt.Sprintf("given the same view and seed with other secrets, %s changed its move in %s of %s",
		test.Bot, count(test.Changed), plural(test.Positions, "position"))
}

// checkControls shows that the peeking test can catch a cheat.
func checkControls(found *audit.Findings) (checks []verdict.Check) {
	if found == nil {
		return nil
	}
	for _, test := range keep(found.Peeking, func(test audit.PeekingTest) bool { return test.Control }) {
		if test.Positions == 0 {
			checks = append(checks, undecided(peekingControl, "No position came up with a secret for "+test.Bot+" to peek at."))
			continue
		}
		lead := "The peeking test caught its control, as it should: "
		if test.Changed == 0 {
			lead = "The peeking test missed its control: "
		}
		checks = append(checks, verdict.AtLeast(peekingControl, float64(test.Changed), 1, "positions", lead+describePeeking(test)+".").Advisory())
	}
	if len(checks) == 0 {
		return nil
	}
	return []verdict.Check{worst.Of(checks...)}
}

func (r *Report) checkDistinct() verdict.Check {
	found := r.Evidence.Audit
	if found == nil {
		return r.notAudited(distinctBots)
	}
	closest := found.Closest
	if closest == nil {
		return undecided(distinctBots, "There are no two bots to tell apart.")
	}
	detail := fmt.Sprintf("With the same view and seed, the two most alike, %s and %s, chose differently in %s of %s.",
		closest.Bots[0], closest.Bots[1], count(closest.Differed), plural(closest.Positions, "position"))
	check := verdict.AtLeast(distinctBots, float64(closest.Differed), 1, "positions", detail).Advisory()
	if closest.Differed == 0 && stats.Wilson(0, float64(closest.Positions)).High > cleanBound {
		check.Verdict = verdict.Undecided
	}
	return check
}
