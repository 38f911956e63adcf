package rules

import "github.com/foxfire-games/foxfire/game"

// groveWorth is what a grove gives each seat that has crowned it.
func groveWorth(size int, contested, double bool) int {
	points := size * size
	if contested {
		points = size
	}
	if double {
		points *= 2
	}
	return points
}

// doubled holds the mushrooms that score double.
func (r *Rules) doubled(low *[2]Sockets) Sockets {
	if !r.Double {
		return 0
	}
	// The rare species are just those that rest low in the two-dot channel.
	return low[TwoDot]
}

// A haul is a seat's score and the size of its largest uncontested grove. Unlike
// an array it travels in registers, which every playout's last step feels.
type haul struct{ score, largest int }

// harvest returns seat 0's haul and seat 1's. It takes a field in its two parts,
// as a [State] holds them: copying them into a [Field] costs as much as the harvest.
func (r *Rules) harvest(f *Surface, low *[2]Sockets) (first, second haul) {
	links, doubled := f.links(low), r.doubled(low)
	firsts := links.Groves(f.Marked[Crown] & f.Planted[1])
	seconds := links.Groves(f.Marked[Crown] & f.Planted[0])
	return links.reap(firsts, seconds, doubled), links.reap(seconds, firsts, doubled)
}

// reap scores the groves that one seat has crowned. A contested grove and a grove
// of one are worth the same for each mushroom, so they are counted together. That
// leaves few groves to trace.
func (l Links) reap(mine, theirs, doubled Sockets) haul {
	linked := l.down | l.down<<1 | l.across | l.across<<Rows
	simple := mine & (theirs | ^linked)
	h := haul{simple.Count() + (simple & doubled).Count(), min(1, (mine &^ theirs).Count())}
	for rest := mine &^ simple; rest != 0; {
		grove := l.Groves(rest & -rest)
		rest &^= grove
		h.score += groveWorth(grove.Count(), false, grove&doubled != 0)
		h.largest = max(h.largest, grove.Count())
	}
	return h
}

// Leads harvests a field. It returns seat 0's lead in points, and in the row that decides
// the game, which is 0 if the win is shared.
func (r *Rules) Leads(f *Field) (points, decisive int) {
	first, second := r.harvest(&f.Surface, &f.Low)
	_, decisive = r.compare(&f.Surface, &f.Low, first, second)
	return first.score - second.score, decisive
}

// Result harvests the field as it stands.
func (s *State) Result() (result game.Result) {
	first, second := s.rules.harvest(&s.Surface, &s.low)
	result.Scores[0], result.Scores[1] = first.score, second.score
	if s.ply < Length {
		return result
	}
	if row, lead := s.rules.compare(&s.Surface, &s.low, first, second); lead == 0 {
		result.Payoffs, result.Reason = [2]float64{0.5, 0.5}, shared
	} else {
		result.Payoffs[leader(lead)], result.Reason = 1, rowTitles[row].name
	}
	return result
}

// leader is the seat that seat 0's lead favours.
func leader(lead int) game.Seat {
	if lead < 0 {
		return 1
	}
	return 0
}
