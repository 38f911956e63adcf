package report

import (
	"bytes"
	"cmp"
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
	// Counted and Rated are the details that have counts, and rates.
	Counted, Rated []detail
	NotCauses      string
	// Recorded means that the games were played elsewhere, with no seed.
	Recorded bool
}

// A detail is the section on one matchup.
type detail struct {
	*Matchup
	Played string
	Open   bool
	Tables []table
	Charts []*columnChart

	CountTables []table
	CountCharts []*columnChart
	Rates       []*intervalChart
	RatesNote   string
}

var evenSeats = [2]float64{0.5 - seatEdgeLimit, 0.5 + seatEdgeLimit}

// HTML returns the report as one page that needs no other file and no script.
func (r *Report) HTML() ([]byte, error) {
	p := page{Report: r, Title: r.Evidence.Plan.Title, AllOptions: listOptions(r.Options), Legend: legend, Tables: r.summaryTables()}
	p.NotCauses, p.Recorded = notCauses, r.recorded()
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
	featured := r.featured()
	for _, m := range played {
		d := detail{
			Matchup: m, Played: plural(m.Games, "game"), Open: m == featured, Charts: m.distributions(),
			CountTables: m.countTables(), CountCharts: m.countCharts(), Rates: m.rateCharts(), RatesNote: m.ratesNote(),
		}
		if m.MostGames > m.Games {
			d.Played += " of at most " + count(m.MostGames)
		}
		if r.Figures == nil {
			d.Tables = m.sideTables()
		}
		if p.Detail = append(p.Detail, d); len(d.CountTables) > 0 {
			p.Counted = append(p.Counted, d)
		}
		if len(d.Rates) > 0 {
			p.Rated = append(p.Rated, d)
		}
	}
	var html bytes.Buffer
	err := pageTemplate.Execute(&html, p)
	return html.Bytes(), err
}

// featured is the matchup whose details are in the text, and show on the page without a click.
func (r *Report) featured() *Matchup {
	judged := keep(r.judged(), func(m *Matchup) bool { return m.results() > 0 })
	switch {
	case len(judged) == 0 || r.Evidence.Plan.Kind == Sweep:
		return r.Matchups[0]
	case r.recorded():
		return slices.MaxFunc(judged, func(a, b *Matchup) int { return cmp.Compare(a.Games, b.Games) })
	default:
		return judged[len(judged)-1]
	}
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
	case Records:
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
		newIntervalChart("The first "+r.sideNoun()+"'s credit", readings(rivals, name, botCredit), [2]float64{0.5, 0.5}, false),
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
