package report

import (
	"fmt"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
)

// A Count sums up one of the game's own counts, over the games that were played out.
type Count struct {
	Name string `json:"name"`
	// Seat or Bot says whose it is. With neither, it is the whole game's.
	Seat *game.Seat `json:"seat,omitempty"`
	Bot  *int       `json:"bot,omitempty"`
	Spread
}

// A Spread describes a number that each game has.
type Spread struct {
	Games int64   `json:"games"`
	Mean  float64 `json:"mean"`
	// Interval is the mean's, where there are 30 games or more and they differ.
	Interval *[2]float64 `json:"interval,omitempty"`
	Median   float64     `json:"median"`
	Range    [2]float64  `json:"range"`
	// Distribution gives the number of games with each value.
	Distribution stats.Histogram `json:"distribution"`
}

func (m *Matchup) spread(values stats.Histogram) Spread {
	s := Spread{
		Games: values.Total(), Mean: values.Mean(), Median: values.Quantile(0.5),
		Range: [2]float64{values.Quantile(0), values.Quantile(1)}, Distribution: values,
	}
	if mean, ok := m.z.Mean(values); ok && !m.Repeats {
		s.Interval = &[2]float64{mean.Low, mean.High}
	}
	return s
}

func (m *Matchup) gatherCounts() {
	names, all := m.tally.Counts.Names(game.MaxCounts)
	m.MoreCounts = !all
	add := func(count Count, parts ...stats.Histogram) {
		values := stats.Sum(parts...)
		values.AddBin(stats.Bin{Value: 0, Count: m.playedOut() - values.Total()})
		count.Spread = m.spread(values)
		m.Counts = append(m.Counts, count)
	}
	for _, name := range names {
		counted := m.tally.Counts[name]
		if counted.Game.Total() > 0 {
			add(Count{Name: name}, counted.Game)
		}
		seats := counted.Seats
		if stats.Sum(seats[0][0], seats[0][1], seats[1][0], seats[1][1]).Total() == 0 {
			continue
		}
		for seat := range 2 {
			add(Count{Name: name, Seat: new(game.Seat(seat))}, seats[0][seat], seats[1][seat])
		}
		for player := 0; player < 2 && !m.selfPlay(); player++ {
			add(Count{Name: name, Bot: new(player)}, seats[0][player], seats[1][1-player])
		}
	}
}

// gatherMinutes keeps a tenth of a minute.
func (m *Matchup) gatherMinutes() {
	var minutes stats.Histogram
	for _, bin := range m.tally.Seconds.Bins() {
		minutes.AddBin(stats.Bin{Value: float64(max(1, int64(bin.Value+3)/6)) / 10, Count: bin.Count})
	}
	if minutes.Total() > 0 {
		m.Minutes = new(m.spread(minutes))
	}
}

func (m *Matchup) countLabel(c Count) string {
	switch {
	case c.Seat != nil:
		return c.Name + ", " + c.Seat.String()
	case c.Bot != nil:
		return c.Name + ", " + m.fixture.botLabel(*c.Bot)
	default:
		return c.Name
	}
}

func (s Spread) cells() []string {
	mean := number(s.Mean, s.Games)
	if s.Interval != nil {
		mean += fmt.Sprintf(" (%.2f to %.2f)", s.Interval[0], s.Interval[1])
	}
	return []string{mean, fmt.Sprint(s.Median), fmt.Sprint(s.Range[0]), fmt.Sprint(s.Range[1])}
}

// countTables has one table, or none if nothing was counted or timed.
func (m *Matchup) countTables() []table {
	t := table{Head: []string{"In a game", "Mean", "Median", "Least", "Most"}}
	if m.Minutes != nil {
		t.Rows = append(t.Rows, append([]string{fmt.Sprintf("minutes (%s timed)", plural(m.Minutes.Games, "game"))}, m.Minutes.cells()...))
	}
	for _, c := range m.Counts {
		t.Rows = append(t.Rows, append([]string{m.countLabel(c)}, c.cells()...))
	}
	if m.MoreCounts {
		t.Note = fmt.Sprintf("The game has more counts. These are its first %d in alphabetical order.", game.MaxCounts)
	}
	if len(t.Rows) == 0 {
		return nil
	}
	return []table{t}
}

func (m *Matchup) countCharts() (charts []*columnChart) {
	if m.Minutes != nil {
		charts = append(charts, newColumnChart("Minutes", "Minutes in a game", wholeNumbers(m.Minutes.Distribution).Bins()))
	}
	for _, c := range m.Counts {
		charts = append(charts, newColumnChart(m.countLabel(c), "Count in a game", c.Distribution.Bins()))
	}
	return charts
}

func wholeNumbers(h stats.Histogram) (rounded stats.Histogram) {
	for _, bin := range h.Bins() {
		rounded.AddBin(stats.Bin{Value: float64(int64(bin.Value + 0.5)), Count: bin.Count})
	}
	return rounded
}

// sweepCountTables set each count's mean under each variant beside the baseline's.
func (r *Report) sweepCountTables() []table {
	t := table{Title: "The game's own counts", Head: []string{"Count", "Rules", "Mean", "Median", "Least", "Most"}}
	var labels []string
	rows := map[string][][]string{}
	for _, m := range r.Matchups {
		for _, c := range m.Counts {
			label := m.countLabel(c)
			if rows[label] == nil {
				labels = append(labels, label)
			}
			rows[label] = append(rows[label], append([]string{label, m.variantName()}, c.cells()...))
		}
	}
	for _, label := range labels {
		t.Rows = append(t.Rows, rows[label]...)
	}
	if len(t.Rows) == 0 {
		return nil
	}
	return []table{t}
}
