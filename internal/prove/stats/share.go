package stats

// A Share is a part of a whole, observed one pair of games at a time: wins of
// games, say, or forced turns of turns. It keeps the sums of squares that show
// how much pairs really differ, so it need not assume that the games of a pair,
// or the turns of a game, are independent.
type Share struct {
	Pairs      int64 `json:"pairs"`
	Part       int64 `json:"part"`
	Whole      int64 `json:"whole"`
	PartPart   int64 `json:"part_part"`
	PartWhole  int64 `json:"part_whole"`
	WholeWhole int64 `json:"whole_whole"`
}

// Add counts one pair. A pair with an empty whole says nothing.
func (s *Share) Add(part, whole int64) {
	if whole > 0 {
		s.Merge(Share{1, part, whole, part * part, part * whole, whole * whole})
	}
}

// Merge adds the pairs of another share.
func (s *Share) Merge(other Share) {
	s.Pairs += other.Pairs
	s.Part += other.Part
	s.Whole += other.Whole
	s.PartPart += other.PartPart
	s.PartWhole += other.PartWhole
	s.WholeWhole += other.WholeWhole
}

// Share gives a Wilson interval at the share's effective sample size.
func (z Z) Share(s Share) Estimate { return z.Wilson(Ratio(s.Part, s.Whole), s.effectiveSize()) }

// Estimate is [Z.Share] for a sample of fixed size.
func (s Share) Estimate() Estimate { return Fixed.Share(s) }

// effectiveSize is how many independent trials would vary as little as these
// pairs do, held between one and two for each pair. Two imagined pairs, one all
// part and one none of it, keep a small or one-sided sample at the low end.
func (s Share) effectiveSize() float64 {
	if s.Pairs == 0 {
		return 0
	}
	pairs := float64(s.Pairs)
	typical := float64(s.Whole) / pairs
	whole := float64(s.Whole) + 2*typical
	share := (float64(s.Part) + typical) / whole
	scatter := float64(s.PartPart) - 2*share*float64(s.PartWhole) + share*share*float64(s.WholeWhole) +
		typical*typical*(share*share+(1-share)*(1-share))
	size := share * (1 - share) * whole * whole / scatter * pairs / (pairs + 2)
	return min(max(size, pairs), 2*pairs)
}

// Rest returns the share of everything but the part.
func (s Share) Rest() Share {
	return Share{s.Pairs, s.Whole - s.Part, s.Whole,
		s.WholeWhole - 2*s.PartWhole + s.PartPart, s.WholeWhole - s.PartWhole, s.WholeWhole}
}
