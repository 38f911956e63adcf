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
	// MostGames is set if the matchup could stop early, and so has wider intervals.
	MostGames int64 `json:"most_games,omitempty"`
	Figures
	// Checks and Change are given in a sweep, where Change is from the baseline.
	Checks []verdict.Check `json:"checks,omitempty"`
	Change *Change         `json:"change,omitempty"`

	fixture Fixture
	tally   *arena.Tally
	// z is the critical value of all its intervals.
	z          stats.Z
	rateGroups []rateGroup
}

// Figures sum up a matchup. Credit and shared wins are of the games with a
// result, forfeits included; the rest are of the games that were played out.
type Figures struct {
	Bots [2]string `json:"bots"`
	// Players say which of those are people, in recorded games.
	Players []Player `json:"players,omitempty"`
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

	// Minutes are of the recorded games that were timed.
	Minutes *Spread `json:"minutes,omitempty"`
	Counts  []Count `json:"counts,omitempty"`
	// MoreCounts means that the game has more names than a report keeps.
	MoreCounts  bool   `json:"more_counts,omitempty"`
	ByDeal      []Rate `json:"by_deal,omitempty"`
	ByMove      []Rate `json:"by_move,omitempty"`
	RatesCaveat string `json:"rates_caveat,omitempty"`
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
	// Wins include the rival's forfeits and resignations.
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
	m := &Matchup{Label: f.Label(), Purpose: f.Purpose, Set: f.Set, Note: f.Note, Games: t.Games, fixture: f, tally: t, z: stats.Fixed}
	if len(f.Looks) > 0 {
		m.MostGames, m.z = f.Games, stats.Sequential(t.Games, f.Games)
	}
	endings, branching, forfeits := t.Endings(), t.Branching(), t.Faults[arena.Forfeit].Count
	intervals := Intervals{
		SeatCredit: t.Estimate(t.SeatCredit, m.z), BotCredit: t.Estimate(t.BotCredit, m.z), Shared: t.Estimate(t.Shared, m.z),
		ForcedTurns: t.Estimate(t.Forced, m.z), HalfTimeLeader: t.Estimate(t.LeaderCredit, m.z),
	}
	if t.StakesVary() {
		intervals.StakesWon = new(t.StakesWon(m.z))
	}
	m.Figures = Figures{
		Bots: f.Bots, Players: f.Players, Peeking: f.Peeks[0] || f.Peeks[1], Repeats: t.Repeats(),
		SeatCredit: split(t.SeatCredit), BotCredit: split(t.BotCredit), Shared: intervals.Shared.Value,
		MeanMargin: endings.Margins.Mean(), MeanLength: endings.Lengths.Mean(),
		LengthRange:   [2]float64{endings.Lengths.Quantile(0), endings.Lengths.Quantile(1)},
		MeanBranching: branching.Mean(), MedianBranching: branching.Quantile(0.5),
		ForcedTurns: intervals.ForcedTurns.Value, Forfeits: forfeits,
		DecidedBy: m.decidedBy(endings, forfeits, m.resignations()), Intervals: intervals,
		BySeat: m.sides(t.SeatCredit, [2]arena.Side{t.BySeat(0), t.BySeat(1)}),
		ByBot:  m.sides(t.BotCredit, [2]arena.Side{t.ByPlayer(0), t.ByPlayer(1)}),
	}
	m.gatherMinutes()
	m.gatherCounts()
	m.gatherRates()
	return m
}

func split(s stats.Share) [2]float64 {
	return [2]float64{stats.Ratio(s.Part, s.Whole), stats.Ratio(s.Whole-s.Part, s.Whole)}
}

func (m *Matchup) sides(credit stats.Share, counts [2]arena.Side) (sides [2]Side) {
	for i, side := range counts {
		rival := counts[1-i]
		sides[i] = Side{
			Credit: m.tally.Estimate(credit, m.z),
			Wins:   side.Wins.Lengths.Total() + rival.GivenUp(), SharedWins: m.tally.Shared.Part, Forfeits: side.Forfeits,
			MeanPayoff: side.Payoffs.Mean(),
			MeanMargin: side.Wins.Margins.Mean(), MeanLength: side.Wins.Lengths.Mean(), DecidedBy: m.decidedBy(side.Wins, rival.Forfeits, rival.Resigned),
			MeanBranching: side.Branching.Mean(), ForcedTurns: stats.Ratio(side.Branching.Count(1), side.Branching.Total()),
		}
		credit = credit.Rest()
	}
	return sides
}

func (m *Matchup) decidedBy(endings arena.Endings, forfeits, resignations int64) map[string]int64 {
	counts := map[string]int64{}
	for i, reason := range m.fixture.Reasons {
		counts[reason] += endings.Reasons.Count(i)
	}
	if forfeits > 0 {
		counts[match.Forfeit] += forfeits
	}
	if resignations > 0 {
		counts[match.Resign] += resignations
	}
	return counts
}

// reasons lists the keys of DecidedBy in the order that the rules consult them.
func (m *Matchup) reasons() []string {
	reasons := slices.Clone(m.fixture.Reasons)
	for _, early := range []string{match.Resign, match.Forfeit} {
		if m.DecidedBy[early] > 0 && !slices.Contains(reasons, early) {
			reasons = append(reasons, early)
		}
	}
	return reasons
}

func (m *Matchup) resignations() (games int64) {
	for _, seating := range m.tally.Seatings {
		games += seating.Seats[0].Resigned + seating.Seats[1].Resigned
	}
	return games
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

func (m *Matchup) playedOut() int64 { return m.results() - m.Forfeits - m.resignations() }

func (m *Matchup) selfPlay() bool { return m.fixture.selfPlay() }

func (m *Matchup) optionsOver(base map[string]any) map[string]any {
	options := map[string]any{}
	maps.Copy(options, base)
	for name, value := range m.Set {
		options[name] = value
	}
	return options
}

func (f Fixture) selfPlay() bool { return f.Bots[0] == f.Bots[1] && f.player(0) == f.player(1) }

// player is empty outside recorded games, where all are bots.
func (f Fixture) player(i int) Player {
	if i < len(f.Players) {
		return f.Players[i]
	}
	return ""
}

// Label names a fixture in tables and on the progress bar.
func (f Fixture) Label() string {
	label := f.botLabel(0) + " v " + f.botLabel(1)
	if f.selfPlay() && f.player(0) != Person && f.player(0) != Unknown {
		label = f.botLabel(0) + " v itself"
	}
	if len(f.Set) > 0 {
		label += ", " + f.changes()
	}
	return label
}

func (f Fixture) botLabel(i int) string {
	const longest = 40
	label := f.Bots[i]
	if name := []rune(label); len(name) > longest {
		label = string(name[:longest/2]) + "…" + string(name[len(name)-longest/2+1:])
	}
	switch {
	case f.Peeks[i]:
		return label + " (peeking)"
	case f.player(i) == Bot:
		return label + " (bot)"
	default:
		return label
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
