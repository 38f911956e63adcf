package report

import (
	"bytes"
	"embed"
	"html/template"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
	"github.com/foxfire-games/foxfire/verdict"
)

//go:embed report.html report.css
var files embed.FS

var pageTemplate = template.Must(template.ParseFS(files, "report.html", "report.css"))

// page is what report.html draws.
type page struct {
	*Report
	Title, AllOptions, Legend string
	// Warnings are those that the answers do not already give.
	Warnings []verdict.Check
	Records  []string

	Matrix        *matrix
	Skill, Ladder *intervalChart
	// Shares are the charts of a sweep or of a match.
	Shares []*intervalChart
	Tables []table
	Detail []detail
}

// A detail is the section on one matchup.
type detail struct {
	*Matchup
	Played string
	Open   bool
	Tables []table
	Charts []*columnChart
}

var evenSeats = [2]float64{0.5 - seatEdgeLimit, 0.5 + seatEdgeLimit}

// HTML returns the report as one page that needs no other file and no script.
func (r *Report) HTML() ([]byte, error) {
	p := page{Report: r, Title: r.Evidence.Plan.Title, AllOptions: listOptions(r.Options), Legend: legend, Tables: r.summaryTables()}
	p.Warnings = keep(r.Checks, func(c verdict.Check) bool {
		return c.Verdict == verdict.Warn && !slices.Contains([]string{seatEdge, seatEdgeTrend, skillLadder}, c.Name)
	})
	for _, fault := range r.Faults {
		p.Records = append(p.Records, fault.record())
	}
	if r.Games > 0 {
		r.addCharts(&p)
	}
	played := keep(r.Matchups, func(m *Matchup) bool { return m.results() > 0 })
	for _, m := range played {
		d := detail{Matchup: m, Played: plural(m.Games, "game"), Open: m == r.featured(), Charts: m.distributions()}
		if r.Evidence.Plan.Kind != Match {
			d.Tables = m.sideTables()
		}
		p.Detail = append(p.Detail, d)
	}
	var html bytes.Buffer
	err := pageTemplate.Execute(&html, p)
	return html.Bytes(), err
}

// featured is the matchup whose distributions show without a click.
func (r *Report) featured() *Matchup {
	levels := keep(r.withPurpose(game.Level), func(m *Matchup) bool { return m.results() > 0 })
	if r.Evidence.Plan.Kind == Suite && len(levels) > 0 {
		return levels[len(levels)-1]
	}
	return r.Matchups[0]
}

func (r *Report) addCharts(p *page) {
	seatCredit := func(m *Matchup) stats.Estimate { return m.Intervals.SeatCredit }
	botCredit := func(m *Matchup) stats.Estimate { return m.Intervals.BotCredit }
	label := func(m *Matchup) string { return m.Label }
	rivals := keep(r.Matchups, func(m *Matchup) bool { return !m.selfPlay() })
	name := label
	switch r.Evidence.Plan.Kind {
	case Sweep:
		name = (*Matchup).variantName
	case Match:
		p.Matrix = newMatrix(r.Matchups)
	default:
		p.Matrix = newMatrix(r.unchanged())
		botName := func(m *Matchup) string { return m.Bots[0] }
		p.Skill = newIntervalChart("Seat 0's credit", readings(r.judged(), botName, seatCredit), evenSeats, true)
		p.Ladder = newIntervalChart("The first bot's share of what was won", readings(r.withPurpose(game.Rung), label, (*Matchup).skill), [2]float64{0.5, 0.5}, false)
		p.Shares = []*intervalChart{sharedChart(keep(r.Matchups, (*Matchup).selfPlay), label)}
		return
	}
	p.Shares = []*intervalChart{
		newIntervalChart("Seat 0's credit", readings(r.Matchups, name, seatCredit), evenSeats, false),
		sharedChart(r.Matchups, name),
		newIntervalChart("The first bot's credit", readings(rivals, name, botCredit), [2]float64{0.5, 0.5}, false),
	}
}

// sharedChart is nil if no win was shared.
func sharedChart(matchups []*Matchup, name func(*Matchup) string) *intervalChart {
	if !slices.ContainsFunc(matchups, func(m *Matchup) bool { return m.Shared > 0 }) {
		return nil
	}
	shared := func(m *Matchup) stats.Estimate { return m.Intervals.Shared }
	return newIntervalChart("Shared wins", readings(matchups, name, shared), [2]float64{0, sharedLimit}, false)
}

func readings(matchups []*Matchup, name func(*Matchup) string, figure func(*Matchup) stats.Estimate) (list []reading) {
	for _, m := range matchups {
		if m.results() > 0 {
			list = append(list, reading{name(m), figure(m)})
		}
	}
	return list
}

func (m *Matchup) distributions() []*columnChart {
	t := m.tally
	var leads []stats.Bin
	for _, bin := range slices.Backward(t.BySeat(1).Wins.Margins.Bins()) {
		leads = append(leads, stats.Bin{Value: -bin.Value, Count: bin.Count})
	}
	leads = slices.Concat(leads, stats.Sum(t.Seatings[0].Shared.Margins, t.Seatings[1].Shared.Margins, t.BySeat(0).Wins.Margins).Bins())
	margins := newColumnChart("Margins", "Seat 0's final lead over seat 1", leads)
	if margins != nil {
		margins.BySeat = true
	}
	return []*columnChart{
		margins,
		newColumnChart("Lengths", "Moves in a game", t.Endings().Lengths.Bins()),
		newColumnChart("Branching", "Legal moves at a turn", t.Branching().Bins()),
	}
}
