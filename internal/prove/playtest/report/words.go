package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/foxfire-games/foxfire/internal/base/worst"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
	"github.com/foxfire-games/foxfire/verdict"
)

// An Answer settles one of a designer's questions in plain words.
type Answer struct {
	Question string          `json:"question"`
	Verdict  verdict.Verdict `json:"verdict"`
	Answer   string          `json:"answer"`
}

func (r *Report) conclude() {
	r.Verdict = worst.Of(r.Checks...).Verdict
	if r.Empty() && r.Verdict != verdict.Fail {
		r.Verdict = verdict.Undecided
		r.Headline = fmt.Sprintf("No verdict on %s: the run was interrupted before any game ended.", r.Evidence.Plan.Title)
		return
	}
	if r.Evidence.Plan.Kind == Sweep {
		r.Headline = r.sweepHeadline()
		return
	}
	r.Headline = r.headline()
	fairness := r.fairness()
	r.Balance = fairness.Answer
	r.Answers = []Answer{
		r.answer("Does it end?", fmt.Sprintf("Yes. Of %s, none ran on, stuck or broke the rules.", plural(r.Games, "game")),
			termination, deadlocks, undefinedBranches),
		fairness,
	}
	if ladder := r.named(skillLadder); len(ladder) > 0 {
		r.Answers = append(r.Answers, r.answer("Does it reward skill?", "Yes. "+ladder[0].Detail, skillLadder))
	}
	r.Answers = append(r.Answers, r.answer("Does it keep its secrets?", "Yes. "+r.named(leaks)[0].Detail, leaks))
}

var openings = map[verdict.Verdict]string{verdict.Fail: "No. ", verdict.Warn: "Not throughout. ", verdict.Undecided: "Too early to say. "}

func (r *Report) answer(question, yes string, names ...string) Answer {
	check := worst.Of(r.named(names...)...)
	if check.Verdict == verdict.Pass {
		return Answer{question, check.Verdict, yes}
	}
	return Answer{question, check.Verdict, openings[check.Verdict] + check.Detail}
}

func (r *Report) fairness() Answer {
	edge, who := r.named(seatEdge)[0], "bots"
	if r.recorded() {
		who = "players"
	}
	opening := map[verdict.Verdict]string{
		verdict.Pass: "Neither seat has an edge over the limit with these " + who + ". ", verdict.Fail: "One seat has an edge over the limit. ",
		verdict.Warn: "One seat has an edge over the limit, with a bot that is not judged. ", verdict.Undecided: "These games cannot say if the seats are even enough. ",
	}[edge.Verdict]
	answer := Answer{"Is it fair?", worst.Of(r.named(seatEdge, seatEdgeTrend)...).Verdict, opening + edge.Detail}
	for _, trend := range r.named(seatEdgeTrend) {
		answer.Answer += " " + trend.Detail
	}
	return answer
}

func (r *Report) headline() string {
	names := map[verdict.Verdict][]string{}
	for _, check := range r.Checks {
		names[check.Verdict] = append(names[check.Verdict], check.Name)
	}
	title := r.Evidence.Plan.Title
	warnings, open := int64(len(names[verdict.Warn])), int64(len(names[verdict.Undecided]))
	switch {
	case slices.Equal(names[verdict.Fail], []string{forfeits}):
		m := r.mostlyForfeited()
		return fmt.Sprintf("No verdict on %s: a bot forfeited %s of %s in %s.", title, count(m.Forfeits), plural(m.Games, "game"), m.Label)
	case r.Verdict == verdict.Fail:
		return fmt.Sprintf("%s fails on %s.", title, strings.ReplaceAll(humanList(names[verdict.Fail]), "-", " "))
	case r.Games == 0:
		return fmt.Sprintf("No verdict on %s: no game was played.", title)
	case warnings > 0 && open > 0:
		return fmt.Sprintf("%s fails no check, but has %s and %s undecided.", title, plural(warnings, "warning"), plural(open, "check"))
	case warnings > 0:
		return fmt.Sprintf("%s fails no check, but has %s.", title, plural(warnings, "warning"))
	case open > 0:
		return fmt.Sprintf("%s fails no check, but has %s undecided.", title, plural(open, "check"))
	default:
		return title + " passes every check."
	}
}

func (r *Report) sweepHeadline() string {
	if r.Verdict == verdict.Fail || r.Games == 0 {
		return r.headline()
	}
	moved := keep(r.Matchups, func(m *Matchup) bool {
		return m.Change != nil && (m.Change.SeatCredit.Excludes(0) || m.Change.Shared.Excludes(0))
	})
	compared := keep(r.Matchups, func(m *Matchup) bool { return m.Change != nil })
	if len(compared) == 0 {
		return fmt.Sprintf("No verdict on %s: no variant was played.", r.Evidence.Plan.Title)
	}
	return fmt.Sprintf("%d of %s of %s measurably changed the seat edge or the shared wins.",
		len(moved), plural(int64(len(compared)), "variant"), r.Evidence.Plan.Title)
}

// Subject says in a line what was played, with the options as they are typed.
func (r *Report) Subject() string {
	plan := r.Evidence.Plan
	rules := strings.TrimSpace(r.Game + " " + plan.Changed)
	if plan.Preset != "" {
		rules += " (" + plan.Preset + " rules)"
	}
	return rules + ": " + r.Played()
}

// Heading is the game's title, with any changed rules in players' words. Older
// evidence has only the options.
func (r *Report) Heading() string {
	plan := r.Evidence.Plan
	if plan.Changed == "" {
		return plan.Title
	}
	return fmt.Sprintf("%s (%s)", plan.Title, cmp.Or(plan.Edition, plan.Changed))
}

// Played gives the matchups, the number of games and the seed.
func (r *Report) Played() string {
	what := "standard suite"
	switch r.Evidence.Plan.Kind {
	case Records:
		return plural(r.Games, "recorded game")
	case Match:
		what = r.Matchups[0].Label
	case Sweep:
		what = "sweep with " + r.Matchups[0].Label
	}
	return fmt.Sprintf("%s, %s, seed %d", what, plural(r.Games, "game"), r.Seed)
}

// Notes are what a reader must know before trusting the figures.
func (r *Report) Notes() (notes []string) {
	if r.recorded() {
		notes = r.recordNotes()
	}
	if shard := r.Evidence.Shard; shard != nil {
		notes = append(notes, fmt.Sprintf("This is shard %v of a run of %s. Merge the shards for the whole report.", shard, plural(r.Planned, "game")))
	}
	if r.Evidence.Interrupted {
		notes = append(notes, fmt.Sprintf("Interrupted: this partial report covers %s of the %s planned.", count(r.Games), plural(r.Planned, "game")))
	}
	if r.Evidence.Plan.Rounds() > 1 && !r.Partial {
		notes = append(notes, fmt.Sprintf("Each matchup stopped once its checks were decided or its games ran out, which took %s of at most %s. "+
			"The intervals are widened to allow for that.", count(r.Games), plural(r.Planned, "game")))
	}
	if slices.ContainsFunc(r.Matchups, func(m *Matchup) bool { return m.fixture.Timed }) {
		notes = append(notes, fmt.Sprintf("A timed or outside bot had %d ms a move, so the same seed may not give the same games.", r.Evidence.Plan.BudgetMS))
	}
	if slices.ContainsFunc(r.Matchups, func(m *Matchup) bool { return m.Peeking }) {
		notes = append(notes, "A peeking bot sees the secrets. It is a control, not a player.")
	}
	if r.Evidence.Plan.Kind == Sweep {
		notes = append(notes, "About one comparison in twenty shows a change by luck, so confirm a variant with another seed.")
	}
	if slices.ContainsFunc(r.Matchups, (*Matchup).stakesVary) {
		notes = append(notes, "Stakes vary in this game. Credit and the seat edge count wins of any size alike, so read the mean payoffs too.")
	}
	if slices.ContainsFunc(r.Checks, func(c verdict.Check) bool { return c.Verdict == verdict.Undecided }) {
		notes = append(notes, "An undecided check has too little evidence either way. More games may settle it, unless the game has nothing of that kind.")
	}
	notes = append(notes, r.strengthNotes()...)
	return append(notes, r.Caveat)
}

// Kept says how many traces were kept, or nothing if none were.
func (r *Report) Kept() string {
	if r.Evidence.Traces == nil {
		return ""
	}
	return fmt.Sprintf("Kept %s. Each finished game was replayed from its text.", plural(r.Evidence.Traces.Games, "trace"))
}

func humanList(items []string) string {
	last := len(items) - 1
	if last <= 0 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

func count(n int64) string { return humanize.Comma(n) }

func plural(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return count(n) + " " + noun
}

// percent writes a limit or a mark on an axis.
func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// decimals is enough to show an interval's width.
func decimals(e stats.Estimate) int {
	if e.High-e.Low < 0.005 && e.Value != 0 {
		return 2
	}
	return 1
}

func interval(e stats.Estimate) string { return fmt.Sprintf("%s (%s)", pointValue(e), bounds(e)) }

func pointValue(e stats.Estimate) string { return fmt.Sprintf("%.*f%%", decimals(e), 100*e.Value) }

// bounds rounds outward, so that an interval never looks narrower than it is.
func bounds(e stats.Estimate) string {
	places := decimals(e)
	scale := math.Pow10(places)
	return fmt.Sprintf("%.*f–%.*f", places, math.Floor(100*e.Low*scale)/scale, places, math.Ceil(100*e.High*scale)/scale)
}

func change(e stats.Estimate) string {
	return fmt.Sprintf("%+.1f points (%+.1f to %+.1f)", 100*e.Value, 100*e.Low, 100*e.High)
}
