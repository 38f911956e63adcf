package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/foxfire-games/foxfire/internal/prove/stats"
)

// The charts are SVG with positions in percent, drawn by report.html. They
// stretch to any width while their text keeps its size, which a picture from a
// plotting library would not.

// A position is a place along an axis, from 0 to 1.
type position float64

func (p position) String() string { return fmt.Sprintf("%.2f%%", 100*float64(p)) }

// A mark is a labelled place on an axis.
type mark struct {
	At    position
	Label string
}

// An intervalChart shows shares with their intervals, against a reference.
type intervalChart struct {
	Title  string
	Points []intervalPoint
	Marks  []mark
	// The band is the range of good values, and may be a single line.
	BandStart, BandSize position
}

type intervalPoint struct {
	Label, Value, Bounds string
	// Games is given where the points differ in theirs.
	Games         string
	Low, At, High position
	// Slot and Previous place the point, and the line to it, across the chart.
	Slot     position
	Previous *intervalPoint
}

type reading struct {
	label    string
	estimate stats.Estimate
}

// newIntervalChart scales the axis to hold the band and every interval. An
// upright chart's axis runs from the bottom up.
func newIntervalChart(title string, readings []reading, band [2]float64, upright bool) *intervalChart {
	if len(readings) == 0 {
		return nil
	}
	low, high := band[0]-0.01, band[1]+0.01
	for _, r := range readings {
		low, high = min(low, r.estimate.Low), max(high, r.estimate.High)
	}
	step := 0.1
	if high-low > 0.6 {
		step = 0.25
	}
	first, last := math.Floor(max(0, low)/step), math.Ceil(min(1, high)/step)
	place := func(share float64) position {
		p := position((share/step - first) / (last - first))
		if upright {
			return 1 - p
		}
		return p
	}
	start, end := min(place(band[0]), place(band[1])), max(place(band[0]), place(band[1]))
	chart := &intervalChart{Title: title, BandStart: start, BandSize: end - start, Points: make([]intervalPoint, len(readings))}
	for n := first; n <= last; n++ {
		chart.Marks = append(chart.Marks, mark{place(n * step), percent(n * step)})
	}
	for i, r := range readings {
		e := r.estimate
		chart.Points[i] = intervalPoint{
			Label: r.label, Value: pointValue(e), Bounds: bounds(e), Low: place(e.Low), At: place(e.Value), High: place(e.High),
			Slot: (position(i) + 0.5) / position(len(readings)),
		}
		if i > 0 {
			chart.Points[i].Previous = &chart.Points[i-1]
		}
	}
	return chart
}

// A columnChart shows a histogram.
type columnChart struct {
	Title, Caption string
	Columns        []column
	Marks          []mark
	// Top is the share that the tallest column stands for.
	Top string
	// BySeat colours each column as the seat that its sign favours.
	BySeat bool
}

type column struct {
	X, Y, Width, Height position
	// Sign is that of the column's values.
	Sign int
	Text string
}

// newColumnChart gives each whole number a column, or groups values into ranges
// of a round size when they are too many, or not whole.
func newColumnChart(title, caption string, bins []stats.Bin) *columnChart {
	if len(bins) == 0 {
		return nil
	}
	const mostColumns, fewestColumns, mostMarks = 80, 7, 7
	span := bins[len(bins)-1].Value - bins[0].Value
	whole := !slices.ContainsFunc(bins, func(b stats.Bin) bool { return b.Value != math.Round(b.Value) })
	width := roundSize(max(span/mostColumns, math.Abs(bins[0].Value)/1e6, 1e-6))
	if whole {
		width = max(1, width)
	}
	slot := func(value float64) int { return int(math.Round(value / width)) }
	first, last := slot(bins[0].Value), slot(bins[len(bins)-1].Value)
	padding := max(0, fewestColumns-(last-first)) / 2
	if first >= 0 {
		first = max(0, first-padding)
	} else {
		first -= padding
	}
	counts, total := make([]int64, last+padding-first+1), int64(0)
	for _, bin := range bins {
		counts[slot(bin.Value)-first] += bin.Count
		total += bin.Count
	}
	tallest, each := slices.Max(counts), 1/position(len(counts))
	chart := &columnChart{Title: title, Caption: caption, Top: percent(stats.Ratio(tallest, total))}
	markEvery := max(1, int(roundSize(float64(len(counts))/mostMarks)))
	for i, n := range counts {
		label := strconv.FormatFloat(float64(first+i)*width, 'g', 6, 64)
		if (first+i)%markEvery == 0 {
			chart.Marks = append(chart.Marks, mark{(position(i) + 0.5) * each, label})
		}
		if n > 0 {
			height := max(0.006, position(stats.Ratio(n, tallest)))
			chart.Columns = append(chart.Columns, column{
				X: (position(i) + 0.1) * each, Y: 1 - height, Width: 0.8 * each, Height: height,
				Sign: max(-1, min(1, first+i)), Text: fmt.Sprintf("%s: %s (%s)", label, share(stats.Ratio(n, total), total), count(n)),
			})
		}
	}
	return chart
}

// roundSize returns the least of 1, 2 or 5 times a power of ten that reaches size.
func roundSize(size float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(size))))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*power >= size {
			return multiple * power
		}
	}
	return 10 * power
}

// A matrix shows seat 0's credit for each bot in seat 0 against each in seat 1.
type matrix struct {
	Bots []string
	Rows [][]*cell
}

type cell struct {
	Credit, Bounds, Games string
	// Seat is the one ahead, and Depth how strongly to colour the cell.
	Seat  int
	Depth position
}

// newMatrix takes each cell from the first matchup that has games for it. It
// leaves out a bot that only played itself.
func newMatrix(matchups []*Matchup) *matrix {
	var m matrix
	for _, met := range matchups {
		for i, name := range met.Bots {
			hasRival := slices.ContainsFunc(matchups, func(other *Matchup) bool {
				return !other.selfPlay() && slices.Contains(other.Bots[:], name)
			})
			if label := met.fixture.botLabel(i); hasRival && !slices.Contains(m.Bots, label) {
				m.Bots = append(m.Bots, label)
			}
		}
	}
	if len(m.Bots) == 0 {
		return nil
	}
	for range m.Bots {
		m.Rows = append(m.Rows, make([]*cell, len(m.Bots)))
	}
	// Where two bots met twice, the longer run fills the cell last.
	byLength := slices.SortedStableFunc(slices.Values(matchups), func(a, b *Matchup) int { return cmp.Compare(a.Games, b.Games) })
	for _, met := range byLength {
		a, b := slices.Index(m.Bots, met.fixture.botLabel(0)), slices.Index(m.Bots, met.fixture.botLabel(1))
		switch {
		case a < 0 || b < 0:
		case a == b:
			m.set(a, a, met.Intervals.SeatCredit, met.results())
		default:
			credit, games := met.tally.Seatings[0].Credit(met.z)
			m.set(a, b, credit, games)
			credit, games = met.tally.Seatings[1].Credit(met.z)
			m.set(b, a, credit, games)
		}
	}
	return &m
}

func (m *matrix) set(row, column int, credit stats.Estimate, games int64) {
	if games == 0 {
		return
	}
	c := &cell{Credit: percent(credit.Value), Games: plural(games, "game"), Depth: position(math.Abs(credit.Value - 0.5)),
		Bounds: fmt.Sprintf("%.0f–%.0f", math.Floor(100*credit.Low), math.Ceil(100*credit.High))}
	if credit.Value < 0.5 {
		c.Seat = 1
	}
	m.Rows[row][column] = c
}
