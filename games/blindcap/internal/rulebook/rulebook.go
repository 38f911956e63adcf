// Package rulebook is Blindcap's illustrated rules. The words are in rules.md, and
// every fact that an option can change comes from package rules.
package rulebook

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/parts"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

//go:embed rules.md *.svg
var files embed.FS

type facts struct {
	// Mushrooms, Probes and Crowns are what each player has. EarlyCrowns leaves
	// out the closing one.
	Mushrooms, Probes, Crowns, EarlyCrowns int
	// Printed is how many probes a player has in a printed set, and how many crowns.
	Printed int
	Double  bool
	Key     []rules.KeyRow
	Seeds   [2]rules.Socket
	// Figures are the printed silhouettes as SVG paths, and Hand is a player's mushrooms.
	Figures map[rules.Species]string
	Hand    []rules.Species
	order
	// Tournament is the order to recommend, or nil.
	Tournament *order

	Alone, Contested, Doubled sample
	Worths                    []worth

	// Tiebreaks follow the score. Counts are those that need the probes in place,
	// and Later the rest.
	Tiebreaks, Counts, Later []rules.Row

	Example *example
}

// An order is what sets the two seats apart.
type order struct {
	// Starters go first in each main round, and Closer in the closing one.
	Starters []game.Seat
	Closer   game.Seat
	// TieWinner is nil if a tie is shared.
	TieWinner *game.Seat
}

func orderOf(r *rules.Rules) (o order) {
	const seeds, roundLength = 2, 4
	for round := range rules.MainRounds {
		_, starter := r.Due(seeds + round*roundLength)
		o.Starters = append(o.Starters, starter)
	}
	_, o.Closer = r.Due(seeds + rules.MainRounds*roundLength)
	if seat, decided := r.TieWinner(); decided {
		o.TieWinner = &seat
	}
	return o
}

// A worth is what a grove of one size scores, plain and then doubled.
type worth struct {
	Size             int
	Alone, Contested [2]int
}

// A sample is a grove that shows one way to score.
type sample struct {
	Plots []plot
	Sum   string
}

var probeRows = []string{"both-channels", "distinct-probed", "under-crowns", "low-probes"}

// New returns the rulebook for these rules. It recommends the tournament rules, if
// it is given any.
func New(r, tournament *rules.Rules) (game.Rulebook, error) {
	example, err := playExample(r)
	if err != nil {
		return game.Rulebook{}, err
	}
	start := viewOf(r.Start(), 0)
	supply := start.Supplies[0]
	one, both := [2]bool{true, false}, [2]bool{true, true}
	f := facts{
		Mushrooms: supply.Mushrooms, Probes: supply.Probes, Crowns: supply.Crowns, EarlyCrowns: supply.Crowns - 1,
		Printed: parts.MarkersEach, Double: r.Double, Key: start.Key, Seeds: start.SeedSockets, order: orderOf(r),
		Alone:     sampleOf(r.SampleGrove(rules.Deadhead, 3, one)),
		Contested: sampleOf(r.SampleGrove(rules.Bracket, 3, both)),
		Doubled:   sampleOf(r.SampleGrove(rules.Hollow, 2, one)),
		Tiebreaks: example.Harvest.Rows[1:],
		Example:   example,
	}
	f.Figures = map[rules.Species]string{}
	for _, species := range rules.AllSpecies {
		f.Figures[species] = path(parts.FigureOf(species))
		f.Hand = append(f.Hand, slices.Repeat([]rules.Species{species}, species.Copies())...)
	}
	if tournament != nil {
		f.Tournament = new(orderOf(tournament))
	}
	for size := 1; size <= 2*rules.Deadhead.Copies(); size++ {
		w := worth{Size: size}
		for i, species := range []rules.Species{rules.Deadhead, rules.Hollow} {
			if size <= 2*species.Copies() {
				w.Alone[i] = r.SampleGrove(species, size, one).Points[0]
				w.Contested[i] = r.SampleGrove(species, size, both).Points[1]
			}
		}
		f.Worths = append(f.Worths, w)
	}
	if f.TieWinner != nil {
		f.Tiebreaks = f.Tiebreaks[:len(f.Tiebreaks)-1]
	}
	for _, row := range f.Tiebreaks {
		if slices.Contains(probeRows, row.Name) {
			f.Counts = append(f.Counts, row)
		} else {
			f.Later = append(f.Later, row)
		}
	}
	return game.Rulebook{Files: files, Data: f}, nil
}

func path(figure parts.Figure) string {
	var d strings.Builder
	for _, outline := range append([]solid.Outline{figure.Outline}, figure.Holes...) {
		d.WriteString("M")
		for _, p := range outline {
			fmt.Fprintf(&d, "%.2f %.2f ", p.X, -p.Y)
		}
		d.WriteString("Z")
	}
	return d.String()
}

func sampleOf(grove rules.Grove) sample {
	s := sample{Sum: grove.Sum}
	for i, socket := range grove.Sockets {
		crowned := i < len(grove.CrownedBy) && grove.CrownedBy[i]
		s.Plots = append(s.Plots, plot{Socket: socket, Mushroom: &rules.Mushroom{
			Owner: game.Seat(1 - i%2), Species: &grove.Species, Crowned: crowned,
		}})
	}
	return s
}

func viewOf(s *rules.State, seat game.Seat) *rules.View { return s.View(seat).(*rules.View) }
