package rules

import "github.com/foxfire-games/foxfire/game"

// rowNames are the rows of the harvest record, in the order they are compared.
var rowNames = [...]string{"score", "largest-grove", "both-channels", "distinct-probed", "under-crowns", "low-probes"}

// shared is the reason when no row differs.
const shared = "shared"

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
func (r *Rules) doubled(f *Field) Sockets {
	if !r.Double {
		return 0
	}
	// The rare species are just those that rest low in the two-dot channel.
	return f.Low[TwoDot]
}

// harvest returns each seat's score and the size of its largest uncontested grove.
func (r *Rules) harvest(f *Field) (scores, largest [2]int) {
	links, doubled := f.Links(), r.doubled(f)
	claimed := [2]Sockets{
		links.Groves(f.Marked[Crown] & f.Planted[1]),
		links.Groves(f.Marked[Crown] & f.Planted[0]),
	}
	// A contested grove and a grove of one are worth the same for each mushroom,
	// so they are counted together. That leaves few groves to trace.
	contested := claimed[0] & claimed[1]
	linked := links.down | links.down<<1 | links.across | links.across<<Rows
	for seat, mine := range claimed {
		simple := contested | mine&^linked
		scores[seat] = simple.Count() + (simple & doubled).Count()
		largest[seat] = min(1, (mine &^ contested).Count())
		for rest := mine &^ simple; rest != 0; {
			grove := links.Groves(rest & -rest)
			rest &^= grove
			scores[seat] += groveWorth(grove.Count(), false, grove&doubled != 0)
			largest[seat] = max(largest[seat], grove.Count())
		}
	}
	return scores, largest
}

// rows returns a seat's side of the harvest record, in the order of rowNames.
func (f *Field) rows(seat game.Seat, score, largest int) [len(rowNames)]int {
	theirs := f.Planted[seat.Rival()&1]
	one, two, crowns := f.Marked[OneDot]&theirs, f.Marked[TwoDot]&theirs, f.Marked[Crown]
	return [...]int{
		score,
		largest,
		(one & two).Count(),
		(one | two).Count(),
		(one & crowns).Count() + (two & crowns).Count(),
		(one & f.Low[OneDot]).Count() + (two & f.Low[TwoDot]).Count(),
	}
}

// Judge harvests a field. It returns the scores, the row that decides, and seat
// 0's lead in that row, which is 0 if the win is shared.
func (r *Rules) Judge(f *Field) (scores [2]int, row, lead int) {
	scores, largest := r.harvest(f)
	if scores[0] != scores[1] {
		return scores, 0, scores[0] - scores[1]
	}
	first, second := f.rows(0, scores[0], largest[0]), f.rows(1, scores[1], largest[1])
	for row = 1; row <= r.Tiebreaks; row++ {
		if lead = first[row] - second[row]; lead != 0 {
			return scores, row, lead
		}
	}
	return scores, 0, 0
}

// Result harvests the field as it stands.
func (s *State) Result() game.Result {
	field := s.Field()
	if s.ply < Length {
		scores, _ := s.rules.harvest(&field)
		return game.Result{Scores: scores}
	}
	scores, row, lead := s.rules.Judge(&field)
	if lead == 0 {
		return game.Result{Payoffs: [2]float64{0.5, 0.5}, Scores: scores, Reason: shared}
	}
	return game.Result{Payoffs: game.Win(leader(lead)), Scores: scores, Reason: rowNames[row]}
}

// leader is the seat that seat 0's lead favours.
func leader(lead int) game.Seat {
	if lead < 0 {
		return 1
	}
	return 0
}
