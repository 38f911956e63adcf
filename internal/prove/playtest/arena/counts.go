package arena

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
)

// Counted holds the values of one [game.Count], in the games that gave it.
type Counted struct {
	Game stats.Histogram `json:"game,omitzero"`
	// Seats are by seating, and then by seat.
	Seats [2][2]stats.Histogram `json:"seats,omitzero"`
}

func (c Counted) plus(other Counted) (sum Counted) {
	sum.Game = stats.Sum(c.Game, other.Game)
	for seating := range sum.Seats {
		for seat := range sum.Seats[seating] {
			sum.Seats[seating][seat] = stats.Sum(c.Seats[seating][seat], other.Seats[seating][seat])
		}
	}
	return sum
}

// An ownCounter adds up a game's own counts.
type ownCounter struct {
	// sums are of the game in hand, by a count with no value.
	sums map[game.Count]int
	// cleaned spares cleaning the same few names again in every game.
	cleaned map[string]string
}

func (o *ownCounter) add(counts *Ledger[Counted], p *played) {
	const mostCleaned = 4096
	if o.sums == nil || len(o.cleaned) > mostCleaned {
		o.sums, o.cleaned = map[game.Count]int{}, map[string]string{}
	}
	clear(o.sums)
	for _, count := range p.counts {
		name, known := o.cleaned[count.Name]
		if !known {
			name = cleanName(count.Name)
			o.cleaned[count.Name] = name
		}
		if !count.Seat.IsPlayer() {
			count.Seat = game.Spectator
		}
		o.sums[game.Count{Name: name, Seat: count.Seat}] += count.Value
	}
	for key, value := range o.sums {
		if !counts.admit(key.Name, game.MaxCounts) {
			continue
		}
		counted := (*counts)[key.Name]
		if key.Seat.IsPlayer() {
			counted.Seats[p.seating][key.Seat].Add(float64(value))
		} else {
			counted.Game.Add(float64(value))
		}
		(*counts)[key.Name] = counted
	}
}
