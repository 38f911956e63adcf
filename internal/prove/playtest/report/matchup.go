package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/arena"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
	"github.com/foxfire-games/foxfire/verdict"
)

// A Matchup is the outcome of a [Fixture].
type Matchup struct {
	Label   string            `json:"label"`
	Purpose game.Purpose      `json:"purpose"`
	Set     map[string]string `json:"set,omitempty"`
	Note    string            `json:"note,omitempty"`
	Games   int64             `json:"games"`
	Figures
	// Checks and Change are given in a sweep, where Change is from the baseline.
	Checks []verdict.Check `json:"checks,omitempty"`
	Change *Change         `json:"change,omitempty"`

	fixture Fixture
	tally   *arena.Tally
}

// Figures sum up a matchup. Credit and shared wins are of the games with a
// result, forfeits included; the rest are of the games that were played out.
type Figures struct {
	Bots [2]string `json:"bots"`
	// Peeking means that a bot saw the secrets, so these are a control's figures.
	Peeking bool `json:"peeking"`
	// Repeats means that every pair of games was the same, and so counts once.
	Repeats bool `json:"repeats,omitempty"`

	SeatCredit      [2]float64       `json:"seat_credit"`
	BotCredit       [2]float64       `json:"bot_credit"`
	Shared          float64          `json:"shared"`
	MeanMargin      float64          `json:"mean_margin"`
	MeanLength      float64          `json:"mean_length"`
	LengthRange     [2]float64       `json:"length_range"`
	MeanBranching   float64          `json:"mean_branching"`
	MedianBranching float64          `json:"median_branching"`
	ForcedTurns     float64          `json:"forced_turns"`
	Forfeits        int64            `json:"forfeits"`
	DecidedBy       map[string]int64 `json:"decided_by"`
	Intervals       Intervals        `json:"intervals"`
	BySeat          [2]Side          `json:"by_seat"`
	ByBot           [2]Side          `json:"by_bot"`
}

// Intervals give the shares with their 95% intervals.
type Intervals struct {
	// SeatCredit is seat 0's, and BotCredit the first bot's.
	SeatCredit     stats.Estimate `json:"seat_credit"`
	BotCredit      stats.Estimate `json:"bot_credit"`
	Shared         stats.Estimate `json:"shared"`
	ForcedTurns    stats.Estimate `json:"forced_turns"`
	HalfTimeLeader stats.Estimate `json:"half_time_leader"`
	// StakesWon is the first bot's share of all that was won, if stakes vary.
	StakesWon *stats.Estimate `json:"stakes_won,omitempty"`
}

// A Side sums up one seat or one bot.
type Side struct {
	Credit stats.Estimate `json:"credit"`
	// Wins include the rival's forfeits.
	Wins       int64   `json:"wins"`
	SharedWins int64   `json:"shared_wins"`
	Forfeits   int64   `json:"forfeits"`
	MeanPayoff float64 `json:"mean_payoff"`
	// MeanMargin, MeanLength and DecidedBy are of this side's wins.
	MeanMargin float64          `json:"mean_margin"`
	MeanLength float64          `json:"mean_length"`
	DecidedBy  map[string]int64 `json:"decided_by"`
	// MeanBranching and ForcedTurns are of this side's turns.
	MeanBranching float64 `json:"mean_branching"`
	ForcedTurns   float64 `json:"forced_turns"`
}

// A Change is how far a variant's figures lie from the baseline's.
type Change struct {
	SeatCredit stats.Estimate `json:"seat_credit"`
	Shared     stats.Estimate `json:"shared"`
}

func newMatchup(f Fixture, t *arena.Tally) *Matchup {
	m := &Matchup{Label: f.Label(), Purpose: f.Purpose, Set: f.Set, Note: f.Note, Games: t.Games, fixture: f, tally: t}
	endings, branching, forfeits := t.Endings(), t.Branching(), t.Faults[arena.Forfeit].Count
	intervals := Intervals{
		SeatCredit: t.Estimate(t.SeatCredit), BotCredit: t.Estimate(t.BotCredit), Shared: t.Estimate(t.Shared),
		ForcedTurns: t.Estimate(t.Forced), HalfTimeLeader: t.Estimate(t.LeaderCredit),
	}
	if t.StakesVary() {
		intervals.StakesWon = new(t.StakesWon())
	}
	m.Figures = Figures{
		Bots: f.Bots, Peeking: f.Peeks[0] || f.Peeks[1], Repeats: t.Repeats(),
		SeatCredit: split(t.SeatCredit), BotCredit: split(t.BotCredit), Shared: intervals.Shared.Value,
		MeanMargin: endings.Margins.Mean(), MeanLength: endings.Lengths.Mean(),
		LengthRange:   [2]float64{endings.Lengths.Quantile(0), endings.Lengths.Quantile(1)},
		MeanBranching: branching.Mean(), MedianBranching: branching.Quantile(0.5),
		ForcedTurns: intervals.ForcedTurns.Value, Forfeits: forfeits,
		DecidedBy: m.decidedBy(endings, forfeits), Intervals: intervals,
		BySeat: m.sides(t.SeatCredit, [2]arena.Side{t.BySeat(0), t.BySeat(1)}),
		ByBot:  m.sides(t.BotCredit, [2]arena.Side{t.ByPlayer(0), t.ByPlayer(1)}),
	}
	return m
}

func split(s stats.Share) [2]float64 {
	return [2]float64{stats.Ratio(s.Part, s.Whole), stats.Ratio(s.Whole-s.Part, s.Whole)}
}

func (m *Matchup) sides(credit stats.Share, counts [2]arena.Side) (sides [2]Side) {
	for i, side := range counts {
		gifts := counts[1-i].Forfeits
		sides[i] = Side{
			Credit: m.tally.Estimate(credit),
			Wins:   side.Wins.Lengths.Total() + gifts, SharedWins: m.tally.Shared.Part, Forfeits: side.Forfeits,
			MeanPayoff: side.Payoffs.Mean(),
			MeanMargin: side.Wins.Margins.Mean(), MeanLength: side.Wins.Lengths.Mean(), DecidedBy: m.decidedBy(side.Wins, gifts),
			MeanBranching: side.Branching.Mean(), ForcedTurns: stats.Ratio(side.Branching.Count(1), side.Branching.Total()),
		}
		credit = credit.Rest()
	}
	return sides
}

func (m *Matchup) decidedBy(endings arena.Endings, forfeits int64) map[string]int64 {
	counts := map[string]int64{}
	for i, reason := range m.fixture.Reasons {
		counts[reason] += endings.Reasons.Count(i)
	}
	if forfeits > 0 {
		counts[match.Forfeit] += forfeits
	}
	return counts
}

// reasons lists the keys of DecidedBy in the order that the rules consult them.
func (m *Matchup) reasons() []string {
	if m.Forfeits > 0 {
		return append(slices.Clone(m.fixture.Reasons), match.Forfeit)
	}
	return m.fixture.Reasons
}

// results is how many games had a winner or a shared win.
func (m *Matchup) results() int64 { return m.tally.Shared.Whole }

func (m *Matchup) stakesVary() bool { return m.Intervals.StakesWon != nil }

// skill is how well the first bot did. Where stakes vary, a good player may win
// fewer games than a bad one, and bigger.
func (m *Matchup) skill() stats.Estimate {
	if m.stakesVary() {
		return *m.Intervals.StakesWon
	}
	return m.Intervals.BotCredit
}

func (m *Matchup) playedOut() int64 { return m.results() - m.tally.Faults[arena.Forfeit].Count }

func (m *Matchup) selfPlay() bool { return m.Bots[0] == m.Bots[1] }

func (m *Matchup) optionsOver(base map[string]any) map[string]any {
	options := map[string]any{}
	maps.Copy(options, base)
	for name, value := range m.Set {
		options[name] = value
	}
	return options
}

// Label names a fixture in tables and on the progress bar.
func (f Fixture) Label() string {
	label := f.botLabel(0) + " v " + f.botLabel(1)
	if f.Bots[0] == f.Bots[1] {
		label = f.botLabel(0) + " v itself"
	}
	if len(f.Set) > 0 {
		label += ", " + f.changes()
	}
	return label
}

func (f Fixture) botLabel(i int) string {
	const longest = 40
	name := []rune(f.Bots[i])
	switch {
	case f.Peeks[i]:
		return f.Bots[i] + " (peeking)"
	case len(name) > longest:
		return string(name[:longest/2]) + "…" + string(name[len(name)-longest/2+1:])
	default:
		return f.Bots[i]
	}
}

func (f Fixture) changes() string { return listOptions(f.Set) }

func listOptions[T any](options map[string]T) string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(options)) {
		pairs = append(pairs, fmt.Sprintf("%s=%v", name, options[name]))
	}
	return strings.Join(pairs, " ")
}
