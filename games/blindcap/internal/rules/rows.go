package rules

import (
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// A row is a line of the harvest record. The first that differs decides the game.
type row uint8

// The published rows come first, in their order. The rest are for variants.
const (
	score row = iota
	largestGrove
	bothChannels
	distinctProbed
	underCrowns
	lowProbes
	rareCrowns
	ownHarvested
	firstSeat
	secondSeat
	rowCount
)

var rowTitles = [rowCount]struct{ name, label string }{
	{"score", "Score"},
	{"largest-grove", "Largest uncontested grove"},
	{"both-channels", "Mushrooms tested in both channels"},
	{"distinct-probed", "Different mushrooms probed"},
	{"under-crowns", "Probes under own crowns"},
	{"low-probes", "Probes resting low"},
	{"rare-crowns", "Crowns on an inkcap or hollow"},
	{"own-harvested", "Own mushrooms harvested"},
	{"first-seat", "Started round one"},
	{"second-seat", "Went second in round one"},
}

// shared is the reason when no row differs.
const shared = "shared"

// thirdRows may stand as the third tiebreak. The published one never decides.
var thirdRows = []row{distinctProbed, rareCrowns, ownHarvested}

func rowNames(rows []row) (names []string) {
	for _, r := range rows {
		names = append(names, rowTitles[r].name)
	}
	return names
}

// rowsInForce lists the rows that the options have a harvest compare.
func rowsInForce(settings game.Settings) []row {
	third := thirdRows[slices.Index(rowNames(thirdRows), settings.Choice("third-tiebreak"))]
	rows := []row{score, largestGrove, bothChannels, third, underCrowns, lowProbes}[:1+settings.Int("tiebreaks")]
	switch settings.Choice("ties") {
	case "first":
		return append(rows, firstSeat)
	case "second":
		return append(rows, secondSeat)
	}
	return rows
}

// record returns a seat's side of the harvest record.
func (f *Surface) record(low *[2]Sockets, seat game.Seat, h haul) [rowCount]int {
	theirs := f.Planted[seat.Rival()&1]
	one, two, crowns := f.Marked[OneDot]&theirs, f.Marked[TwoDot]&theirs, f.Marked[Crown]&theirs
	return [...]int{
		score:          h.score,
		largestGrove:   h.largest,
		bothChannels:   (one & two).Count(),
		distinctProbed: (one | two).Count(),
		underCrowns:    (one & crowns).Count() + (two & crowns).Count(),
		lowProbes:      (one & low[OneDot]).Count() + (two & low[TwoDot]).Count(),
		rareCrowns:     (crowns & low[TwoDot]).Count(),
		ownHarvested:   (f.links(low).Groves(crowns) &^ theirs).Count(),
		firstSeat:      1 - int(seat),
		secondSeat:     int(seat),
	}
}

// compare returns the row that decides, and seat 0's lead in it.
func (r *Rules) compare(f *Surface, low *[2]Sockets, first, second haul) (decider row, lead int) {
	if first.score != second.score {
		return score, first.score - second.score
	}
	firsts, seconds := f.record(low, 0, first), f.record(low, 1, second)
	for _, decider = range r.rows {
		if lead = firsts[decider] - seconds[decider]; lead != 0 {
			break
		}
	}
	return decider, lead
}

// TieWinner returns the seat that wins when the field itself gives no winner.
func (r *Rules) TieWinner() (game.Seat, bool) {
	last := r.rows[len(r.rows)-1]
	return game.Seat(last) - game.Seat(firstSeat), last >= firstSeat
}

// Tiebreaks has a bit set for each row in force that the field decides.
func (r *Rules) Tiebreaks() (bits int) {
	for _, row := range r.rows {
		bits |= 1 << row
	}
	return bits & (1<<firstSeat - 1)
}

func (r *Rules) reasons() []string {
	if _, decided := r.TieWinner(); decided {
		return rowNames(r.rows)
	}
	return append(rowNames(r.rows), shared)
}
