package rules

import (
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// A Harvest shows how a finished game was scored.
type Harvest struct {
	Groves []Grove `json:"groves"`
	// Rows are the score and the tiebreaks in force, in order.
	Rows []Row `json:"rows"`
	// Winner is null for a shared win.
	Winner *game.Seat `json:"winner"`
}

// A Grove is a connected group of one species.
type Grove struct {
	Species Species  `json:"species"`
	Sockets []Socket `json:"sockets"`
	// CrownedBy and Points are by seat.
	CrownedBy [2]bool `json:"crowned_by"`
	Points    [2]int  `json:"points"`
	Double    bool    `json:"double"`
	// Sum is the arithmetic, such as "2 × 2, doubled = 8", or "" with no crown.
	Sum string `json:"sum"`
}

// A Row is one line of the harvest record.
type Row struct {
	Name   string `json:"name"`
	Label  string `json:"label"`
	Values [2]int `json:"values"`
	// Decides marks the first row that differs.
	Decides bool `json:"decides"`
}

func (r *Rules) explain(f *Field) *Harvest {
	harvest := &Harvest{}
	links := f.Links()
	for rest := f.Planted[0] | f.Planted[1]; rest != 0; {
		grove := links.Groves(rest & -rest)
		rest &^= grove
		harvest.Groves = append(harvest.Groves, r.explainGrove(f, grove))
	}
	firstHaul, secondHaul := r.harvest(&f.Surface, &f.Low)
	first, second := f.record(&f.Low, 0, firstHaul), f.record(&f.Low, 1, secondHaul)
	decider, lead := r.compare(&f.Surface, &f.Low, firstHaul, secondHaul)
	for _, row := range r.rows {
		harvest.Rows = append(harvest.Rows, Row{
			Name: rowTitles[row].name, Label: rowTitles[row].label,
			Values: [2]int{first[row], second[row]}, Decides: lead != 0 && row == decider,
		})
	}
	if lead != 0 {
		harvest.Winner = new(leader(lead))
	}
	return harvest
}

func (r *Rules) explainGrove(f *Field, sockets Sockets) Grove {
	crowns, size := sockets&f.Marked[Crown], sockets.Count()
	grove := Grove{
		Species:   f.SpeciesAt(sockets.First()),
		Sockets:   slices.Collect(sockets.All()),
		CrownedBy: [2]bool{crowns&f.Planted[1] != 0, crowns&f.Planted[0] != 0},
		Double:    sockets&r.doubled(&f.Low) != 0,
	}
	if crowns == 0 {
		return grove
	}
	contested := grove.CrownedBy[0] && grove.CrownedBy[1]
	worth := groveWorth(size, contested, grove.Double)
	for seat, crowned := range grove.CrownedBy {
		if crowned {
			grove.Points[seat] = worth
		}
	}
	// The doubling is named, since a bare 2 reads as a size.
	switch {
	case contested && grove.Double:
		grove.Sum = fmt.Sprintf("%d, doubled = %d each", size, worth)
	case contested:
		grove.Sum = fmt.Sprintf("%d each", worth)
	case grove.Double:
		grove.Sum = fmt.Sprintf("%d × %d, doubled = %d", size, size, worth)
	default:
		grove.Sum = fmt.Sprintf("%d × %d = %d", size, size, worth)
	}
	return grove
}
