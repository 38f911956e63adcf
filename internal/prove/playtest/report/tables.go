package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
	"github.com/foxfire-games/foxfire/verdict"
)

// A table is shown both in the terminal and on the page.
type table struct {
	Title string
	Head  []string
	Rows  [][]string
	// Note goes below it.
	Note string
}

func (t *table) addColumn(head string, cell func(row int) string) {
	t.Head = append(t.Head, head)
	for i := range t.Rows {
		t.Rows[i] = append(t.Rows[i], cell(i))
	}
}

// none stands for a figure with no games behind it.
const none = "-"

func number(value float64, samples int64) string {
	if samples == 0 {
		return none
	}
	return fmt.Sprintf("%.2f", value)
}

func share(value float64, samples int64) string {
	if samples == 0 {
		return none
	}
	return fmt.Sprintf("%.1f%%", 100*value)
}

func (m *Matchup) estimate(e stats.Estimate) string {
	if m.results() == 0 {
		return none
	}
	return interval(e)
}

// means are the cells that end a row about a whole matchup.
func (m *Matchup) means() []string {
	playedOut := m.playedOut()
	return []string{number(m.MeanMargin, playedOut), number(m.MeanLength, playedOut), number(m.MeanBranching, playedOut), share(m.ForcedTurns, playedOut)}
}

var meansHead = []string{"Margin", "Length", "Choices", "Forced"}

func (r *Report) matchupTable() table {
	t := table{Head: append([]string{"Matchup", "Games", "First " + r.sideNoun(), "Seat 0", "Shared"}, meansHead...)}
	for _, m := range r.Matchups {
		first := m.estimate(m.Intervals.BotCredit)
		if m.selfPlay() {
			first = none
		}
		row := []string{m.Label, count(m.Games), first, m.estimate(m.Intervals.SeatCredit), share(m.Shared, m.results())}
		t.Rows = append(t.Rows, append(row, m.means()...))
	}
	r.addPayoffs(&t)
	if slices.ContainsFunc(r.Matchups, func(m *Matchup) bool { return m.Minutes != nil }) {
		t.addColumn("Minutes", func(row int) string {
			if minutes := r.Matchups[row].Minutes; minutes != nil {
				return fmt.Sprint(minutes.Median)
			}
			return none
		})
		t.Note = "Minutes are the median of the games that were timed and played out."
	}
	return t
}

// sideNoun is what to call one side of a matchup.
func (r *Report) sideNoun() string {
	if r.recorded() {
		return "side"
	}
	return "bot"
}

func payoff(side Side) string { return fmt.Sprintf("%+.3f", side.MeanPayoff) }

// addPayoffs adds to a table with a row for each matchup, if stakes vary.
func (r *Report) addPayoffs(t *table) {
	if slices.ContainsFunc(r.Matchups, (*Matchup).stakesVary) {
		t.addColumn("First's payoff", func(row int) string { return payoff(r.Matchups[row].ByBot[0]) })
		t.addColumn("Seat 0's", func(row int) string { return payoff(r.Matchups[row].BySeat[0]) })
	}
}

// variantName is what a row of a sweep is called.
func (m *Matchup) variantName() string {
	if len(m.Set) == 0 {
		return "baseline"
	}
	return m.fixture.changes()
}

// limitsBroken also names a figure that is past its limit while its interval is
// not, since a blank would read as a pass.
func (m *Matchup) limitsBroken() string {
	var names []string
	for _, check := range m.Checks {
		switch {
		case check.Verdict == verdict.Warn || check.Verdict == verdict.Fail:
			names = append(names, check.Name)
		case check.Verdict == verdict.Undecided && check.Margin < 0:
			names = append(names, check.Name+" (undecided)")
		}
	}
	return strings.Join(names, ", ")
}

func (r *Report) sweepTables() []table {
	figures := table{Head: append([]string{"Rules", "Games", "Seat 0", "Shared"}, meansHead...)}
	changes := table{Title: "Against the baseline", Head: []string{"Rules", "Seat 0", "Shared", "Over a limit"}}
	if !r.Matchups[0].selfPlay() {
		figures.Head = append(figures.Head, "First bot")
	}
	for _, m := range r.Matchups {
		row := append([]string{m.variantName(), count(m.Games), m.estimate(m.Intervals.SeatCredit), m.estimate(m.Intervals.Shared)}, m.means()...)
		if !m.selfPlay() {
			row = append(row, m.estimate(m.Intervals.BotCredit))
		}
		figures.Rows = append(figures.Rows, row)

		row = []string{m.variantName(), none, none, m.limitsBroken()}
		if m.Change != nil {
			row[1], row[2] = change(m.Change.SeatCredit), change(m.Change.Shared)
		}
		changes.Rows = append(changes.Rows, row)
	}
	r.addPayoffs(&figures)
	return append([]table{figures, changes}, r.sweepCountTables()...)
}

// sideNames and sideFigures list the two seats and then the two bots.
func (m *Matchup) sideNames() []string {
	a, b := m.fixture.botLabel(0), m.fixture.botLabel(1)
	if a == b {
		a, b = a+" A", b+" B"
	}
	return []string{game.Seat(0).String(), game.Seat(1).String(), a, b}
}

// sideFigures leaves out recorded players who are alike, since nothing says which was which.
func (m *Matchup) sideFigures() []Side {
	if m.Players != nil && m.selfPlay() {
		return m.BySeat[:]
	}
	return slices.Concat(m.BySeat[:], m.ByBot[:])
}

func (m *Matchup) sideTables() []table {
	all := m.sideFigures()
	names, playedOut := m.sideNames()[:len(all)], m.playedOut()
	sides := table{Head: append([]string{"", "Credit", "Wins", "Shared", "Forfeits"}, meansHead...)}
	for i, side := range all {
		won := side.Wins - all[i^1].Forfeits - side.DecidedBy[match.Resign]
		sides.Rows = append(sides.Rows, []string{
			names[i], m.estimate(side.Credit), count(side.Wins), count(side.SharedWins), count(side.Forfeits),
			number(side.MeanMargin, won), number(side.MeanLength, won), number(side.MeanBranching, playedOut), share(side.ForcedTurns, playedOut),
		})
	}
	sides.Rows = append(sides.Rows, append([]string{"all games", "", count(m.results() - m.tally.Shared.Part), count(m.tally.Shared.Part), count(m.Forfeits)}, m.means()...))

	if m.stakesVary() {
		sides.addColumn("Payoff", func(row int) string {
			if row == len(all) {
				return ""
			}
			return payoff(all[row])
		})
	}

	reasons := table{Head: append([]string{"Decided by", "Share", "Games"}, names...)}
	for _, reason := range m.reasons() {
		row := []string{reason, share(stats.Ratio(m.DecidedBy[reason], m.results()), m.results()), count(m.DecidedBy[reason])}
		for _, side := range all {
			row = append(row, count(side.DecidedBy[reason]))
		}
		reasons.Rows = append(reasons.Rows, row)
	}
	return []table{sides, reasons}
}

func (r *Report) exploitabilityTable() table {
	t := table{Title: "What a best response gains against each fixed policy", Head: []string{"Policy", "Exploitability", "Exactly"}}
	for _, e := range r.Exploitability {
		const longest = 32
		exact := cmp.Or(e.Exact, "an upper bound")
		if e.Rounded {
			exact = "to rounding"
		} else if len(exact) > longest {
			exact = "a long fraction, in the JSON report"
		}
		t.Rows = append(t.Rows, []string{e.Bot, fmt.Sprintf("%.4f", e.Value), exact})
	}
	return t
}

func (r *Report) exploitTable() table {
	t := table{Title: "What a rival earned that knew the bot's policy, as the game states it", Head: []string{"Bot", "Rival's credit", "Games"}}
	var commands []string
	for _, e := range r.Exploits {
		t.Rows = append(t.Rows, []string{e.Bot, interval(creditOf(e)), count(e.Games)})
		if e.Command != "" {
			commands = append(commands, e.Command)
		}
	}
	t.Note = "This is a lower bound on what a best response earns, and was not measured in this run."
	if len(commands) > 0 {
		t.Note += " To measure it again: " + strings.Join(commands, "; ")
	}
	return t
}

const legend = "Credit is wins plus half the shared wins, with its 95% interval. Margin and length are means a game, " +
	"and for one side are those of its wins. Choices is the mean number of legal moves, and forced the share of turns with one."
