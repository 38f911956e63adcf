package report

import (
	"fmt"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/arena"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
)

const notCauses = "These are not causes. A move may go with winning because players who are ahead choose it, " +
	"and a deal's rate depends on how it was played. To learn what a rule causes, change it in a sweep. " +
	"About one interval in twenty misses."

// A Rate is the credit earned in the games where a player had one deal, or made
// one kind of move.
type Rate struct {
	Name string `json:"name"`
	// Seat is the one that was dealt to.
	Seat *game.Seat `json:"seat,omitempty"`
	// Bot is which of the two it is of, unless they are the same.
	Bot *int `json:"bot,omitempty"`
	// Holding means that the deals were too many to list, and Name is part of one.
	Holding bool           `json:"holding,omitempty"`
	Games   int64          `json:"games"`
	Credit  stats.Estimate `json:"credit"`
}

// A rateGroup is the rates that one chart compares.
type rateGroup struct {
	title string
	rates []Rate
}

// gatherRates never pools two different players, whose gap in skill would show
// as a gap between the moves that they favour.
func (m *Matchup) gatherRates() {
	study := m.tally.Study
	for seat := range game.Seat(2) {
		deals, like, title := study.Deals[seat], Rate{Seat: new(seat)}, fmt.Sprintf("Seat %d's opening deal", seat)
		if len(deals) > arena.MaxRows && len(study.Holdings[seat]) > 0 {
			deals, like.Holding, title = study.Holdings[seat], true, fmt.Sprintf("What seat %d's opening deal held", seat)
		}
		if len(deals) > 1 {
			m.ByDeal = append(m.ByDeal, m.addRates(title, deals, like)...)
		}
	}
	m.ByMove = m.addRates("Kind of move, made at least once", study.Kinds, Rate{})
	if len(m.rateGroups) > 0 {
		m.RatesCaveat = notCauses
	}
}

func (m *Matchup) addRates(title string, ledger arena.Ledger[arena.Results], like Rate) (all []Rate) {
	names, complete := ledger.Names(arena.MaxRows)
	if !complete {
		title += fmt.Sprintf(" (the first %d in alphabetical order)", arena.MaxRows)
	}
	sides := [][]int{{0}, {1}}
	if m.selfPlay() {
		sides = [][]int{{0, 1}}
	}
	for _, players := range sides {
		group := rateGroup{title: title}
		if len(players) == 1 {
			like.Bot, group.title = new(players[0]), title+": "+m.fixture.botLabel(players[0])
		}
		for _, name := range names {
			if credit := ledger[name].Credit(players...); credit.Pairs > 0 {
				like.Name, like.Games, like.Credit = name, credit.Pairs, m.tally.Estimate(credit, m.z)
				group.rates = append(group.rates, like)
			}
		}
		all = append(all, group.rates...)
		// A move that is made in every game goes with winning and losing alike.
		group.rates = keep(group.rates, func(rate Rate) bool {
			return like.Seat != nil || rate.Games < m.tally.Study.Games*int64(len(players))
		})
		if len(group.rates) > 0 {
			m.rateGroups = append(m.rateGroups, group)
		}
	}
	return all
}

// ratesNote says what the rates are of.
func (m *Matchup) ratesNote() string {
	notes := []string{"A move that a player makes in every game is left out."}
	if m.selfPlay() {
		notes = []string{"A game counts once for each seat that made the move, and a move that both make in every game is left out."}
	}
	if m.Games > arena.StudiedGames {
		notes = append(notes, fmt.Sprintf("These are of the first %s.", plural(arena.StudiedGames, "game")))
	}
	return strings.Join(notes, " ")
}

func (m *Matchup) rateTables() (tables []table) {
	for _, group := range m.rateGroups {
		t := table{Head: []string{group.title, "Games", "Credit"}}
		for _, rate := range group.rates {
			t.Rows = append(t.Rows, []string{rate.Name, count(rate.Games), interval(rate.Credit)})
		}
		tables = append(tables, t)
	}
	return tables
}

func (m *Matchup) rateCharts() (charts []*intervalChart) {
	for _, group := range m.rateGroups {
		var list []reading
		for _, rate := range group.rates {
			list = append(list, reading{rate.Name, rate.Credit})
		}
		chart := newIntervalChart(group.title, list, [2]float64{0.5, 0.5}, false)
		for i, rate := range group.rates {
			chart.Points[i].Games = plural(rate.Games, "game")
		}
		charts = append(charts, chart)
	}
	return charts
}
